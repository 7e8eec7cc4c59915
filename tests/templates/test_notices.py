"""Every class of notice, filled in from its fields' types, so a new one is tested unasked."""

import re
from datetime import UTC, datetime
from enum import EnumType
from pathlib import Path
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import pytest

import templates
from bot.links import Links
from bot.notice_buttons import buttons_for
from club.campaigns.model.briefs import Brief, BriefForce, BriefSide
from club.campaigns.model.names import Names
from club.campaigns.model.notices.battles import BattleBrief, DateProposed, SkirmishSet
from club.campaigns.model.notices.results import ResultDisputed, ResultReported
from club.campaigns.model.reports import Report
from club.notice_kinds import NOTICES, read_notice
from club.notices import Notice
from rules.campaign.hexes import Hex
from rules.dice.log import Digest
from rules.mechs import Armlist
from rules.rosters import Roster
from rules.value import Value
from store import formats
from store.notices import StoredNotice
from templates.notices import notice_html

NOW = datetime(2030, 1, 1, tzinfo=UTC)
TYPED = "<ж>"  # What a user might type.
LINKS = Links("https://club.example", bot_name="club_bot")
NO_NAMES = Names(factions={}, places={})
SAMPLES = {
    str: TYPED,
    int: 1,
    datetime: NOW,
    Hex: "0101",
    Digest: "0" * 64,
    Armlist: None,
    Roster: Roster(name=TYPED),
    Report: Report(names=NO_NAMES, events=()),
    Brief: Brief(id="1-0101", hexes=("0101",), names=NO_NAMES, sides=(), missions=(), clauses=()),
}
BY_NAME = {
    "photos": ("0123456789abcdef01234567",),
    "id": "0" * 16,
    "battle": "1-0101",
    "stamp": "0" * 8,
    "weapon": "laser",
}
BY_NAME |= dict.fromkeys(("why", "message"), "No models were lost.")  # From the catalogue.

every_notice = pytest.mark.parametrize("shape", NOTICES.values(), ids=NOTICES)


def sample(shape, full):
    """With `full`, each flag is set and each optional fact is there."""
    origin, parts = get_origin(shape), get_args(shape)
    if shape in SAMPLES:
        return SAMPLES[shape]
    if shape is bool:
        return full
    if isinstance(shape, EnumType):
        return [*shape][0 if full else -1]
    if origin is Literal:
        return parts[0 if full else -1]
    if origin in (Union, UnionType) and type(None) in parts and not full:
        return None
    if origin in (Annotated, Union, UnionType):
        return sample(parts[0], full)
    if origin is tuple:
        return (sample(parts[0], True), sample(parts[0], False))
    if origin is dict:
        return {}
    assert issubclass(shape, Value), f"Add a {shape} to SAMPLES."
    hints = get_type_hints(shape, include_extras=True)
    return shape(**{f: BY_NAME.get(f) or sample(hints[f], full) for f in shape.model_fields})


def english_in(html):
    words = re.sub(r"</?[a-z]+>|&\w+;|Mech Battalion|Telegram|BattleScribe", "", html)
    return re.findall(r"[a-z]{2,}", words)


def descendants(shape):
    return {each for child in shape.__subclasses__() for each in (child, *descendants(child))}


def test_each_class_has_its_own_kind_and_each_kind_one_template():
    assert {each for each in descendants(Notice) if "kind" in vars(each)} == set(NOTICES.values())
    assert all("kind" in vars(each) or each.__subclasses__() for each in descendants(Notice))
    folder = Path(templates.__file__).parent / "messages" / "notices"
    assert {path.stem for path in folder.glob("[!_]*.html")} == set(NOTICES)


@every_notice
@pytest.mark.parametrize("full", [True, False])
def test_it_is_stored_and_worded_in_both_languages(shape, full):
    notice = sample(shape, full)
    stored = formats.read(StoredNotice, formats.encode(notice.stored(1, NOW)))
    assert read_notice(stored) == notice
    english, russian = (notice_html(stored.but(language=each)) for each in ("en", "ru"))
    assert english != russian
    assert english_in(russian) == []
    assert TYPED not in english + russian


async def test_every_button_has_russian_and_fits_telegram(club):
    labels = set()
    for shape in NOTICES.values():
        for chat, full in ((1, True), (1, False), (-1, True)):
            stored = sample(shape, full).stored(chat, NOW, path="/")
            for key in (key for row in await buttons_for(club, LINKS, stored) for key in row):
                assert len((key.callback_data or "").encode()) <= 64
                assert chat > 0 or not key.web_app, "Telegram opens no Mini App from a group."
                labels.add(key.text)
    assert len(labels) > 20
    assert english_in(" ".join(labels)) == []


@pytest.mark.parametrize("shape", [DateProposed, ResultDisputed, ResultReported, SkirmishSet])
def test_a_name_is_masked_in_personal_facts_only(shape):
    notice = sample(shape, True)
    masked = notice.anonymised({TYPED}, "Nobody")
    assert "Nobody" in notice_html(masked.stored(1, NOW))
    assert masked.campaign == TYPED
    assert notice.anonymised({"Someone else"}, "Nobody") == notice


def test_a_name_is_masked_among_the_players_of_a_brief():
    force = BriefForce(name="Anna", at="0101", players=("Anna", "Boris"), points=1, units=())
    side = BriefSide(
        name="Red",
        factions=(),
        defends=(),
        points=1,
        limit=1,
        army=False,
        reserves=0,
        forces=[force],
    )
    brief = BattleBrief(dossier=SAMPLES[Brief].but(sides=(side,))).anonymised({"Anna"}, "Nobody")
    assert "Anna (Nobody, Boris)" in notice_html(brief.stored(1, NOW))
