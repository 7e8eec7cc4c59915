"""The bot as a whole, for `adjutant` to run."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiogram import Bot, Dispatcher

from bot import armlists, commands, dice, inline, odds, settings, welcome
from bot.campaigns import (
    briefs,
    card,
    dates,
    deadline,
    desk,
    founding,
    groups,
    handing_in,
    maps,
    recruiting,
    results,
)
from bot.connection import Access, Unreachable, identify, make_bot
from bot.courier import Courier
from bot.importing import arrival
from bot.links import Links
from bot.matches import challenges
from bot.pacing import Pace, Pacing
from bot.polling import Poller, insist
from bot.reception import receive
from club.context import Club
from store.rates import Rates
from store.updates import Updates

log = logging.getLogger(__name__)

# The first to match a message takes it, and the last two take whatever is left.
FEATURES = (
    dice,
    inline,
    challenges,
    odds,
    groups,
    settings,
    armlists,
    founding,
    card,
    recruiting,
    desk,
    deadline,
    dates,
    maps,
    results,
    briefs,
    arrival,
    handing_in,
    welcome,
)
SPOKEN = ("message", "edited_message", "callback_query", "inline_query", "chosen_inline_result")


class Service:
    def __init__(self, club: Club, bot: Bot, links: Links) -> None:
        self.links = links
        self.introduced = asyncio.Event()  # Set once `links` knows the bot's name.
        self.deliver = Courier(club, bot, links).deliver
        self._bot = bot
        self._poller = Poller(bot, _dispatcher(club, links), Updates(club.store))

    async def introduce(self) -> None:
        if not self.introduced.is_set():
            me = await identify(self._bot)
            self.links.bot_name, self.links.has_main_app = me.username, bool(me.has_main_web_app)
            self.links.has_inline_mode = bool(me.supports_inline_queries)
            self.introduced.set()

    async def run(self) -> None:
        """Until cancelled, or until Telegram stops accepting the token, which is a `Refusal`."""
        await insist(self._bot, self.introduce)
        publishing = asyncio.create_task(
            insist(self._bot, lambda: commands.publish(self._bot, self.links))
        )
        try:
            await self._poller.run()
        finally:
            publishing.cancel()
            await asyncio.gather(publishing, return_exceptions=True)


@asynccontextmanager
async def connect(
    club: Club,
    access: Access,
    public_url: str | None,
    local_url: str | None = None,
    pace: Pace | None = None,
) -> AsyncIterator[Service]:
    """A bad token is a `Refusal`. An unreachable Telegram is not: the app works without it."""
    logging.getLogger("aiogram.event").setLevel(logging.WARNING)
    async with make_bot(access) as bot:
        bot.session.middleware(Pacing(Rates(club.store), pace or Pace()))
        service = Service(club, bot, Links(public_url, local_url))
        try:
            await service.introduce()
        except Unreachable as unreachable:
            log.warning("%s The bot will keep trying.", unreachable)
        yield service


def _dispatcher(club: Club, links: Links) -> Dispatcher:
    dispatcher = Dispatcher(disable_fsm=True, club=club, links=links)
    for kind in SPOKEN:
        dispatcher.observers[kind].middleware(receive)
    dispatcher.include_routers(*(feature.router() for feature in FEATURES))
    return dispatcher
