from datetime import date, time, timedelta

import pytest

from bot import typed
from rules.words import Refusal


@pytest.mark.parametrize(
    ("read", "text", "meaning"),
    [
        (typed.zone, " Москва ", "Europe/Moscow"),
        (typed.zone, "МСК", "Europe/Moscow"),
        (typed.zone, "Астана", "Asia/Almaty"),
        (typed.zone, "utc+3", "Etc/GMT-3"),
        (typed.weekly, "Среда в 20.30", (2, time(20, 30))),
        (typed.weekly, "thu", (3, time(23, 59))),
        (typed.spans, "2д, 30 мин", [timedelta(days=2), timedelta(minutes=30)]),
    ],
)
def test_what_people_type_is_read(read, text, meaning):
    assert read(text) == meaning


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (typed.zone, "МСК+2"),
        (typed.weekly, "ср 24:30"),
        (typed.spans, "1,5"),
        (typed.spans, "2 weeks"),
        (typed.spans, "-4"),
        (typed.quiet_hours, "at night"),
    ],
)
def test_what_is_unclear_is_refused(read, text):
    with pytest.raises(Refusal):
        read(text)


def test_a_date_without_a_year_is_the_next_such_day():
    assert typed.day("10.01", date(2030, 12, 20)) == date(2031, 1, 10)
