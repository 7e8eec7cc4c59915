"""Turns away outsiders and floods before anything about them is stored."""

import logging
from html import escape

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramMigrateToChat
from aiogram.types import CallbackQuery, InlineQuery, Message, TelegramObject, User

from bot.connection import PROXY_ERRORS, describe
from club import limits
from club.context import Club
from club.door import ClubGroup
from club.players import language_of
from rules.words import N_, Refusal
from store.meter import Allowance
from templates.languages import explain

log = logging.getLogger(__name__)

PATIENCE = 5  # seconds
NO_SUCH_MEMBER = ("user not found", "member not found", "participant_id_invalid")
ANSWERS_TO_OUTSIDERS = Allowance("turned-away", 3)
FLOOD = N_("That is too many messages at once. I skip this one, and all others for {seconds} s.")


async def lets_in(club: Club, user: User, event: TelegramObject, *, open_to_all: bool) -> bool:
    # Replies are paced, so a flood shows only in the times at which it was sent.
    sent = event.edit_date or event.date.timestamp() if isinstance(event, Message) else None
    at = sent or club.now().timestamp()
    if over := await club.store.meter.spend(limits.CHAT, user.id, at):
        if over.first:
            await _refuse(user, event, Refusal("too_fast", FLOOD, seconds=over.seconds))
        return False
    if club.door is None or open_to_all or _speaks_for(club.door.group, event):
        return True
    try:
        await club.door.admit(user.id)
    except Refusal as refusal:
        if not await club.store.meter.spend(ANSWERS_TO_OUTSIDERS, user.id, at):
            await _refuse(user, event, refusal)
        return False
    return True


async def is_in_group(bot: Bot, group: int, person: int) -> bool | None:
    try:
        member = await bot.get_chat_member(group, person, request_timeout=PATIENCE)
    except TelegramMigrateToChat as moved:
        log.warning("The club's group has a new id. Set CLUB_GROUP=%d.", moved.migrate_to_chat_id)
        return await is_in_group(bot, moved.migrate_to_chat_id, person)
    except (AiogramError, *PROXY_ERRORS) as error:
        why = error.message.lower() if isinstance(error, TelegramBadRequest) else ""
        if any(words in why for words in NO_SUCH_MEMBER):
            return False
        log.warning("Telegram does not say who is in CLUB_GROUP. %s", describe(error, bot))
        return None
    return member.status not in ("left", "kicked") and getattr(member, "is_member", True)


def _speaks_for(group: ClubGroup | None, event: TelegramObject) -> bool:
    """An anonymous admin of the club's group has no id of their own."""
    chat = event.sender_chat if isinstance(event, Message) else None
    return bool(group and chat and chat.id == group.id)


async def _refuse(user: User, event: TelegramObject, refusal: Refusal) -> None:
    words = explain(language_of(user.language_code), refusal)
    if isinstance(event, Message):
        await event.answer(escape(words, quote=False))
    elif isinstance(event, CallbackQuery):
        await event.answer(words, show_alert=True)
    elif isinstance(event, InlineQuery):
        await event.answer([], cache_time=0, is_personal=True)
