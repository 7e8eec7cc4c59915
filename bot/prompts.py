"""What the bot asks, which the next text answers. Any command or button withdraws it.

`bot/message_filters.py` reads it once for a message, and filters and handlers take `open_prompt`.
"""

from collections.abc import Awaitable, Callable, Container, Iterable
from typing import Literal, get_args

from aiogram.types import Message

from bot.dialog import Dialog
from bot.links import Row
from bot.received import Received
from club.context import Club
from rules.value import Value
from store import prompts

Interruption = Literal["move", "results", "question"]
ANY_INTERRUPTION: tuple[Interruption, ...] = get_args(Interruption)


class Prompt(Value):
    about: str
    known: tuple[str, ...] = ()  # What has been settled so far, such as the campaign.
    yields_to: tuple[Interruption, ...] = ()  # A text that is plainly one of these is no answer.
    asked_in: str = ""  # The update, so that asking again makes another prompt.


async def ask(dialog: Dialog, prompt: Prompt, html: str, *rows: Row) -> None:
    await expect_answer(dialog, prompt)
    await dialog.show(html, *rows)


async def expect_replies(club: Club, chat: int, messages: Iterable[int], prompt: Prompt) -> None:
    """A reply to one of these answers `prompt`, whatever has been asked since."""
    for message in messages:
        await prompts.keep(club.store, chat, prompt, message)


async def answered_by(message: Message, club: Club) -> Prompt | None:
    chat, quoted = message.chat.id, message.reply_to_message
    replied = quoted and await prompts.read(club.store, chat, Prompt, quoted.message_id)
    return replied or await prompts.read(club.store, chat, Prompt)


async def expect_answer(dialog: Dialog, prompt: Prompt) -> None:
    update = dialog.actor.once.key if dialog.actor.once else ""
    await prompts.keep(dialog.club.store, dialog.chat, prompt.but(asked_in=update))


Filter = Callable[..., Awaitable[dict[str, Prompt] | bool]]


def answers(*subjects: str) -> Filter:
    return answers_any(subjects)


def answers_any(subjects: Container[str], *, photos: bool = False) -> Filter:
    """A filter that gives its handler the `prompt`. One that is refused stays open.

    With `photos`, one that has no caption is an answer too.
    """

    async def check(
        message: Message, received: Received, open_prompt: Prompt | None
    ) -> dict[str, Prompt] | bool:
        has_content = message.text or (photos and received.photos)
        if has_content and open_prompt and open_prompt.about in subjects:
            return {"prompt": open_prompt}
        return False

    return check


async def withdraw(dialog: Dialog, prompt: Prompt | None = None) -> None:
    """Forget the open prompt; if one is named, only while no other has replaced it."""
    if prompt is None or prompt == await prompts.read(dialog.club.store, dialog.chat, Prompt):
        await prompts.forget(dialog.club.store, dialog.chat)
