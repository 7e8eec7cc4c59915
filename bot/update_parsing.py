"""Reads a stored update, keeping all that can be used when Telegram is newer than aiogram."""

import json
from typing import Any

from aiogram import Bot
from aiogram.types import Message, Update
from pydantic import ValidationError

Json = dict[str, Any]

AUTHORSHIP = {"from", "sender_chat", "via_bot"}  # Without these, a message would seem another's.
QUOTED = ("message_id", "date", "chat", "reply_markup")  # Its buttons say what it is about.
SOME_ORIGIN = {"type": "hidden_user", "date": 0, "sender_user_name": ""}
INLINE_TEXT = ("text", "alternative_text", "expression", "button")
BLOCK_TEXT = ("summary", *INLINE_TEXT, "caption", "credit")


def read_update(kept: str, bot: Bot) -> Update:
    update = json.loads(kept)
    for holder in (update, update.get("callback_query", {})):
        for name in holder.keys() & {"message", "edited_message"}:
            holder[name] = _message(holder[name], bot)
    return Update.model_validate(update, context={"bot": bot})


def _message(fields: Json, bot: Bot) -> Message:
    if quoted := fields.get("reply_to_message"):
        fields["reply_to_message"] = {name: quoted.get(name) for name in QUOTED}
    if rich := fields.pop("rich_message", None):
        fields["text"] = _lines(rich).strip() or None
    try:
        return Message.model_validate(fields, context={"bot": bot})
    except ValidationError as invalid:
        unknown = {error["loc"][0] for error in invalid.errors()} - AUTHORSHIP
    known = {name: value for name, value in fields.items() if name not in unknown}
    if "forward_origin" in unknown:
        known["forward_origin"] = SOME_ORIGIN
    return Message.model_validate(known, context={"bot": bot})


def _lines(block: Json) -> str:
    """A rich message, or a block of one, as plain text. Unknown blocks are read by their fields."""
    own = [_plain(block.get(name)) for name in BLOCK_TEXT]
    inner = [_lines(each) for each in block.get("blocks", ())]
    items = [f"{item.get('label', '')} {_lines(item)}".strip() for item in block.get("items", ())]
    rows = [" | ".join(map(_plain, row)) for row in block.get("cells", ())]
    return "\n".join(filter(None, [*own, *inner, *items, *rows]))


def _plain(text: object) -> str:
    if isinstance(text, list):
        return "".join(map(_plain, text))
    if isinstance(text, dict):
        return "".join(_plain(text.get(name)) for name in INLINE_TEXT)
    return text if isinstance(text, str) else ""
