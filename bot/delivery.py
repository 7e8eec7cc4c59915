"""Takes a chat's notices from its mailbox to Telegram, in order and at least once."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramMigrateToChat
from aiogram.types import Message
from redis.asyncio.lock import Lock
from redis.exceptions import LockError, RedisError

from bot.campaigns.callbacks import button_prompt
from bot.connection import PROXY_ERRORS, describe
from bot.failures import CallFailure, failure_of
from bot.links import Links
from bot.notice_messages import NoticeMessage, compose
from bot.pacing import in_bulk
from bot.prompts import expect_replies
from bot.sent_maps import SentMaps
from club import inbox, undelivered
from club.campaigns.usecases import groups
from club.context import Club
from club.delivery import still_due
from club.notice_kinds import read_notice
from store.containing import is_outage
from store.metrics import REMINDER_LATENESS
from store.notices import StoredNotice

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=6)  # How soon a killed sender's chat goes to another.
WORTH_SENDING = timedelta(days=7)
AFTER_A_CLASH, AFTER_AN_OUTAGE = 1, 5  # seconds
# Seconds between tries at a closed group, by how long its oldest notice has waited.
CLOSED_GROUP_PAUSES = {timedelta(minutes=2): 5, timedelta(hours=1): 30}
LONGEST_PAUSE = 600


class ChatClosed(Exception):
    def __init__(self, waiting: StoredNotice) -> None:
        self.waiting = waiting


class NoticeSender:
    def __init__(self, club: Club, bot: Bot, links: Links) -> None:
        self._club = club
        self._bot = bot
        self._links = links
        self._mailboxes = club.store.mailboxes
        self._maps = SentMaps()

    async def deliver(self, chat: int) -> None:
        lock = self._mailboxes.delivery_lock(chat, LEASE)
        if not await lock.acquire(blocking=False):
            await self._come_back(chat, AFTER_A_CLASH)
            return
        renewing, marked = asyncio.create_task(_renew(lock)), in_bulk.set(True)
        try:
            await self._empty_mailbox(chat)
        except ChatClosed as closed:
            await self._mailboxes.set_reachable(chat, False)
            if chat < 0:  # Telegram does not say when a mute ends.
                await self._come_back(chat, _pause(self._club.now() - closed.waiting.at))
        except (AiogramError, *PROXY_ERRORS) as error:
            log.warning("A notice will be sent later. %s", describe(error, self._bot))
            await self._come_back(chat, AFTER_AN_OUTAGE)
        finally:
            in_bulk.reset(marked)
            renewing.cancel()
            with suppress(LockError):
                await lock.release()

    async def _come_back(self, chat: int, seconds: int) -> None:
        """On a round second, so that a chat's many jobs fall together into one."""
        due = (int(datetime.now(UTC).timestamp()) // seconds + 1) * seconds
        await self._club.store.jobs.deliver(chat, f"at-{due}", datetime.fromtimestamp(due, UTC))

    async def _empty_mailbox(self, chat: int) -> None:
        boxes = self._mailboxes
        while (chat < 0 or await boxes.reachable(chat)) and (batch := await boxes.unsent(chat)):
            for posted in batch:
                if message := await self._compose(posted.notice, posted.id):
                    await self._send_parts(message, posted.id)
                await boxes.mark_sent(chat, posted.id)

    async def _send_parts(self, message: NoticeMessage, id: str) -> None:
        """A second try goes on from the part that failed."""
        chat, parts = message.notice.chat, message.parts()
        done = await self._mailboxes.parts_sent(chat, id) if message.photos else 0
        for number, part in enumerate(parts[done:], done + 1):
            await self._send(part)
            if number < len(parts):
                await self._mailboxes.mark_parts_sent(chat, id, number)

    async def _compose(self, notice: StoredNotice, id: str) -> NoticeMessage | None:
        """One that cannot be written must not hold up the rest. It stays in the inbox."""
        club = self._club
        try:
            if club.now() - notice.at < WORTH_SENDING and await still_due(club, notice):
                return await compose(club, self._links, await inbox.localised(club, notice), id)
        except Exception as error:
            if is_outage(error) or isinstance(error, OSError):
                raise
            log.error("A %s notice cannot be written: %s", notice.kind, type(error).__name__)
            await undelivered.report(club, notice)
        return None

    async def _send(self, message: NoticeMessage) -> None:
        try:
            sent = await message.send(self._bot, self._club, self._maps)
        except TelegramMigrateToChat as moved:
            await groups.migrate(self._club, message.notice.chat, moved.migrate_to_chat_id)
            await self._send(message.to(chat=moved.migrate_to_chat_id))
        except AiogramError as error:
            await self._after_failure(message, error)
        else:
            await self._after_success(message.notice, sent)

    async def _after_failure(self, message: NoticeMessage, error: AiogramError) -> None:
        notice = message.notice
        match failure_of(error):
            case CallFailure.TEMPORARY:
                raise error
            case CallFailure.TOPIC_CLOSED if notice.topic:
                await self._send(message.to(topic=None))
            case CallFailure.CHAT_CLOSED | CallFailure.TOPIC_CLOSED:
                raise ChatClosed(notice)
            case _ if message.file or message.photos:
                # A muted bot is told that it may not send photos. Then the words wait for it too.
                await self._send(message.without_file(self._links))
                await self._give_up(notice, error, only_its_file=True)
            case _:
                await self._give_up(notice, error)

    async def _after_success(self, notice: StoredNotice, sent: list[Message]) -> None:
        if button := read_notice(notice).on_reply():
            prompt, ids = button_prompt(button.campaign, button.data), [m.message_id for m in sent]
            await expect_replies(self._club, notice.chat, ids, prompt)
        if notice.chat < 0 and not await self._mailboxes.reachable(notice.chat):
            await self._mailboxes.set_reachable(notice.chat, True)
        if due := read_notice(notice).scheduled_for():
            REMINDER_LATENESS.observe((self._club.now() - due).total_seconds())

    async def _give_up(
        self, lost: StoredNotice, error: Exception, only_its_file: bool = False
    ) -> None:
        log.error("Telegram refused a %s notice. %s", lost.kind, describe(error, self._bot))
        await undelivered.report(self._club, lost, only_its_file=only_its_file)


def _pause(waited: timedelta) -> int:
    pauses = (pause for until, pause in CLOSED_GROUP_PAUSES.items() if waited < until)
    return next(pauses, LONGEST_PAUSE)


async def _renew(lock: Lock) -> None:
    while True:
        await asyncio.sleep(LEASE.total_seconds() / 3)
        with suppress(RedisError):
            await lock.reacquire()
