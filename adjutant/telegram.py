"""Wires in the bot. Kept apart so that the trial never waits for aiogram's slow import."""

from adjutant.listening import listening
from adjutant.settings import Settings
from bot.connection import Access
from bot.service import connect
from club import jobs
from club.context import Club
from store.tasks import run_together
from webapp.app import make_app
from webapp.site import Site


def access_of(settings: Settings) -> Access:
    return Access(settings.bot_token or "", settings.telegram_api_url, settings.telegram_proxy)


async def serve_club(club: Club, settings: Settings) -> None:
    site = Site(url=settings.public_url, bot_token=settings.bot_token)
    addresses = settings.public_url, settings.local_url
    async with connect(club, access_of(settings), *addresses) as service:

        async def learn_name() -> None:
            """The app does not wait for this, so it works while Telegram is unreachable."""
            await service.introduced.wait()
            site.bot_name, site.has_main_app = service.links.bot_name, service.links.has_main_app

        async with listening(make_app(club, site), settings):
            await run_together(learn_name(), service.run(), jobs.work(club, service.deliver))
