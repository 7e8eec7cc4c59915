"""Takes a chat's notices from its mailbox to Telegram, in order and at least once."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
)
from aiogram.types import BufferedInputFile
from redis.asyncio.lock import Lock
from redis.exceptions import LockError, RedisError

from bot.connection import PROXY_ERRORS, describe
from bot.links import Links, keyboard
from bot.notice_buttons import buttons_for
from bot.pacing import in_bulk
from club import inbox
from club.campaigns import groups
from club.campaigns.relevance import still_due
from club.context import Club
from store.containing import is_outage
from store.metrics import REMINDER_LATENESS
from store.notices import Notice
from templates.attachments import attachment, photo
from templates.notices import notice_html

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=6)  # How soon a killed courier's chat goes to another.
WORTH_SENDING = timedelta(days=7)
AFTER_A_CLASH, AFTER_AN_OUTAGE = 1, 5  # seconds
SHUT = ("chat not found", "not enough rights", "have no rights", "chat_write_forbidden")
TOPIC_GONE = ("thread not found", "topic_closed", "topic_deleted")


class ChatShut(Exception):
    """Nothing can be sent to this chat until somebody there acts."""


class Courier:
    def __init__(self, club: Club, bot: Bot, links: Links) -> None:
        self._club = club
        self._bot = bot
        self._links = links
        self._mailboxes = club.store.mailboxes

    async def deliver(self, chat: int) -> None:
        lock = self._mailboxes.courier_lock(chat, LEASE)
        if not await lock.acquire(blocking=False):
            await self._come_back(chat, AFTER_A_CLASH)
            return
        renewing, marked = asyncio.create_task(_renew(lock)), in_bulk.set(True)
        try:
            await self._empty_mailbox(chat)
        except ChatShut:
            await self._mailboxes.set_reachable(chat, False)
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
        while await self._mailboxes.reachable(chat) and (
            batch := await self._mailboxes.unsent(chat)
        ):
            for posted in batch:
                await self._send_or_drop(posted.notice)
                await self._mailboxes.mark_sent(chat, posted.id)

    async def _send_or_drop(self, notice: Notice) -> None:
        """A notice that can never be sent must not hold up the rest. It stays in the inbox."""
        try:
            if self._club.now() - notice.at < WORTH_SENDING and await still_due(self._club, notice):
                await self._send(await inbox.localised(self._club, notice))
                if notice.kind == "reminder" and "due" in notice.facts:
                    late = self._club.now() - datetime.fromisoformat(notice.facts["due"])
                    REMINDER_LATENESS.observe(late.total_seconds())
        except (TelegramBadRequest, TelegramEntityTooLarge) as refusal:
            log.error("Telegram refused a %s notice: %s", notice.kind, refusal.message)
        except (ChatShut, AiogramError, *PROXY_ERRORS):
            raise
        except Exception as error:
            if is_outage(error):
                raise
            log.error("A %s notice cannot be written: %s", notice.kind, type(error).__name__)

    async def _send(self, notice: Notice, *, buttons: bool = True) -> None:
        try:
            await self._post(notice, buttons)
        except TelegramMigrateToChat as moved:
            await groups.migrate(self._club, notice.chat, moved.migrate_to_chat_id)
            await self._send(notice.but(chat=moved.migrate_to_chat_id))
        except TelegramForbiddenError:
            raise ChatShut from None
        except TelegramBadRequest as refusal:
            why = refusal.message.lower()
            # A group that forbids photos still takes words.
            if any(words in why for words in SHUT) and "photos" not in why:
                raise ChatShut from None
            if notice.topic and any(words in why for words in TOPIC_GONE):
                await self._send(notice.but(topic=None))
            elif buttons and ("button" in why or "url" in why):
                log.error("Telegram refused a button. Check PUBLIC_URL. %s", refusal.message)
                await self._send(notice, buttons=False)
            else:
                raise

    async def _post(self, notice: Notice, buttons: bool) -> None:
        html, chat, topic = notice_html(notice), notice.chat, notice.topic
        markup = keyboard(*await buttons_for(self._club, self._links, notice)) if buttons else None
        if picture := await photo(self._club, notice):
            image = BufferedInputFile(picture.data, picture.filename)
            await self._bot.send_photo(
                chat, image, caption=html, message_thread_id=topic, reply_markup=markup
            )
        elif file := await attachment(notice):
            document = BufferedInputFile(file.data, file.filename)
            await self._bot.send_document(
                chat, document, caption=html, message_thread_id=topic, reply_markup=markup
            )
        else:
            await self._bot.send_message(chat, html, message_thread_id=topic, reply_markup=markup)


async def _renew(lock: Lock) -> None:
    while True:
        await asyncio.sleep(LEASE.total_seconds() / 3)
        with suppress(RedisError):
            await lock.reacquire()
