"""The photos that came with a message. They stay in Telegram until a text is saved with them."""

from collections.abc import Sequence
from dataclasses import dataclass

from aiogram.types import Document, Message, PhotoSize

from rules.value import Value


class ReceivedPhoto(Value):
    file_id: str
    size: int = 0


@dataclass
class Received:
    photos: tuple[ReceivedPhoto, ...] = ()
    videos: int = 0  # And whatever else is in their album. They are not kept.
    files: int = 0  # A document that came alone, which its handler may read.
    late: bool = False  # The rest of their album has been dealt with already.
    accounted_for: bool = False  # Set once they are stored or refused, or wait for a tap.
    stored: bool = False  # Set once any of them is.

    @classmethod
    def in_messages(cls, messages: Sequence[Message]) -> "Received":
        files = [file for message in messages if (file := photo_in(message))]
        photos = tuple(ReceivedPhoto(file_id=f.file_id, size=f.file_size or 0) for f in files)
        others = sum(not message.text for message in messages) - len(photos)
        if any(map(is_visual, messages)):
            return cls(photos, videos=others)
        return cls(files=others)


def photo_in(message: Message) -> PhotoSize | Document | None:
    """Its largest size, or a picture that was sent as a file."""
    if message.photo:
        return max(message.photo, key=lambda size: size.width * size.height)
    file = None if message.animation else message.document
    return file if file and (file.mime_type or "").startswith("image/") else None


def is_visual(message: Message) -> bool:
    """Any other file is for whoever reads files, such as the roster's import."""
    return bool(photo_in(message) or message.video or message.animation)
