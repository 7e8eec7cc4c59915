"""A campaign's file is cut into its log entries, however an editor has laid it out."""

import json
from dataclasses import replace

import pytest

from benchmarks.imported import campaign_file
from club.campaigns.model.week import Post
from club.campaigns.usecases.transfer import outline
from club.campaigns.usecases.transfer.reader import read_campaign
from rules.words import Refusal
from store import formats
from templates.languages import explain

NEWS = [{"text": text, "at": "2030-01-07T09:00:00Z", "week": 1} for text in ('"logs": {[', "Ё\\}")]


@pytest.fixture
def file():
    file = campaign_file("usual")
    return file | {"logs": file["logs"] | {"news": NEWS}}


def read(data):
    entries = []
    return read_campaign(data, lambda *entry: entries.append(entry)).campaign, sorted(entries)


def refusal(data):
    with pytest.raises(Refusal) as refused:
        read_campaign(data)
    return explain("en", refused.value)


def test_its_layout_makes_no_difference(file):
    plain = read(json.dumps(file).encode())
    news = [formats.read(Post, entry.decode()) for name, entry in plain[1] if name == "news"]
    assert news == [Post(**post) for post in NEWS]
    edited = json.dumps(file, indent="\t", sort_keys=True, ensure_ascii=False)
    assert read(edited.replace("\n", "\r\n").encode("utf-8-sig")) == plain
    assert read(json.dumps(file).replace('"logs": {"', '"\\u006cogs": {"').encode()) == plain
    assert "UTF-8" in refusal(edited.encode("utf-16"))


@pytest.mark.parametrize("word", ['"at": "2030', '"backdrop": null\n}'])
def test_damage_inside_an_entry_or_after_it_is_told_by_its_place_in_the_file(file, word):
    damaged = json.dumps(file, indent=1).replace(word, "?" + word)
    with pytest.raises(json.JSONDecodeError) as error:
        json.loads(damaged)
    assert f"line {error.value.lineno}, column {error.value.colno}" in refusal(damaged.encode())


def test_what_is_too_long_is_refused_unparsed(monkeypatch):
    monkeypatch.setattr(outline, "LONGEST_PIECE", 10)
    monkeypatch.setattr(outline, "FILE", replace(outline.FILE, most_values=10))
    assert "is over" in refusal(b'{"campaign": "long"}')
    assert "not a campaign" in refusal(b"a long video")
    assert "not a campaign" in refusal(b"{" + b"[]" * 10)
