"""What a message that someone replies to is about, as its buttons say."""

from collections.abc import Iterator
from contextlib import suppress

from aiogram.types import Message

from bot.campaigns.callbacks import MenuCallback, NoticeCallback
from bot.prompts import Prompt
from club.buttons import ReplyButton


def quoted_buttons(message: Message) -> Iterator[MenuCallback]:
    markup = message.reply_to_message.reply_markup if message.reply_to_message else None
    for key in (key for row in (markup.inline_keyboard if markup else []) for key in row):
        for callback in (MenuCallback, NoticeCallback):
            with suppress(TypeError, ValueError):  # Another feature's button.
                yield callback.unpack(key.callback_data or "")


def quoted_question(message: Message) -> Prompt | None:
    """It needs nothing stored, so it also knows a message whose id Telegram never told us."""
    for button in quoted_buttons(message):
        if button.verb == ReplyButton.verb:
            return Prompt(about=button.verb, known=(button.campaign, button.packed))
    return None
