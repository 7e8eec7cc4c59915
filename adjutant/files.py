"""Reading the JSON files that commands are given."""

from pathlib import Path
from typing import TYPE_CHECKING

from adjutant.failure import Failure

if TYPE_CHECKING:
    from pydantic import ValidationError


def read_text(path: Path, megabytes: int) -> str:
    try:
        if path.stat().st_size > megabytes * 2**20:
            raise Failure(f"{path} is too big: the limit is {megabytes} MB.")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Failure(f"{path} is not UTF-8 text.") from None


def first_cause(error: "ValidationError") -> str:
    """Such as `forces #3 at: Field required`."""
    first = error.errors()[0]
    steps = (f"#{step + 1}" if isinstance(step, int) else step for step in first["loc"])
    return ": ".join(filter(None, (" ".join(steps), first["msg"])))
