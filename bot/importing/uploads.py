"""A file or a text arrives in a private chat, and may be an army list."""

import re
from datetime import datetime, timedelta
from pathlib import PurePath

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, MagicData
from aiogram.types import Document, Message

from bot.campaigns.forces.lists import LIST_PROMPT
from bot.campaigns.hand_in import headings, order_preview
from bot.campaigns.hand_in.unasked_text import ask_what_it_is
from bot.campaigns.moving_in.uploads import read_unasked
from bot.campaigns.routing import campaigns_as
from bot.dialog import Dialog
from bot.files import download
from bot.importing import mending, preview
from bot.links import Row
from bot.long_texts import may_be_cut
from bot.prompts import Prompt, answers, ask, withdraw
from club import importing
from club.context import Club
from club.importing import PendingImport
from rules.names import LONGEST_NAME, Named
from rules.refusals import TooBig
from rules.rosters.reading import Reading, check_size
from rules.rosters.unit import Role
from rules.value import Value
from rules.words import N_, Refusal
from store import previews

TOGETHER = timedelta(seconds=3)
POINTS = re.compile(r"\d\s*(?:pts?|points?|оч|птс)", re.IGNORECASE)


class Pasted(Value):
    """The last list that came as text, which may go on in the next message."""

    parts: dict[int, str]  # By the message's id.
    at: datetime
    forwarded: bool

    def goes_on_in(self, message: Message) -> bool:
        cut = may_be_cut(self.parts[max(self.parts)])
        in_one_forward = self.forwarded and message.forward_origin is not None
        return message.date - self.at <= TOGETHER and (cut or in_one_forward)


async def on_command(message: Message, command: CommandObject, dialog: Dialog) -> None:
    if command.args:
        await preview.show(
            dialog, await _read_text(dialog, message, {message.message_id: command.args})
        )
        return
    invitation = N_(
        "Send a file from BattleScribe or New Recruit, or a spreadsheet. "
        "Or paste or forward the list as text."
    )
    await ask(dialog, Prompt(about=LIST_PROMPT, yields_to=("question",)), dialog.line(invitation))


async def on_answer(message: Message, dialog: Dialog) -> None:
    await preview.show(dialog, await _read_text(dialog, message, _alone(message)))


async def on_next_part(message: Message, dialog: Dialog, earlier: Pasted) -> None:
    await _offer(dialog, message, earlier.parts | _alone(message))


async def on_lines(message: Message, dialog: Dialog) -> None:
    text, origin = message.text or "", message.forward_origin
    if not await order_preview.offer(dialog, text, origin=origin, mostly=True):
        await _offer(dialog, message, _alone(message))


async def on_document(
    message: Message, document: Document, dialog: Dialog, open_prompt: Prompt | None
) -> None:
    try:
        check_size(document.file_size or 0)
        data = await download(dialog.bot, document.file_id)
        pending = await importing.begin(dialog.club, dialog.actor, message.message_id, data)
    except Refusal:
        if message.caption and await campaigns_as(dialog, "player"):  # Perhaps a move, with a map.
            await ask_what_it_is(dialog, message.caption, captioned=True)
        raise
    if await read_unasked(dialog, pending.reading, data):
        return
    name = Named(name=PurePath(document.file_name or "").stem[:LONGEST_NAME]).name
    pending = pending.but(name=name, text=message.caption or "")
    await importing.hold(dialog.club, dialog.actor, pending)
    if open_prompt and open_prompt.about in (LIST_PROMPT, mending.PROMPT):
        await withdraw(dialog)
    await preview.show(dialog, pending)


async def _offer(dialog: Dialog, message: Message, parts: dict[int, str]) -> None:
    """A move has names and numbers too, so in a campaign only a plain list is taken for one."""
    try:
        pending = await _read_text(dialog, message, parts)
    except TooBig:
        raise
    except Refusal:
        await _not_a_list(dialog, message)
        return
    if await read_unasked(dialog, pending.reading, pending.text.encode(errors="replace")):
        return
    if _plainly_a_list(pending.reading, pending.text) or not await campaigns_as(
        dialog, "anyone inside"
    ):
        await preview.show(dialog, pending)
    else:
        as_list = dialog.button(N_("An army list"), preview.choice(pending, "show"))
        await _not_a_list(dialog, message, [as_list])


async def _not_a_list(dialog: Dialog, message: Message, *more: Row) -> None:
    text = message.text or ""
    if not await order_preview.offer(dialog, text, *more, origin=message.forward_origin):
        await ask_what_it_is(dialog, text, *more)


def _plainly_a_list(reading: Reading, text: str) -> bool:
    units = reading.roster.units
    marked = any(unit.role != Role.OTHER for unit in units) or len(POINTS.findall(text)) > 1
    return marked and len(units) > max(1, len(reading.unread))


def _alone(message: Message) -> dict[int, str]:
    return {message.message_id: message.text or ""}


async def _read_text(dialog: Dialog, message: Message, parts: dict[int, str]) -> PendingImport:
    pasted = Pasted(parts=parts, at=message.date, forwarded=message.forward_origin is not None)
    await previews.keep(dialog.club.store, dialog.actor.id, "pasted", pasted)
    text = "\n".join(parts.values())
    data = text.encode(errors="replace")
    pending = await importing.begin(dialog.club, dialog.actor, min(parts), data)
    pending = pending.but(messages=len(parts), text=text)
    await importing.hold(dialog.club, dialog.actor, pending)
    return pending


async def _continues(message: Message, club: Club) -> dict[str, Pasted] | bool:
    earlier = await previews.read(club.store, message.chat.id, "pasted", Pasted)
    return {"earlier": earlier} if earlier and earlier.goes_on_in(message) else False


def router() -> Router:
    """Goes before `hand_in`, and leaves it every answer and whatever has a move's heading."""
    router = Router(name="import")
    router.message.filter(
        F.chat.type == "private",
        lambda message: not headings.opening(message.text or message.caption or ""),
    )
    text, unasked = F.text & ~F.text.startswith("/"), MagicData(~F.open_prompt)
    router.message.register(on_document, F.document.as_("document"))
    router.message.register(on_command, Command("import", ignore_case=True))
    router.message.register(on_answer, answers(LIST_PROMPT))
    router.message.register(on_next_part, text, unasked, _continues)
    router.message.register(on_lines, text, F.text.contains("\n"), F.text.regexp(r"\D*\d"), unasked)
    return router
