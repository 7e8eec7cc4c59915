"""Says who wrote a message. Only a person's own is a command, a move or an answer."""

from datetime import timedelta
from enum import Enum, auto

from aiogram.enums import ContentType
from aiogram.types import Chat, Message, TelegramObject, User

from store import chat_memory
from store.store import Store

EDITABLE_FOR = timedelta(days=2)

# What a person can send. Every other type is Telegram's note of an event, such as a pin.
SENT_BY_PEOPLE = {
    ContentType.TEXT,
    ContentType.ANIMATION,
    ContentType.AUDIO,
    ContentType.CHECKLIST,
    ContentType.CONTACT,
    ContentType.DICE,
    ContentType.DOCUMENT,
    ContentType.GAME,
    ContentType.LIVE_PHOTO,
    ContentType.LOCATION,
    ContentType.PAID_MEDIA,
    ContentType.PHOTO,
    ContentType.POLL,
    ContentType.STICKER,
    ContentType.STORY,
    ContentType.VENUE,
    ContentType.VIDEO,
    ContentType.VIDEO_NOTE,
    ContentType.VOICE,
    ContentType.UNKNOWN,
}


class Source(Enum):
    OWN = auto()
    FORWARDED = auto()  # Or written by another bot's inline mode. It counts only after a tap.
    AUTOMATIC = auto()  # Nobody is speaking to the bot, so it gets no answer.


def source_of(message: Message) -> Source:
    sender, via = message.from_user, message.via_bot
    if (
        message.content_type not in SENT_BY_PEOPLE
        or message.is_automatic_forward
        or (via and message.bot and via.id == message.bot.id)
        or (sender and sender.is_bot and not message.sender_chat)
    ):
        return Source.AUTOMATIC
    return Source.FORWARDED if message.forward_origin or via else Source.OWN


def speaker(user: User, event: TelegramObject) -> User | Chat:
    """Whoever writes as a group or a channel is given a `user` that all such people share."""
    return (event.sender_chat if isinstance(event, Message) else None) or user


async def is_own_edit(store: Store, message: Message) -> bool:
    """A reaction or a link's preview also arrives as an edit, with the text as it was."""
    text = message.text or message.caption
    return bool(
        message.edit_date
        and message.edit_date - message.date.timestamp() <= EDITABLE_FOR.total_seconds()
        and text
        and source_of(message) is Source.OWN
        and not await chat_memory.has_text(store, message.chat.id, message.message_id, text)
    )
