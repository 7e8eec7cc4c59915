"""/mydata: a copy of one's own data, or its deletion. It works for those shut out too."""

import asyncio
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.filters.callback_data import CallbackData
from aiogram.types import BufferedInputFile, CallbackQuery, Message

from bot.dialog import Dialog
from club import limits
from club.personal import deleting, export
from rules.words import N_
from templates.personal import FILENAME, own_data_file

LARGEST_UNZIPPED = 20 * 1024 * 1024  # Telegram takes 50 MB, which a master's photos can pass.


class MyDataButton(CallbackData, prefix="own"):
    verb: str = "menu"


async def on_menu(event: Message | CallbackQuery, dialog: Dialog) -> None:
    await dialog.show(
        dialog.line(N_("You can take all that I keep about you as one file, or delete it.")),
        [dialog.button(N_("Download my data"), MyDataButton(verb="copy"))],
        [dialog.button(N_("Delete my data"), MyDataButton(verb="warn"))],
    )


async def on_copy(query: CallbackQuery, dialog: Dialog) -> None:
    await limits.spend(dialog.club, limits.OWN_DATA, dialog.actor.id)
    file = await own_data_file(await export.gather(dialog.club, dialog.actor))
    await dialog.bot.send_document(dialog.chat, await asyncio.to_thread(_document, file))


def _document(file: bytes) -> BufferedInputFile:
    if len(file) <= LARGEST_UNZIPPED:
        return BufferedInputFile(file, FILENAME)
    with ZipFile(zipped := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(FILENAME, file)
    return BufferedInputFile(zipped.getvalue(), f"{FILENAME}.zip")


async def on_warn(query: CallbackQuery, dialog: Dialog) -> None:
    await deleting.check(dialog.club, dialog.actor)
    # Keep takes the place of the button just tapped, so a double tap deletes nothing.
    await dialog.show(
        dialog.page("deletion"),
        [dialog.button(N_("Delete for good"), MyDataButton(verb="delete"))],
        [dialog.button(N_("Keep my data"), MyDataButton())],
    )


async def on_delete(query: CallbackQuery, dialog: Dialog) -> None:
    await limits.spend(dialog.club, limits.OWN_DATA, dialog.actor.id)
    await deleting.delete(dialog.club, dialog.actor)
    await dialog.show(dialog.line(N_("Your data is deleted. If you come back, you start afresh.")))


def router() -> Router:
    router, flags = Router(name="personal"), {"open_to_all": True}
    router.message.filter(F.chat.type == "private")
    router.callback_query.filter(F.message.chat.type == "private")
    router.message.register(on_menu, Command("mydata", ignore_case=True), flags=flags)
    taps = {"menu": on_menu, "copy": on_copy, "warn": on_warn, "delete": on_delete}
    for verb, handler in taps.items():
        router.callback_query.register(handler, MyDataButton.filter(F.verb == verb), flags=flags)
    return router
