"""Strategies that spoil a good sample a little, which reaches further into a parser than noise."""

import json
import os
import re
from copy import deepcopy

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 0))  # Set by scripts/fuzz.
PIECES = [
    *("0", "1", "-1", "00", "1.5", "1,5", "1e999", "nan", "inf"),
    *"٣²½９İß{}[]()<>&\"'\\/:;,.@#%+-=_|",
    *(" ", "\t", "\n", "\r", "\x00", "\x1c", "\x85", "\xa0", "\u2028", "\u202e", "\ufeff", "😀"),
    *("{0}", "&#0;", "\\ud800", "%ff", "9" * 12, "9" * 20, "9" * 400, "9" * 5000),
]  # fmt: skip
MOMENTS = ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00", "2030-01-09T12:00:00"]
MOMENTS += ["0001-01-01", "9999-12-31", "23:59:00+03:00"]
VALUES = [None, True, False, 0, 1, -1, 2, 99, 2**31, 2**63, 10**400, 0.5, 1e308, float("nan")]
VALUES += ["", " ", "0000", "9999", "\ud800", "{x}", "я" * 30_000, [], {}, [[]], [None], *MOMENTS]


def fuzzing(examples):
    """A few seeded examples, or as many fresh ones as scripts/fuzz asks for, 5 s each at most."""
    quick = settings(max_examples=examples, suppress_health_check=list(HealthCheck))
    if not EXAMPLES:
        return quick
    phases = (Phase.explicit, Phase.generate)  # A mangled sample is small enough as it is.
    return settings(quick, max_examples=EXAMPLES, derandomize=False, deadline=5000, phases=phases)


@st.composite
def mangled_text(draw, samples):
    luck = draw(st.randoms(use_true_random=True))
    words = _words(luck.choice(samples))
    for _ in range(luck.randint(1, 4)):
        at = luck.randrange(len(words) + 1)
        piece = luck.choice(luck.choice([PIECES, PIECES, _words(luck.choice(samples))]))
        times = luck.choice([0, 1, 1, 1, 1, 1, 2, 4000 // len(piece)])
        words[at : at + luck.choice([0, 0, 1, 1, 1, 5])] = [piece * times]
    return "".join(words)


@st.composite
def mangled_json(draw, samples):
    """A value becomes an odd one, or another from the same file, or is dropped or doubled."""
    luck = draw(st.randoms(use_true_random=True))
    root = [deepcopy(luck.choice(samples))]
    for _ in range(luck.choice([1, 1, 1, 2, 3])):
        slots = list(_slots(root))
        holder, key = luck.choice(slots)
        alike = [other[k] for other, k in slots if type(other[k]) is type(holder[key])]
        odd = [value for value in VALUES if type(value) is type(holder[key])] or VALUES
        value = deepcopy(luck.choice(luck.choice([VALUES, odd, odd, alike])))
        match luck.randrange(8):
            case 0 if holder is not root:
                del holder[key]
            case 1 if isinstance(holder, list):
                holder.append(deepcopy(holder[key]))
            case 1:
                holder[luck.choice([*PIECES, "0101", "red", "7"])] = holder.pop(key)
            case _:
                holder[key] = value
    return json.dumps(root[0])


def mangled_file(*samples):
    return mangled_json(samples) | mangled_text([json.dumps(each) for each in samples])


def _words(text):
    return re.findall(r"\d+|[^\W\d]+|\s+|.", text)


def _slots(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _slots(holder[key])
