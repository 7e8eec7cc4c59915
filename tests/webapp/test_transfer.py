"""A campaign goes to another server as one file."""

import json
import re
from pathlib import Path

import pytest
from pydantic_core import to_jsonable_python

import club as club_package
from club.campaigns.engine import commit
from club.campaigns.model import draft
from club.campaigns.model.campaign import Autopilot, Campaign, Group
from club.campaigns.model.journal import JournalEntry
from club.campaigns.model.notices.membership import PlayerRemoved
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.transfer.file import LOCAL_LOGS, LOGS
from club.campaigns.usecases.transfer.reader import read_campaign
from club.context import Club
from rules.campaign.claims import Claim
from rules.campaign.results import Result
from rules.words import Refusal
from store.connection import connect
from templates.languages import explain, voice
from tests.harness.battles import play
from tests.harness.club import Caller
from tests.harness.pictures import picture
from tests.harness.transfer import export, upload
from tests.harness.war import force, rewrite
from webapp.app import make_app

PICTURE = picture()


@pytest.fixture
async def elsewhere(aiohttp_client, redis_url, clock, site):
    """Another server, with a store of its own."""
    async with connect(redis_url, prefix="elsewhere:") as store:
        club = Club(store, clock, voice)
        http = await aiohttp_client(make_app(club, site))
        yield club, lambda id: Caller(http, clock, id, f"Player {id}")
        await http.close()


@pytest.fixture
async def war(new_war):
    forces = force("red-a", "0404"), force("blue-a", "0802"), force("green-a", "0101")
    war = await new_war(*forces, force("blue-b", "0101"))
    await play(war, red=["0504"])
    await war.red.put(f"{war.map}/forces/red-a/order", {"path": ["0604"], "action": "search"})
    return war


async def test_a_campaign_plays_on_elsewhere_with_the_same_dice(war, elsewhere, clock):
    club, caller = elsewhere
    await upload(war.master, PICTURE, f"{war.map}/backdrop")
    await rewrite(war, lambda campaign: campaign.but(group=Group(chat=-100777), deputy=3))
    await rewrite(war, lambda campaign: campaign.but(autopilot=Autopilot(closes_early=True)))
    old, data = await war.stored(), await export(war)
    assert not re.search(f"{war.invite[:32]}|{war.id}|100777", data.decode())
    story, chapter = [await war.red.get(f"{war.map}/story{turn}") for turn in ("", "/1")]
    news = await war.red.get(f"{war.url}/news")

    clock.advance(weeks=3)
    master, red = caller(50), caller(2)
    made = await upload(master, data)
    url, new = f"/api/campaigns/{made['id']}", await club.store.load(Campaign, made["id"])
    assert (made["role"], made["players"], made["week"], made["closed"]) == ("master", [], 2, False)
    assert new.week.deadline > clock.now
    assert (new.war, new.group, new.deputy, new.autopilot) == (old.war, None, None, Autopilot())
    assert draft.draft_turn(new) == draft.draft_turn(old)
    assert any(event.dice for event in draft.draft_turn(new).events)
    assert await master.get(f"{url}/map/backdrop") == PICTURE

    await red.get(url, status=404)
    assert (await red.post(f"/api/invites/{made['invite']}"))["me"]["faction"] == "red"
    assert (await red.get(f"{url}/map"))["commands"] == ["red-a"]
    assert await red.get(f"{url}/map/story") == story
    assert await red.get(f"{url}/map/story/1") == chapter
    assert await red.get(f"{url}/news") == news
    assert (await caller(60).post(f"/api/invites/{made['invite']}"))["me"]["faction"] is None

    clock.now = new.week.deadline
    await master.post(f"{url}/map/turns", {"week": 2})
    assert (await club.store.load(Campaign, new.id)).war.position == draft.draft_turn(old).after
    await commit.commit(
        club, new.id, lambda step: step.tell(3, PlayerRemoved()), lambda saved: saved
    )
    for stranger in (1, 3, 4, -100777):
        assert not await club.store.mailboxes.unsent(stranger)
    assert re.search("Exported.*Imported", str(await club.store.log(new, "journal", JournalEntry)))


async def test_a_rollback_and_a_reported_result_survive_the_move(war, elsewhere):
    club, caller = elsewhere
    await play(war)
    await war.master.post(f"{war.map}/rollback", {"turn": 2})
    await war.master.post(f"{war.map}/turns", {"week": 2})
    [battle] = (await war.stored()).war.position.battles
    claim = Claim(result=Result(winners=("green",)), at=war.clock.now, agreed=("green",))
    await rewrite(war, lambda campaign: campaign.with_war(claims={battle.id: claim}))
    master = caller(50)
    id = (await upload(master, await export(war)))["id"]
    assert (await club.store.load(Campaign, id)).war == (await war.stored()).war
    for part in ("news", "map/story", "map/story/2"):
        here = await war.master.get(f"{war.url}/{part}")
        assert await master.get(f"/api/campaigns/{id}/{part}") == here
    assert len(here["news"]) == 1
    await master.post(f"/api/campaigns/{id}/map/rollback", {"turn": 2}, status=409)


async def test_a_paper_campaign_keeps_its_moves_from_a_master_who_plays(season):  # C37
    await season.red.put(f"{season.url}/move", {"text": "To the bridge"})
    await season.red.post(f"{season.url}/export", status=404)
    await season.join(season.master)
    await season.master.post(f"{season.url}/export", status=409)
    await season.past_deadline()
    campaign = read_campaign(await export(season)).campaign
    assert campaign.week.sheets[2].move.text == "To the bridge"


async def test_a_link_ends_with_its_ten_minutes_or_when_a_rival_master_can_order_again(war):
    await war.join(war.master)
    await war.master.put(f"{war.url}/players/1/faction", {"faction": "red"})
    await rewrite(war, lambda campaign: campaign.with_week(unsealed={}))  # As a week begins.
    await war.master.post(f"{war.url}/export", status=409)
    await war.past_deadline()
    await war.master.post(f"{war.map}/unsealing", {"week": 2})
    link = (await war.master.post(f"{war.url}/export"))["link"]
    await war.master.get(link)
    await war.master.post(f"{war.map}/turns?eyes=all", {"week": 2})
    await war.master.get(link, status=409)
    war.clock.advance(minutes=11)
    await war.master.get(link, status=404)


async def test_an_ended_campaign_moves_and_is_taken_up_again(war, elsewhere, clock):
    _, caller = elsewhere
    await war.master.post(f"{war.url}/ending", {"text": "Peace"})
    story, data = await war.master.get(f"{war.map}/story"), await export(war)
    clock.advance(weeks=30)
    master = caller(50)
    made = await upload(master, data)
    url = f"/api/campaigns/{made['id']}"
    assert made["stage"] == "ended"
    assert await master.get(f"{url}/map/story") == story
    assert (await master.delete(f"{url}/ending"))["stage"] == "playing"


async def test_a_player_who_imports_has_seen_everything_and_pays_for_it(war, elsewhere):  # C37
    _, caller = elsewhere
    red = caller(2)
    made = await upload(red, await export(war))
    await red.post(f"/api/invites/{made['invite']}")
    order = f"/api/campaigns/{made['id']}/map/forces/red-a/order"
    assert (await red.put(order, {"path": []}, status=409))["error"]["code"] == "orders_locked"


async def test_a_refused_file_stores_nothing(elsewhere):
    club, caller = elsewhere
    refusal = await upload(caller(50), b'{"format": "adjutant-campaign", "vers', status=422)
    assert "cut short" in refusal["error"]["message"]
    headers = caller(50).headers | {"Content-Length": str(257 * 1024 * 1024)}
    async with caller(50).http.post("/api/campaign-files", headers=headers) as response:
        assert response.status == 413
        assert "256" in (await response.json())["error"]["message"]
    assert await campaigns.campaigns_of(club, 50) == []


WAR, WHAT = "campaign.war", "logs.journal.0.what"
POST = {"text": "News", "at": "2030-01-07T09:00:00Z", "week": 1}
QUESTION = {"id": "0" * 16, "player": 2, "posts": [POST]}
CANCEL = {"id": "edit", "change": {"kind": "cancel", "force": "red-a"}}
FAULTS = [
    ("format", "adjutant-map", "not a campaign"),
    ("version", 99, "newer Adjutant"),
    (f"{WAR}.position.forces", [force(f"red-{n}", "0202") for n in range(251)], "250 forces"),
    (f"{WAR}.position.forces.0", force("red-host", "0202", *["bike"] * 501), "500 units"),
    (f"{WAR}.levies.2", {"forces": [force("red-new", "0202", *["bike"] * 201)]}, "200 units"),
    (f"{WAR}.levies.2", {"remark": "x" * 1001}, "1000 characters"),
    (f"{WAR}.briefings.red", "x" * 20_001, "20000 characters"),
    (f"{WAR}.arrangements.1-0101", {"mission": "x" * 2001}, "2000 characters"),
    (f"{WAR}.revision.edits", [CANCEL] * 101, "100 edits"),
    ("campaign.week.sheets.2", {"name": "Red", "answers": [POST] * 31}, "30 answers"),
    ("campaign.questions", [QUESTION] * 31, "30 questions"),
    ("campaign.questions", [QUESTION | {"posts": [POST | {"text": "x" * 3001}]}], "3000 char"),
    ("logs.news", [POST] * 5003, "5000 pieces"),
    ("logs.spells", [], "logs.spells"),
    ("campaign.nmae", "Siege", "campaign.nmae"),
    ("campaign.name", " ", "campaign.name"),
    ("campaign.language", "../ru", "campaign.language"),
    ("campaign.week.number", "2", "campaign.week.number"),
    ("campaign.week.number", 5, "its week is 5"),
    ("campaign.week.deadline", "2030-01-16T20:59:00", "campaign.week.deadline"),
    ("campaign.paused_until", "9999-12-31T00:00:00Z", "campaign.paused_until"),
    ("campaign.ended_at", "2030-01-16T20:59:00Z", "is over and that it goes on"),
    ("campaign.factions.0.colour", "url(x)", "factions.0.colour"),
    ("campaign.awaited.2.faction", "pink", "“pink”"),
    (f"{WAR}.position.forces.0.faction", "pink", "“pink”"),
    (f"{WAR}.position.flags.0303", "pink", "“pink”"),
    (f"{WAR}.position.forces.0.at", "5050", "5050 is off the map"),
    (f"{WAR}.position.forces.0.id", "../../leave", "forces.0.id"),
    (f"{WAR}.position.forces.0.id", "red-a", "“red-a” twice"),
    (f"{WAR}.position.forces.0.units.0.lost", 1, "lost all its models"),
    (f"{WAR}.position.battles.0.defenders", ["nobody"], "battle in hex 0101"),
    (f"{WAR}.orders.ghost", {"force": "ghost"}, "“ghost”"),
    (f"{WAR}.played.1", 7, "Turn 1 is missing"),
    (f"{WAR}.played.1", -1, "Turn 1 is missing"),
    (f"{WAR}.logged", 0, "not as long"),
    (f"{WAR}.backdrop", "lost", "picture"),
    (f"{WAR}.events.0.why", {"message": "{gone}"}, "events.0.why"),
    ("logs.turns.0.after.forces.0.at", "5050", "5050 is off the map"),
    ("logs.tallies.0.holdings.red.fielded", float("nan"), "fielded"),
    *(
        (WHAT, {"message": message, "facts": {"a": "x", "0": "x"}}, "cannot be put into words")
        for message in ("{a.__class__}", "{a[0]}", "{a:>999999999}", "{a!r}", "{}", "{0}", "{", "")
    ),
    (WHAT, {"message": "{a}" * 300, "facts": {"a": "x"}}, "cannot be put into words"),
]


async def test_a_file_at_odds_with_itself_is_refused_with_the_cause(war):
    data = await export(war)
    for path, value, cause in FAULTS:
        fields = part = json.loads(data)
        *way, last = path.split(".")
        for name in way:
            part = part[int(name) if isinstance(part, list) else name]
        part[int(last) if isinstance(part, list) else last] = value
        with pytest.raises(Refusal) as refused:
            read_campaign(json.dumps(fields, default=to_jsonable_python).encode())
        assert cause in explain("en", refused.value), path


async def test_a_campaign_that_the_master_has_corrected_can_be_imported(war):
    moved = {"kind": "force", "force": "red-a", "at": "0303"}
    flag = {"kind": "flag", "at": "0504", "faction": "blue"}
    await war.master.post(f"{war.map}/corrections", {"week": 2, "corrections": [moved, flag]})
    assert read_campaign(await export(war)).campaign.war == (await war.stored()).war


async def test_people_and_chats_written_into_a_file_are_not_taken_in(war):
    fields = json.loads(await export(war))
    someone = {"9": {"id": 9, "name": "Stranger"}}
    fields["campaign"] |= {"members": someone, "applicants": someone, "group": {"chat": -5}}
    campaign = read_campaign(json.dumps(fields).encode()).campaign
    assert (campaign.members, campaign.applicants, campaign.group) == ({}, {}, None)


def test_every_log_that_a_campaign_keeps_can_be_imported():
    sources = Path(club_package.__file__).parent.glob("campaigns/**/*.py")
    written = "".join(source.read_text() for source in sources)
    assert set(re.findall(r'\.log\(\s*"(\w+)"', written)) == {*LOGS, *LOCAL_LOGS}
