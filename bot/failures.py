"""Says whether a failed call to Telegram is final. Only Telegram's own 400 and a 413 can be."""

from enum import Enum, auto

from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
)

from bot.links import Links
from bot.session import NO_DESCRIPTION
from rules.words import N_

NO_FILE = N_("Telegram did not take the file.")
FILE_IN_APP = N_("Telegram did not take the file. You will find it in the app.")


class CallFailure(Enum):
    TEMPORARY = auto()  # The network, a proxy, or Telegram itself.
    CHAT_MOVED = auto()  # A group has become a supergroup.
    CHAT_CLOSED = auto()  # Until somebody there acts, or a mute runs out.
    TOPIC_CLOSED = auto()
    BUTTON_REFUSED = auto()
    FILE_REFUSED = auto()
    FINAL = auto()


# Words in the description of a 400. The first to match decides.
DESCRIPTIONS = {
    # One goes on to quote the text, and the other to mention the reply markup.
    CallFailure.FINAL: ("can't parse entities", "not modified"),
    CallFailure.BUTTON_REFUSED: ("button", "reply markup", "reply_markup"),
    CallFailure.TOPIC_CLOSED: ("thread not found", "topic_closed", "topic_deleted"),
    CallFailure.FILE_REFUSED: ("photo", "image", "document", "_docs_", "media", "file"),
    CallFailure.CHAT_CLOSED: (
        "chat not found",
        "rights",
        "forbidden",
        "restricted",
        "banned",
        "channel_private",
        "chat_admin_required",
        "peer_id_invalid",
    ),
}


def failure_of(error: Exception) -> CallFailure:
    match error:
        case TelegramMigrateToChat():
            return CallFailure.CHAT_MOVED
        case TelegramEntityTooLarge():
            return CallFailure.FILE_REFUSED
        case TelegramForbiddenError():
            return CallFailure.CHAT_CLOSED
        case TelegramBadRequest():
            said = error.message.lower()
            matching = (f for f, words in DESCRIPTIONS.items() if any(w in said for w in words))
            return next(matching, CallFailure.FINAL)
    return CallFailure.TEMPORARY


def worth_repeating(error: Exception) -> bool:
    """Telegram always gives its reason, so a refusal without one is believed only if it lasts."""
    unexplained = isinstance(error, TelegramAPIError) and error.message == NO_DESCRIPTION
    return unexplained or failure_of(error) is CallFailure.TEMPORARY


def no_file(links: Links) -> str:
    return FILE_IN_APP if links.app() else NO_FILE
