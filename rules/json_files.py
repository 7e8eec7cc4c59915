"""Opens a JSON file that Adjutant exported, and that anyone may have edited since."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rules.words import Refusal


@dataclass(frozen=True)
class JsonFile:
    """One kind of file, with its own words for each way of being unreadable."""

    refusal: Callable[..., Refusal]
    not_utf8: str
    damaged: str  # With {line} and {column}.
    repeated: str  # With {field}.
    foreign: str

    def parse(self, data: bytes) -> Any:
        try:
            return json.loads(data.decode("utf-8-sig"), object_pairs_hook=self._without_repeats)
        except UnicodeDecodeError:
            raise self.refusal(self.not_utf8) from None
        except json.JSONDecodeError as error:
            raise self.refusal(self.damaged, line=error.lineno, column=error.colno) from None
        except (RecursionError, ValueError):  # Endless nesting, or an endless number.
            raise self.refusal(self.foreign) from None

    def _without_repeats(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields = dict(pairs)
        if len(fields) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise self.refusal(self.repeated, field=key[:80].encode(errors="replace").decode())
        return fields
