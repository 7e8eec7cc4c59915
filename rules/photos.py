"""The photos that go with a text. It names them by id, and the club keeps the pixels."""

from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

MOST_PHOTOS = 10  # With one text, as in one of Telegram's albums.
ID_LENGTH = 24
ID_PATTERN = f"[0-9a-f]{{{ID_LENGTH}}}"

PhotoId = Annotated[str, StringConstraints(pattern=f"^{ID_PATTERN}$")]
Photos = Annotated[
    tuple[PhotoId, ...],
    Field(max_length=MOST_PHOTOS),
    AfterValidator(lambda ids: tuple(dict.fromkeys(ids))),
]
