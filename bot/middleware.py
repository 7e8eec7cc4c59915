"""Wraps every handler: opens the dialog with the sender, and answers what goes wrong."""

import logging
import traceback
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from textwrap import shorten
from typing import Any

from aiogram.dispatcher.flags import get_flag
from aiogram.dispatcher.middlewares.user_context import EventContext
from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, Message, TelegramObject, User
from pydantic import ValidationError
from redis.exceptions import RedisError

from bot.admission import lets_in
from bot.authorship import Source, source_of, speaker
from bot.dialog import NO_CHAT, Dialog
from bot.failures import CallFailure, failure_of, no_file
from bot.photos import storing
from bot.prompts import withdraw
from bot.received import Received
from bot.why import why_row
from club import players
from club.context import Actor, Club
from rules.words import N_, Refusal
from store import chat_memory
from store.containing import is_outage
from store.records import Replayed
from templates.languages import explain

log = logging.getLogger(__name__)

TOAST_LENGTH = 200

Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]


@dataclass(frozen=True)
class ChatError:
    text: str
    rule: str | None = None  # What "Why?" opens.


async def with_dialog(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> None:
    """Gives handlers their `dialog`."""
    origin: EventContext = data["event_context"]
    open_to_all = get_flag(data, "open_to_all", default=False)
    if not (
        origin.user and await lets_in(data["club"], origin.user, event, open_to_all=open_to_all)
    ):
        return
    dialog = await _open_dialog(origin.user, origin.chat_id or NO_CHAT, event, data)
    if dialog.private and _cancels_the_prompt(event):
        await withdraw(dialog)
    data["dialog"] = dialog
    try:
        if error := await _error_of(handler(event, data), dialog):
            await _show_error(error, event, dialog)
        else:
            if "prompt" in data and _is_answer(event, dialog):
                await withdraw(dialog, data["prompt"])
            await storing.tell_of_unused(dialog, event)
        if dialog.private and isinstance(event, Message):
            await _remember_texts(dialog, data.get("parts") or [event])
    except AiogramError:  # Only our reply is lost, so the next text must not answer again.
        if "prompt" in data and _is_answer(event, dialog):
            await withdraw(dialog, data["prompt"])
        raise
    finally:
        if isinstance(event, CallbackQuery):
            with suppress(AiogramError):  # Answered by its handler, or too old to answer.
                await event.answer()


async def reopen(club: Club, chat: int, stamp: str) -> None:
    """A chat that speaks to us can be written to again, and gets what it missed."""
    if not await club.store.mailboxes.reachable(chat):
        await club.store.mailboxes.set_reachable(chat, True)
        await club.store.jobs.deliver(chat, stamp)


async def _open_dialog(
    user: User, chat: int, event: TelegramObject, data: dict[str, Any]
) -> Dialog:
    club: Club = data["club"]
    if isinstance(event, Message) and not event.edit_date:
        club = club.for_message(event.date)
    who = speaker(user, event)
    actor = Actor(who.id, who.full_name, players.language_of(user.language_code), data["once"])
    player = await (players.find_or_create(club, actor) if chat > 0 else players.find(club, who.id))
    if chat != NO_CHAT:
        await reopen(club, chat, data["once"].key)
    shown = event.message if isinstance(event, CallbackQuery) else event
    message = shown if isinstance(shown, Message) else None
    return Dialog(
        data["bot"],
        data["links"],
        club,
        actor,
        player.settings if player else players.Settings(),
        chat,
        topic=message.message_thread_id if message and message.is_topic_message else None,
        tapped=message if isinstance(event, CallbackQuery) else None,
        inline_message=getattr(event, "inline_message_id", None),
        replies=None if chat > 0 or isinstance(event, Message) else data["replies"],
        received=data.get("received") or Received(),
    )


async def _remember_texts(dialog: Dialog, messages: Sequence[Message]) -> None:
    """So that an edit can be told from a reaction."""
    with suppress(RedisError):  # They have been dealt with, and must not be again.
        for said in messages:
            if text := said.text or said.caption:
                await chat_memory.keep_text(dialog.club.store, dialog.chat, said.message_id, text)


async def _show_error(error: ChatError, event: TelegramObject, dialog: Dialog) -> None:
    """A tap that goes wrong in a group is nobody else's business."""
    if isinstance(event, CallbackQuery) and not dialog.private:
        await event.answer(shorten(error.text, TOAST_LENGTH, placeholder="…"), show_alert=True)
    elif dialog.chat != NO_CHAT:
        await dialog.send(escape(error.text, quote=False), why_row(dialog.language, [error.rule]))


def _is_answer(event: TelegramObject, dialog: Dialog) -> bool:
    """A bare photo that was not taken leaves the prompt open."""
    return dialog.received.stored or bool(isinstance(event, Message) and event.text)


def _cancels_the_prompt(event: TelegramObject) -> bool:
    if not isinstance(event, Message):
        return True
    return (event.text or "").startswith("/") and source_of(event) is Source.OWN


async def _error_of(handling: Awaitable[Any], dialog: Dialog) -> ChatError | None:
    try:
        await handling
    except Replayed:
        return ChatError(dialog.words(N_("That is already done.")))
    except Refusal as refusal:
        return ChatError(explain(dialog.language, refusal), refusal.rule)
    except ValidationError as invalid:
        return ChatError(_explain_invalid(invalid, dialog))
    except Exception as error:
        if failure_of(error) is CallFailure.FILE_REFUSED:
            return ChatError(dialog.words(no_file(dialog.links)))
        if is_outage(error) or isinstance(error, AiogramError):
            raise
        # Not the error's own text, which may quote a secret move.
        where = "".join(traceback.format_tb(error.__traceback__))
        log.error("A handler failed with %s:\n%s", type(error).__name__, where)
        return ChatError(dialog.words(N_("Something went wrong on my side. Please try again.")))
    return None


def _explain_invalid(invalid: ValidationError, dialog: Dialog) -> str:
    if limit := invalid.errors()[0].get("ctx", {}).get("max_length"):
        return dialog.words(N_("That is too long: the limit is {limit}."), limit=limit)
    return dialog.words(N_("I cannot use that value. See /help."))
