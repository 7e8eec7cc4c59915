"""What the bot asks, which the next text answers. Any command or button withdraws it."""

from collections.abc import Awaitable, Callable, Container, Iterable

from aiogram.types import Message

from bot.dialog import Dialog
from bot.links import Row
from bot.received import Received
from club.context import Club
from rules.value import Value
from store import prompts


class Prompt(Value):
    about: str
    known: tuple[str, ...] = ()  # What has been settled so far, such as the campaign.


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
    await prompts.keep(dialog.club.store, dialog.chat, prompt)


Filter = Callable[..., Awaitable[dict[str, Prompt] | bool]]


def answers(*subjects: str) -> Filter:
    return answers_any(subjects)


def answers_any(subjects: Container[str], *, photos: bool = False) -> Filter:
    """A filter that gives its handler the `prompt`. One that is refused stays open.

    With `photos`, one that has no caption is an answer too.
    """

    async def check(message: Message, club: Club, received: Received) -> dict[str, Prompt] | bool:
        text = message.text or ""
        if not (text or (photos and received.photos)) or text.startswith("/"):
            return False
        prompt = await answered_by(message, club)
        return {"prompt": prompt} if prompt and prompt.about in subjects else False

    return check


async def open_prompt(dialog: Dialog) -> Prompt | None:
    return await prompts.read(dialog.club.store, dialog.chat, Prompt)


async def withdraw(dialog: Dialog, prompt: Prompt | None = None) -> None:
    """Forget the open prompt; if one is named, only while no other has replaced it."""
    if prompt in (None, await open_prompt(dialog)):
        await prompts.forget(dialog.club.store, dialog.chat)
