"""What a player may call a list or a model."""

import re
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from rules.value import Value

LONGEST_NAME = 100


def _on_one_line(name: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", name).strip()


Name = Annotated[str, StringConstraints(max_length=LONGEST_NAME), AfterValidator(_on_one_line)]


class Named(Value):
    name: Name = ""
