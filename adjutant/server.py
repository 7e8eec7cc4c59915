"""Wires the store, the web app, the jobs and the bot together."""

import errno
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from adjutant.failure import Failure
from adjutant.lifetime import run_together
from adjutant.settings import Settings
from adjutant.storage import key_prefix, open_redis
from club import jobs, trial
from club.context import Club
from store.connection import connect
from webapp.app import make_app
from webapp.site import Site

log = logging.getLogger(__name__)

GRACE_SECONDS = 5  # For the requests under way when the server is told to stop.


async def serve(settings: Settings) -> None:
    async with open_redis(settings) as url, connect(url, key_prefix(settings)) as store:
        await (serve_trial if settings.trial else serve_club)(Club(store), settings)


async def serve_trial(club: Club, settings: Settings) -> None:
    await trial.furnish(club)
    async with listening(make_app(club, Site(url=settings.local_url)), settings):
        log.info("No BOT_TOKEN, so this is a local trial. Open %s", settings.local_url)
        await run_together(jobs.work(club, None))


async def serve_club(club: Club, settings: Settings) -> None:
    raise Failure("The bot is not wired yet.")


@asynccontextmanager
async def listening(app: web.Application, settings: Settings) -> AsyncIterator[None]:
    # No access log: the paths of share, PDF and calendar links are their keys.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=GRACE_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.host, settings.port).start()
        except (OSError, UnicodeError) as error:
            raise Failure(why_not_listening(error, settings)) from None
        log.info("The data is in %s", "REDIS_URL" if settings.redis_url else settings.data_dir)
        yield
    finally:
        await runner.cleanup()


def why_not_listening(error: Exception, settings: Settings) -> str:
    match error:
        case OSError(errno=errno.EADDRINUSE):
            return f"Port {settings.port} is busy. Stop what uses it, or set PORT to another."
        case OSError(errno=errno.EACCES):
            return f"This user may not listen on port {settings.port}. Set PORT above 1023."
    return f"Cannot listen on HOST={settings.host}. Set it to an address of this machine."
