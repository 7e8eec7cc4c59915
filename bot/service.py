"""The bot as a whole, for `adjutant` to run."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiogram import Bot, Dispatcher
from redis.exceptions import RedisError

from bot import (
    armlists,
    captions,
    commands,
    dice,
    forwarded,
    importing,
    inline,
    my_data,
    odds,
    rules,
    settings,
    welcome,
)
from bot.campaigns import (
    battles,
    briefings,
    card,
    forces,
    hand_in,
    maps,
    master,
    membership,
    moving_in,
    orders,
    own_photos,
    questions,
    results,
)
from bot.connection import Access, Unreachable, identify, make_bot
from bot.delivery import NoticeSender
from bot.intake import keep_webhook, poll
from bot.links import Links
from bot.matches import challenges
from bot.message_filters import filter_edit, filter_message
from bot.middleware import with_dialog
from bot.outage import OutageReplies
from bot.pacing import Pacing, PacingLimits
from bot.refused_buttons import drop_refused_buttons
from bot.replies import Replies
from bot.retries import WebhookRefused, keep_trying
from bot.routers import joined
from bot.update_worker import UpdateWorker
from bot.webhook import PORT_ADVICE, Webhook
from club.context import Club
from store.backlog import Backlog
from store.identity import Identity, KnownIdentity
from store.leases import Leases
from store.rates import Rates
from store.tasks import run_together
from store.updates import INTAKE, Updates

log = logging.getLogger(__name__)

TOOLS = (dice, inline, challenges, odds, armlists, rules, captions, settings, my_data)
CAMPAIGN = (card, membership, master, maps, orders, forces, battles, results, briefings, own_photos)
# The first to match a message takes it.
FEATURES = (
    forwarded,  # No other may take a forward for the sender's own word.
    *TOOLS,  # These two take only their own commands, buttons and answers, so any order will do.
    *CAMPAIGN,
    moving_in,  # It takes the file that it has asked for,
    importing,  # and this takes any other, and a text that is plainly an army list.
    questions,  # «Мастер, …?» is no move,
    hand_in,  # and this takes all the text that is left.
    welcome,  # It answers whatever nobody took.
)
STAND_BY = 1.0  # seconds
SPOKEN = ("message", "edited_message", "callback_query", "inline_query", "chosen_inline_result")


class Service:
    def __init__(self, club: Club, bot: Bot, links: Links, pace: PacingLimits) -> None:
        self.links = links
        self.introduced = asyncio.Event()  # Set once `links` knows the bot's name.
        self.deliver = NoticeSender(club, bot, links).deliver
        self._club, self._bot = club, bot
        self._identity = KnownIdentity(club.store, bot.token)
        self._updates, self._leases = Updates(club.store), Leases(club.store)
        self.outage_replies = OutageReplies(bot)
        dispatcher = _dispatcher(club, links)
        self._kinds = dispatcher.resolve_used_update_types()
        self.worker = UpdateWorker(
            bot, dispatcher, self._updates, self._leases, self.outage_replies, pace
        )

    async def introduce(self) -> None:
        if not self.introduced.is_set():
            me = await identify(self._bot)
            identity = Identity(
                name=me.username,
                has_main_app=bool(me.has_main_web_app),
                has_inline_mode=bool(me.supports_inline_queries),
            )
            self.links.bot_name, self.links.has_main_app = identity.name, identity.has_main_app
            self.links.has_inline_mode = identity.has_inline_mode
            await self._identity.put(identity)
            self.introduced.set()

    async def get_known(self) -> None:
        await keep_trying(self._bot, self.introduce)

    async def run(self, webhook: Webhook | None = None) -> None:
        """Until cancelled, or until Telegram stops accepting the token, which is a `Refusal`."""
        await self.get_known()
        await run_together(
            keep_trying(self._bot, lambda: commands.publish(self._bot, self.links)),
            self._take_in(webhook),
            self.worker.run(),
        )

    async def _take_in(self, webhook: Webhook | None) -> None:
        """One process at a time polls or minds the webhook, and the others stand by."""
        bot, kinds = self._bot, self._kinds

        async def on_duty() -> None:
            try:
                if webhook:
                    await keep_webhook(bot, kinds, webhook, self._club)
            except WebhookRefused as refusal:
                log.error("The webhook is refused, so the bot polls. %s %s", PORT_ADVICE, refusal)
            await poll(bot, kinds, self._updates, self.outage_replies, self._club)

        while True:
            await keep_trying(bot, lambda: self._leases.run(INTAKE, on_duty))
            await asyncio.sleep(STAND_BY)


@asynccontextmanager
async def connect(
    club: Club,
    access: Access,
    public_url: str | None,
    local_url: str | None = None,
    pace: PacingLimits | None = None,
) -> AsyncIterator[Service]:
    """A bad token is a `Refusal`. An unreachable Telegram is not: the app works without it."""
    logging.getLogger("aiogram.event").setLevel(logging.WARNING)
    pace = pace or PacingLimits()
    async with make_bot(access) as bot:
        await Backlog(club.store).expect()
        bot.session.middleware(Pacing(Rates(club.store), pace))
        bot.session.middleware(drop_refused_buttons)
        service = Service(club, bot, Links(public_url, local_url), pace)
        try:
            await service.introduce()
        except Unreachable as unreachable:
            log.warning("%s The bot will keep trying.", str(unreachable))
        except RedisError as error:
            log.warning("The bot's name will be stored later. %s", error)
        try:
            yield service
        finally:
            await service.worker.finish()


def _dispatcher(club: Club, links: Links) -> Dispatcher:
    dispatcher = Dispatcher(disable_fsm=True, club=club, links=links, replies=Replies())
    dispatcher.message.outer_middleware(filter_message)
    dispatcher.edited_message.outer_middleware(filter_edit)
    for kind in SPOKEN:
        dispatcher.observers[kind].middleware(with_dialog)
    dispatcher.include_router(joined(*FEATURES))
    return dispatcher
