"""Photos as they are stored: a record for each, and one that lists a campaign's."""

from base64 import b64encode
from collections.abc import Collection
from datetime import datetime
from typing import Self

from club.resizing import Resized
from rules.value import Value
from store.records import Record


class Photo(Record):
    """Two JPEG files, in Base64."""

    kind = "photo"
    format = 3

    jpeg: str
    thumbnail: str

    @staticmethod
    def address(campaign: str, photo: str) -> str:
        """Its record's id. An imported campaign keeps the ids of its photos."""
        return f"{campaign}.{photo}"

    @classmethod
    def of(cls, address: str, files: Resized) -> Self:
        jpeg, thumbnail = (b64encode(file).decode() for file in files)
        return cls(id=address, jpeg=jpeg, thumbnail=thumbnail)


class ListedPhoto(Value):
    sender: int
    at: datetime
    expires: datetime | None = None  # Unless it has been attached to a text by then.
    file_id: str | None = None  # Telegram's, once the bot has sent it to anyone.


class PhotoList(Record):
    """It shares its campaign's id. A photo is listed before it is stored, and until it is gone."""

    kind = "photos"
    format = 3
    cached = True

    by_id: dict[str, ListedPhoto] = {}  # Oldest first.

    def wake_at(self) -> datetime | None:
        return min((each.expires for each in self.by_id.values() if each.expires), default=None)

    def sent_by(self, person: int) -> list[str]:
        return [id for id, each in self.by_id.items() if each.sender == person]

    def with_changed(self, ids: Collection[str], **changes: object) -> Self:
        changed = {id: self.by_id[id].but(**changes) for id in ids if id in self.by_id}
        return self.but(by_id=self.by_id | changed)

    def without(self, ids: Collection[str]) -> Self:
        return self.but(by_id={id: each for id, each in self.by_id.items() if id not in ids})
