"""An album arrives as a message for each photo, with its caption on any of them. This joins it."""

from collections.abc import Sequence

from aiogram.types import Message

from bot.received import Received
from club.context import Club
from store import chat_memory


def same_album(message: Message, other: Message) -> bool:
    return message.media_group_id is not None and message.media_group_id == other.media_group_id


def as_text(parts: Sequence[Message]) -> Message:
    """The captions as if they had been typed, so that they go wherever a text would."""
    captions = dict.fromkeys(part.caption for part in parts if part.caption)
    text = "\n".join(sorted(captions, key=lambda caption: not caption.startswith("/")))
    return parts[0].model_copy(update={"text": text, "caption": None, "document": None})


async def received_in(club: Club, parts: Sequence[Message]) -> Received:
    received, first = Received.in_messages(parts), parts[0]
    if album := first.media_group_id:
        began = await chat_memory.album_began(club.store, first.chat.id, album, first.message_id)
        received.late = began != first.message_id
    return received
