import asyncio
from io import BytesIO

import pytest
from pypdf import PdfReader

from club.context import Actor
from club.trial.armlists import add_samples
from templates.attachments import attachment
from templates.notices import notice_html

API = "/api/armlists"
ROCKET = {"name": "Hammer", "weapon": "rocket", "upgrades": {"hp": 3, "arm": 3, "dmg": 2, "sp": 2}}
FIST = {"name": "Fist", "mechs": [ROCKET] * 3}


def text_of(pdf):
    return PdfReader(BytesIO(pdf)).pages[0].extract_text()


@pytest.fixture
def red(caller):
    return caller(7, "Red")


@pytest.fixture
async def fist(red):
    return f"{API}/{(await red.post(API, FIST))['id']}"


async def test_m2_m10_a_saved_list_shows_its_final_stats(red, fist):
    saved = await red.get(fist)
    assert (saved["legal"], saved["faults"], saved["warnings"]) == (True, [], [])
    assert saved["mechs"][0]["stats"] == {"hp": 4, "arm": 3, "dmg": 4, "sp": 3}


async def test_m1_m3_a_draft_that_breaks_the_rules_is_kept_and_says_why(red):
    draft = await red.post(API, {"mechs": [{"weapon": "laser", "upgrades": {"hp": 11}}]})
    assert await red.get(f"{API}/{draft['id']}") == draft
    assert not draft["legal"]
    assert [fault["message"] for fault in draft["faults"]] == [
        "A side fields 3 to 5 mechs, and this list has 1.",
        "Mech 1 is over budget: 11 of 10.",
    ]


@pytest.mark.parametrize(
    "wrong",
    [
        {"mechs": [ROCKET | {"upgrades": {"hp": -1}}]},
        {"mechs": [ROCKET | {"upgrades": {"hp": 1.5}}]},
        {"mechs": [ROCKET | {"weapon": "plasma"}]},
        {"mechs": [ROCKET] * 21},
        {"mechs": None},
        {"name": "x" * 101},
        {"name": "\ud800"},
        {"budget": "12"},
        {"version": None},
    ],
)
async def test_a_malformed_edit_is_refused_and_loses_nothing(red, fist, wrong):
    before = await red.get(fist)
    await red.put(fist, before | wrong, status=422)
    assert await red.get(fist) == before


async def test_of_two_devices_editing_one_version_only_one_wins(red, fist, http):
    before = await red.get(fist)
    answers = await asyncio.gather(
        *(http.put(fist, json=before | {"name": name}, headers=red.headers) for name in "AB")
    )
    winners = {answer.status: name for answer, name in zip(answers, "AB", strict=True)}
    assert winners.keys() == {200, 409}
    assert (await red.get(fist))["name"] == winners[200]


async def test_a_repeated_write_takes_effect_once(red):
    made = await red.post(API, FIST, key="new")
    assert await red.post(API, FIST, key="new") == made
    path, edit = f"{API}/{made['id']}", made | {"budget": 12}
    assert await red.put(path, edit, key="tap") == await red.put(path, edit, key="tap")
    assert [each["version"] for each in (await red.get(API))["lists"]] == [2]


async def test_m5_a_list_is_secret_from_everyone_but_its_owner(caller, fist):
    blue = caller(8, "Blue")
    assert await blue.get(API) == {"lists": []}
    for method, tails in {
        "GET": ["", "/pdf", "/links"],
        "PUT": [""],
        "POST": ["/copy", "/restore", "/share", "/send"],
        "DELETE": ["", "/share"],
    }.items():
        for tail in tails:
            await blue.call(method, fist + tail, FIST | {"version": 1}, status=404)


async def test_a_copy_is_a_list_of_its_own_and_is_not_shared(red, fist):
    await red.put(fist, FIST | {"name": "x" * 100, "version": 1})
    original = await red.post(f"{fist}/share")
    copy = await red.post(f"{fist}/copy")
    assert (copy["name"], copy["share"]) == ("x" * 93 + " (copy)", None)
    assert copy["mechs"] == original["mechs"]
    assert len((await red.get(API))["lists"]) == 2


async def test_a_deleted_list_is_gone_until_the_deletion_is_undone(red, fist):
    shared = await red.post(f"{fist}/share")
    await red.delete(fist)
    assert await red.get(API) == {"lists": []}
    await red.get(shared["share"], status=404)
    await red.put(fist, shared, status=404)
    assert await red.post(f"{fist}/restore") == shared


async def test_a_share_link_shows_the_current_list_until_it_is_revoked(red, fist, http):
    link = (await red.post(f"{fist}/share"))["share"]
    await red.put(fist, FIST | {"name": "<script>", "version": 1})
    page = await (await http.get(link)).text()
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    await red.delete(f"{fist}/share")
    assert (await red.post(f"{fist}/share"))["share"] != link
    assert [(await http.get(link + tail)).status for tail in ("", "/pdf")] == [404, 404]


async def test_a_signed_link_opens_the_pdf_without_signing_in_for_an_hour(red, fist, http, clock):
    link = (await red.get(f"{fist}/links"))["pdf"]
    answer = await http.get(link)
    assert answer.headers["Content-Disposition"] == "inline; filename*=UTF-8''Fist.pdf"
    assert "Hammer" in text_of(await answer.read())
    assert (await http.get(link.replace("/print/", "/shared/"))).status == 404
    clock.advance(minutes=61)
    assert (await http.get(link)).status == 404


async def test_anyone_can_print_a_blank_sheet(http):
    assert "Пулемёт" in text_of(await (await http.get("/print/armlists/blank/pdf")).read())


async def test_the_pdf_goes_to_the_chat_as_the_list_was_when_asked_for(red, fist, store):
    await red.post(f"{fist}/send", key="once")
    await red.post(f"{fist}/send", key="once")
    await red.delete(fist)
    [posted] = await store.mailboxes.latest(red.id, 10)
    file = await attachment(posted.notice)
    assert notice_html(posted.notice).startswith("<b>Fist</b>")
    assert file.filename == "Fist.pdf"
    assert "Hammer" in text_of(file.data)


async def test_a_blank_sheet_goes_to_the_chat_too(red, store):
    await red.post(f"{API}/blank/send")
    [posted] = await store.mailboxes.latest(red.id, 10)
    assert (await attachment(posted.notice)).filename == "Blank armlist.pdf"


async def test_the_trials_samples_are_legal_and_are_added_once(red, club):
    for _ in range(2):
        await add_samples(club, Actor(red.id, red.name))
    samples = (await red.get(API))["lists"]
    assert [(each["legal"], each["warnings"]) for each in samples] == [(True, [])] * 2
