"""Wires the store, the web app and the jobs together, for a club or for the trial."""

import logging

from adjutant.listening import listening
from adjutant.settings import Settings
from adjutant.storage import key_prefix, open_redis
from club import jobs, trial
from club.context import Club
from store.connection import connect
from store.tasks import run_together
from templates.languages import voice
from webapp.app import make_app
from webapp.site import Site

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    async with open_redis(settings) as url, connect(url, key_prefix(settings)) as store:
        club = Club(store, voice=voice)
        if settings.trial:
            await serve_trial(club, settings)
        else:
            from adjutant.telegram import serve_club

            await serve_club(club, settings)


async def serve_trial(club: Club, settings: Settings) -> None:
    await trial.furnish(club)
    async with listening(make_app(club, Site(url=settings.local_url)), settings):
        log.info("No BOT_TOKEN, so this is a local trial. Open %s", settings.local_url)
        await run_together(jobs.work(club, None))
