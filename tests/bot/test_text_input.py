from datetime import date, time, timedelta

import pytest

from bot import text_input
from rules.words import Refusal


@pytest.mark.parametrize(
    ("read", "text", "meaning"),
    [
        (text_input.zone, " Москва ", "Europe/Moscow"),
        (text_input.zone, "МСК", "Europe/Moscow"),
        (text_input.zone, "Астана", "Asia/Almaty"),
        (text_input.zone, "utc+3", "Etc/GMT-3"),
        (text_input.weekly, "Среда в 20.30", (2, time(20, 30))),
        (text_input.weekly, "thu", (3, time(23, 59))),
        (text_input.spans, "2д, 30 мин", [timedelta(days=2), timedelta(minutes=30)]),
    ],
)
def test_what_people_type_is_read(read, text, meaning):
    assert read(text) == meaning


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (text_input.zone, "МСК+2"),
        (text_input.weekly, "ср 24:30"),
        (text_input.spans, "1,5"),
        (text_input.spans, "2 weeks"),
        (text_input.spans, "-4"),
        (text_input.quiet_hours, "at night"),
    ],
)
def test_what_is_unclear_is_refused(read, text):
    with pytest.raises(Refusal):
        read(text)


def test_a_date_without_a_year_is_the_next_such_day():
    assert text_input.day("10.01", date(2030, 12, 20)) == date(2031, 1, 10)


def test_a_weekday_is_the_coming_one():
    for text in ("в субботу в 14:00", "сб 14", "on Saturday at 14.00"):
        assert str(text_input.day_and_time(text, date(2030, 1, 10))) == "2030-01-12 14:00:00"
