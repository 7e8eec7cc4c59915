"""A player's own time zone, lead times, quiet hours and language."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message
from babel.units import format_unit

from bot import typed
from bot.links import Row, grid
from bot.questions import Question, answers, ask
from bot.talk import Talk, button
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
QUESTIONS = {
    "zone": N_("Pick your time zone, or type it: Europe/Berlin, a capital city, or UTC+3."),
    "remind": N_("How many hours before a deadline shall I remind you? Pick, or type: 48 24 4."),
    "quiet": N_("When shall I keep quiet? Pick, or type: 23:00-08:00. Reminders move earlier."),
    "language": N_("Which language shall I speak?"),
}


class Setting(CallbackData, prefix="set"):
    name: str = ""
    value: str = ""


async def on_settings(event: Message | CallbackQuery, talk: Talk) -> None:
    await _show(talk)


async def on_command(message: Message, command: CommandObject, talk: Talk) -> None:
    await _set_or_ask(talk, command.command.lower(), command.args)


async def on_tap(query: CallbackQuery, callback_data: Setting, talk: Talk) -> None:
    await _set_or_ask(talk, callback_data.name, callback_data.value)


async def on_answer(message: Message, question: Question, talk: Talk) -> None:
    await _set_or_ask(talk, question.about, message.text)


async def _show(talk: Talk) -> None:
    settings = talk.settings
    leads = [_in_words(lead, talk.language) for lead in settings.remind_before or ()]
    buttons = [talk.button(label, Setting(name=name)) for name, label in LABELS.items()]
    zone = settings.time_zone and typed.city(settings.time_zone, talk.language)
    await talk.show(
        talk.page("settings", settings=settings, zone=zone, leads=leads), *grid(buttons)
    )


def _in_words(seconds: int, language: str) -> str:
    count, unit = (seconds / 60, "minute") if seconds % 3600 else (seconds / 3600, "hour")
    return format_unit(count, f"duration-{unit}", "short", locale=language)


async def _set_or_ask(talk: Talk, name: str, text: str | None) -> None:
    if not text:
        await ask(talk, Question(about=name), talk.line(QUESTIONS[name]), *_choices(talk, name))
        return
    settings = Settings.model_validate(dict(talk.settings) | _read(name, text.strip().lower()))
    await account.change_settings(talk.club, talk.actor, settings)
    await _show(replace(talk, settings=settings))


def _choices(talk: Talk, name: str) -> list[Row]:
    never = {"off": talk.words(N_("Turn off"))}
    choices = {
        "zone": {zone: typed.city(zone, talk.language) for zone in typed.COMMON_ZONES},
        "remind": {leads: leads.replace(" ", ", ") for leads in ("48 24 4", "24 4", "4")} | never,
        "quiet": {"23-8": "23:00–08:00", "22-9": "22:00–09:00", "0-10": "00:00–10:00"} | never,
        "language": LANGUAGE_NAMES,
    }[name] | {FOLLOW: talk.words(N_("As by default"))}
    return grid([button(label, Setting(name=name, value=v)) for v, label in choices.items()])


def _read(name: str, text: str) -> dict[str, Any]:
    field, read = {
        "zone": ("time_zone", typed.zone),
        "remind": ("remind_before", _leads),
        "quiet": ("quiet_hours", lambda text: typed.quiet_hours("0-0" if text in OFF else text)),
        "language": ("language", _language),
    }[name]
    return {field: None if text == FOLLOW else read(text)}


def _leads(text: str) -> list[int]:
    leads = [] if text in OFF else typed.spans(text)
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
    router.callback_query.register(on_tap, Setting.filter(F.name.in_(LABELS)))
    router.callback_query.register(on_settings, Setting.filter())
    return router
