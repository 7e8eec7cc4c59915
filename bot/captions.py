"""Shortens a notice to be a picture's caption, and sends the whole of it when asked."""

import re
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from typing import Annotated

from aiogram import F, Router
from aiogram.exceptions import TelegramBadRequest
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery
from pydantic import Field

from bot.dialog import CAPTION_LENGTH, Dialog, button
from bot.links import Row, keyboard
from bot.splitting import beginning, length
from club import delivery
from rules.refusals import Missing
from rules.words import N_
from store.mailboxes import ID_PATTERN
from templates.languages import say
from templates.notices import notice_html

# A section opens with a heading in bold. What people wrote is escaped, and so cannot open one.
SECTION = re.compile(r"\n\n(?=<b>)")
GAP, CUT = "\n\n", " […]"
SHORTENED = N_("This is shortened. Tap “Read it all”.")


class WholeText(CallbackData, prefix="whole"):
    id: Annotated[str, Field(pattern=ID_PATTERN)]  # In the mailbox of the chat that it is in.


def shortened(html: str, language: str) -> str:
    """Every section keeps its beginning, and each cut is marked."""
    sections, note = SECTION.split(html), f"<i>{escape(say(language, SHORTENED), quote=False)}</i>"
    lengths = [length(section) for section in sections]
    share = _share(lengths, CAPTION_LENGTH - length(note) - len(GAP) * len(sections))
    kept = (
        section if needs <= share else beginning(section, share - len(CUT)).rstrip() + CUT
        for section, needs in zip(sections, lengths, strict=True)
    )
    return GAP.join([*kept, note])


def _share(lengths: Sequence[int], room: int) -> int:
    """The most that a section may take, when the short ones stay whole."""
    for whole, needs in enumerate(sorted(lengths)):
        if needs > (share := room // (len(lengths) - whole)):
            break
        room -= needs
    return share


def whole_text_row(language: str, id: str) -> Row:
    return [button(say(language, N_("Read it all")), WholeText(id=id))]


async def on_tap(query: CallbackQuery, callback_data: WholeText, dialog: Dialog) -> None:
    """In a group the button then goes, so that the text is posted there once."""
    if not (notice := await delivery.shortened(dialog.club, dialog.chat, callback_data.id)):
        raise Missing
    html = notice_html(notice)
    if dialog.private:
        await dialog.send(html)
    elif (tapped := dialog.tapped) and tapped.reply_markup:
        rows = [
            row for row in tapped.reply_markup.inline_keyboard if row[0].callback_data != query.data
        ]
        with suppress(TelegramBadRequest):  # Someone else has just tapped it.
            await tapped.edit_reply_markup(reply_markup=keyboard(*rows))
            await dialog.send(html)


def router() -> Router:
    router = Router(name="captions")
    router.callback_query.register(on_tap, WholeText.filter(), F.message)
    return router
