"""A large record is kept in parts, so that a small change writes and parses little.

The parts are fields of the record's one hash, named by their path: `data/war/position`. `data`
holds whatever is in no other part, which for most records is everything.
"""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic
from urllib.parse import quote, unquote

from pydantic_core import from_json, to_json

from store import formats
from store.records import EACH, Damaged, Parts, R

ROOT = "data"
COUNT = "parts"  # Without it, a part that has been lost would be read as its default.


@dataclass(frozen=True)
class Stored(Generic[R]):
    """A record, with the hash that it was read from."""

    record: R
    fields: Mapping[str, str]
    values: Mapping[str, object]  # By field, each part that has no parts of its own.

    @property
    def stamp(self) -> str:
        """Names one write. A version does not: after a restore the same numbers come again."""
        return self.fields.get("stamp", "")

    @property
    def size(self) -> int:
        return sum(map(len, self.fields.values()))


def written(record: R, before: Stored[R] | None) -> Stored[R]:
    """The record as it will be stored."""
    kind = type(record)
    head = {"version": str(record.version), "format": str(formats.format_of(kind))}
    if kind.cached:
        head["stamp"] = secrets.token_hex(8)
    if not kind.parts:
        return Stored(record, head | {ROOT: record.model_dump_json()}, {})
    split = _split(record, before)
    # Read back, so that this process keeps just what any other would load.
    return read(kind, head | split | {COUNT: str(len(split) - 1)}, before)


def changes(before: Stored[R] | None, after: Stored[R]) -> dict[str, str]:
    """The fields to write. One that is to be removed is empty."""
    old, new = before.fields if before else {}, after.fields
    changed = {name: text for name, text in new.items() if text != old.get(name)}
    return changed | dict.fromkeys(old.keys() - new.keys(), "")


def read(kind: type[R], fields: Mapping[str, str], before: Stored[R] | None) -> Stored[R]:
    """A part that has not changed since `before` is not parsed again."""
    stored_format, current = int(fields["format"]), formats.format_of(kind)
    if before and before.fields == fields and stored_format <= current:
        return before
    if stored_format != current or COUNT not in fields:
        return Stored(kind.decode(stored_format, joined(fields)), fields, {})
    unchanged = {
        name: value
        for name, value in (before.values.items() if before else ())
        if before and fields.get(name) == before.fields[name]
    }
    try:
        record = kind.model_validate(_tree(fields, unchanged))
    except ValueError:
        raise Damaged from None  # The cause quotes the data, secrets and all.
    parts = _walk(ROOT, record, kind.parts)
    values = {name: value for name, value, inner in parts if not inner and name in fields}
    return Stored(record, fields, values)


def joined(fields: Mapping[str, str]) -> str:
    """The whole record's JSON, from its hash."""
    return to_json(_tree(fields, {})).decode() if COUNT in fields else fields[ROOT]


def _split(record: R, before: Stored[R] | None) -> dict[str, str]:
    """The JSON of each part. One that has not changed since `before` is not encoded again."""
    fields = {}
    for name, value, inner in _walk(ROOT, record, record.parts):
        if before and name in before.values and before.values[name] is value:
            fields[name] = before.fields[name]
        elif EACH in inner:  # A hash has no order, so the keys are kept here.
            fields[name] = to_json(dict.fromkeys(value)).decode()
        else:
            fields[name] = to_json(value, exclude=set(inner) or None).decode()
    return fields


def _walk(name: str, value: Any, parts: Parts) -> Iterator[tuple[str, Any, Parts]]:
    """Each part's field, its value, and the parts that are taken out of it."""
    yield name, value, {} if value is None else parts
    if value is None:
        return
    if EACH in parts:
        for key, each in value.items():
            yield from _walk(f"{name}/{quote(str(key), safe='')}", each, parts[EACH])
    else:
        for key, inner in parts.items():
            yield from _walk(f"{name}/{key}", getattr(value, key), inner)


def _tree(fields: Mapping[str, str], parsed: Mapping[str, object]) -> Any:
    # A part sorts after the one that holds it.
    names = sorted(name for name in fields if name.startswith(f"{ROOT}/"))
    if fields[COUNT] != str(len(names)):
        raise Damaged
    try:
        nodes = {ROOT: from_json(fields[ROOT])}
        for name in names:
            holder, _, key = name.rpartition("/")
            nodes[name] = parsed[name] if name in parsed else from_json(fields[name])
            nodes[holder][unquote(key)] = nodes[name]
    except (ValueError, LookupError, TypeError):
        raise Damaged from None
    return nodes[ROOT]
