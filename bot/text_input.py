"""Reads the zones, times and lengths of time that people type. Nothing is left unread."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.dates import get_day_names

from club.fields import known_zone
from club.reminder_settings import QuietHours
from rules.words import N_, Refusal

LANGUAGES = ("ru", "en")
COMMON_ZONES = (
    "Europe/Moscow",
    "Europe/Kaliningrad",
    "Europe/Samara",
    "Asia/Yekaterinburg",
    "Asia/Omsk",
    "Asia/Novosibirsk",
    "Asia/Irkutsk",
    "Asia/Vladivostok",
)
# Likely answers that no zone is named after.
OTHER_NAMES = {
    "Europe/Moscow": ("мск", "msk", "санкт-петербург", "петербург", "спб", "saint petersburg"),
    "Asia/Almaty": ("астана", "astana"),
    "Asia/Shanghai": ("пекин", "beijing"),
    "Asia/Kolkata": ("дели", "нью-дели", "delhi", "new delhi"),
    "Europe/Istanbul": ("анкара", "ankara"),
    "America/New_York": ("вашингтон", "washington"),
}
CLOCK = r"([01]?[0-9]|2[0-3])(?:[:.]([0-5][0-9]))?"
SPAN = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,2})?)\s*([^\W\d]*)[\s,;]*")
UNITS = {
    timedelta(minutes=1): r"m|mins?|minutes?|м|мин|минут[аыу]?",
    timedelta(hours=1): r"|h|hours?|ч|час(а|ов)?",
    timedelta(days=1): r"d|days?|д|дн|день|дня|дней|сутки|суток",
}


def city(zone: str, language: str) -> str:
    if fixed := re.fullmatch(r"Etc/GMT([+-][0-9]+)", zone):
        return f"UTC{-int(fixed[1]):+}"
    named = Locale(language).time_zones.get(zone, {}).get("city")
    return str(named or zone.rpartition("/")[2].replace("_", " "))


@cache
def _cities() -> dict[str, str]:
    zones = [zone for zone in sorted(available_timezones()) if "/" in zone and "Etc/" not in zone]
    named = {city(zone, language).casefold(): zone for zone in zones for language in LANGUAGES}
    return named | {name: zone for zone, names in OTHER_NAMES.items() for name in names}


def zone(text: str) -> str:
    """`Europe/Moscow`, `Москва` or `UTC+3`."""
    text = text.strip()
    offset = re.fullmatch(r"(?:utc|gmt)?\s*(\+(?:1[0-4]|0?[0-9])|-(?:1[0-2]|0?[0-9]))", text, re.I)
    if offset:
        return known_zone(f"Etc/GMT{-int(offset[1]):+}")  # These names have the sign reversed.
    return known_zone(_cities().get(text.casefold(), text))


def spans(text: str) -> list[timedelta]:
    """`48 24 4`, `2д 30м`. A bare number is hours."""
    text = text.strip().lower()
    found = [
        unit * float(number)
        for number, word in SPAN.findall(text)
        for unit, names in UNITS.items()
        if re.fullmatch(names, word)
    ]
    unclear = re.search(r"[0-9]{5}|[0-9],[0-9]", text) or SPAN.sub("", text)
    if unclear or not found or len(found) != len(SPAN.findall(text)) or not all(found):
        raise Refusal("bad_span", N_("Write hours, or add a unit: 24, 30m, 2d."))
    return found


def quiet_hours(text: str) -> QuietHours:
    if found := re.fullmatch(rf"{CLOCK}\s*[-–—]\s*{CLOCK}", text.strip()):
        return QuietHours(start=_time(found[1], found[2]), end=_time(found[3], found[4]))
    raise Refusal("bad_hours", N_("Write quiet hours like 23:00-08:00."))


@cache
def _weekdays() -> dict[str, int]:
    return {
        name.lower(): day
        for language in LANGUAGES
        for width in ("abbreviated", "wide")
        for day, name in get_day_names(width, locale=language).items()
    }


def weekly(text: str) -> tuple[int, time]:
    """`ср 23:59` or `Wednesday 20:00`, as a weekday (Monday is 0) and a time."""
    found = re.fullmatch(rf"([^\W\d]+)[\s,]*(?:в |at )?(?:{CLOCK})?", text.strip().lower())
    if found and found[1] in _weekdays():
        return _weekdays()[found[1]], _time(found[2], found[3]) if found[2] else time(23, 59)
    raise Refusal("bad_deadline", N_("Write a weekday and a time, like Wed 23:59."))


def day(text: str, today: date) -> date:
    """`2030-01-31`, `31.01.2030`, or `31.01` for the next such day."""
    text = text.strip()
    try:
        found = re.fullmatch(r"([0-9]{1,2})\.([0-9]{1,2})(?:\.([0-9]{4}))?", text)
        if not found:
            return date.fromisoformat(text)
        number, month = int(found[1]), int(found[2])
        year = found[3] or today.year + ((month, number) < (today.month, today.day))
        return date(int(year), month, number)
    except ValueError:
        raise Refusal("bad_date", N_("Write a date like 31.01 or 31.01.2030.")) from None


def day_and_time(text: str, today: date) -> datetime:
    """`31.01 18:30`, or `в субботу в 14` for the coming one. It has no zone."""
    text = text.strip().lower()
    if found := re.fullmatch(rf"([0-9.-]+)[\s,]+(?:в |at )?{CLOCK}", text):
        return datetime.combine(day(found[1], today), _time(found[2], found[3]))
    found = re.fullmatch(rf"(?:во? |on )?([^\W\d]+)[\s,]+(?:в |at )?{CLOCK}", text)
    weekday = _weekdays().get(re.sub("у$", "а", found[1])) if found else None
    if found and weekday is not None:
        ahead = timedelta(days=(weekday - today.weekday()) % 7)
        return datetime.combine(today + ahead, _time(found[2], found[3]))
    raise Refusal("bad_date", N_("Write a date and a time, like 31.01 18:30."))


def _time(hour: str, minute: str | None) -> time:
    return time(int(hour), int(minute or 0))
