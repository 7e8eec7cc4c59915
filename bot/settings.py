"""A player's own time zone, lead times, quiet hours and language."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message
from babel.units import format_unit

from bot import text_input
from bot.dialog import Dialog, button
from bot.links import Row, grid
from bot.prompts import Prompt, answers, ask
from club import account
from club.players import Settings
from rules.words import N_, Refusal

FOLLOW = "default"
OFF = {"off", "no", "нет", "выкл"}
LANGUAGE_NAMES = {"ru": "Русский", "en": "English"}
MOST_LEADS, LONGEST_LEAD = 10, timedelta(days=14)
LABELS = {
    "zone": N_("Time zone"),
    "remind": N_("Reminders"),
    "quiet": N_("Quiet hours"),
    "language": N_("Language"),
}
PROMPTS = {
    "zone": N_("Pick your time zone, or type it: Europe/Berlin, a capital city, or UTC+3."),
    "remind": N_("How many hours before a deadline shall I remind you? Pick, or type: 48 24 4."),
    "quiet": N_("When shall I keep quiet? Pick, or type: 23:00-08:00. Reminders move earlier."),
    "language": N_("Which language shall I speak?"),
}


class SettingButton(CallbackData, prefix="set"):
    name: str = ""
    value: str = ""


async def on_settings(event: Message | CallbackQuery, dialog: Dialog) -> None:
    await _show(dialog)


async def on_command(message: Message, command: CommandObject, dialog: Dialog) -> None:
    await _set_or_ask(dialog, command.command.lower(), command.args)


async def on_tap(query: CallbackQuery, callback_data: SettingButton, dialog: Dialog) -> None:
    await _set_or_ask(dialog, callback_data.name, callback_data.value)


async def on_answer(message: Message, prompt: Prompt, dialog: Dialog) -> None:
    await _set_or_ask(dialog, prompt.about, message.text)


async def _show(dialog: Dialog) -> None:
    settings = dialog.settings
    leads = [_in_words(lead, dialog.language) for lead in settings.remind_before or ()]
    buttons = [dialog.button(label, SettingButton(name=name)) for name, label in LABELS.items()]
    zone = settings.time_zone and text_input.city(settings.time_zone, dialog.language)
    await dialog.show(
        dialog.page("settings", settings=settings, zone=zone, leads=leads), *grid(buttons)
    )


def _in_words(seconds: int, language: str) -> str:
    count, unit = (seconds / 60, "minute") if seconds % 3600 else (seconds / 3600, "hour")
    return format_unit(count, f"duration-{unit}", "short", locale=language)


async def _set_or_ask(dialog: Dialog, name: str, text: str | None) -> None:
    if not text:
        await ask(dialog, Prompt(about=name), dialog.line(PROMPTS[name]), *_choices(dialog, name))
        return
    settings = Settings.model_validate(dict(dialog.settings) | _read(name, text.strip().lower()))
    await account.change_settings(dialog.club, dialog.actor, settings)
    await _show(replace(dialog, settings=settings))


def _choices(dialog: Dialog, name: str) -> list[Row]:
    never = {"off": dialog.words(N_("Turn off"))}
    choices = {
        "zone": {zone: text_input.city(zone, dialog.language) for zone in text_input.COMMON_ZONES},
        "remind": {leads: leads.replace(" ", ", ") for leads in ("48 24 4", "24 4", "4")} | never,
        "quiet": {"23-8": "23:00–08:00", "22-9": "22:00–09:00", "0-10": "00:00–10:00"} | never,
        "language": LANGUAGE_NAMES,
    }[name] | {FOLLOW: dialog.words(N_("As by default"))}
    return grid([button(label, SettingButton(name=name, value=v)) for v, label in choices.items()])


def _read(name: str, text: str) -> dict[str, Any]:
    field, read = {
        "zone": ("time_zone", text_input.zone),
        "remind": ("remind_before", _leads),
        "quiet": (
            "quiet_hours",
            lambda text: text_input.quiet_hours("0-0" if text in OFF else text),
        ),
        "language": ("language", _language),
    }[name]
    return {field: None if text == FOLLOW else read(text)}


def _leads(text: str) -> list[int]:
    leads = [] if text in OFF else text_input.spans(text)
    if len(leads) > MOST_LEADS or any(lead > LONGEST_LEAD for lead in leads):
        raise Refusal("bad_leads", N_("Up to 10 reminders, and none more than 14 days ahead."))
    return [int(lead.total_seconds()) for lead in leads]


def _language(text: str) -> str:
    for code, name in LANGUAGE_NAMES.items():
        if text in (code, name.lower()):
            return code
    raise Refusal("bad_language", N_("I speak Russian (ru) and English (en)."))


def router() -> Router:
    router = Router(name="settings")
    router.message.filter(F.chat.type == "private")
    router.message.register(on_settings, Command("settings", ignore_case=True))
    router.message.register(on_command, Command(*LABELS, ignore_case=True))
    router.message.register(on_answer, answers(*LABELS))
    router.callback_query.register(on_tap, SettingButton.filter(F.name.in_(LABELS)))
    router.callback_query.register(on_settings, SettingButton.filter())
    return router
