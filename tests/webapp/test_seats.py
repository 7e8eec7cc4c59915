"""Seats are made by name, and claimed by a link or given by the master."""

import pytest

from tests.harness.levies import back_to_setup, levy_in, roster
from tests.harness.results import make_master_play
from tests.harness.seats import add_seat, claim, seat_for
from tests.harness.transfer import export, upload
from tests.harness.war import force


@pytest.fixture
def ivan(caller):
    return caller(20, "Ivan")


@pytest.fixture
async def war(new_war):
    war = await new_war(force("red-foot", "0202"), force("blue-foot", "0802"))
    war.seat = await seat_for(war, "blue")
    return war


def names(seen):
    return [player["name"] for player in seen["players"]]


async def test_seats_are_made_all_or_none_and_only_the_master_sees_their_links(season):
    url = f"{season.url}/seats"
    await season.master.post(url, {"seats": [{"name": "Ann"}, {"name": "ann "}]}, status=422)
    await season.master.post(url, {"seats": [{"name": "Ann", "faction": "no"}]}, status=404)
    seen = await season.master.post(url, {"seats": [{"name": "Ann"}, {"name": "Boris"}]})
    assert names(seen) == ["Red", "Blue", "Ann", "Boris"]
    ann, boris = (row["invite"] for row in seen["desk"]["rows"][2:])
    assert len({ann, boris, season.invite}) == 3
    assert ann not in str(await season.red.get(season.url))


async def test_a_claim_brings_forces_and_orders_needs_no_approval_and_works_once(war, ivan, caller):
    await war.master.put(f"{war.url}/terms", {"name": "Siege", "approve_joins": True})
    await war.master.put(f"{war.map}/forces/blue-foot/order", {"path": ["0803"]})
    assert (await ivan.get(f"/api/invites/{war.seat['invite']}"))["seat"] == "Blue seat"
    for _ in range(2):
        seen = await claim(ivan, war.seat)
    assert names(seen) == ["Red", "Green", "Ivan"]
    assert (seen["me"]["faction"], seen["me"]["forces"], seen["me"]["ordered"]) == ("blue", 1, 1)
    [told] = await war.told(war.master, "seat_claimed")
    assert "Ivan has claimed the seat of Blue seat" in told
    [welcome] = await war.told(ivan)
    assert [line.split(":")[0] for line in welcome.splitlines()[2:]] == [
        f"<b>{word}" for word in ("What", "When", "How")
    ]
    await claim(caller(21, "Second"), war.seat, status=409)
    await ivan.post(f"{war.url}/leave")
    await claim(ivan, war.seat, status=409)
    assert not await war.notices(war.seat["id"])


async def test_a_link_is_not_spent_by_the_master_a_rival_or_a_teammate(war, ivan):  # C37
    teammate = await add_seat(war, "Red seat", "red")
    await war.green.post(f"{war.url}/leave")
    for person, seat in [(war.master, war.seat), (war.red, war.seat), (war.green, war.seat)]:
        await claim(person, seat, status=409)
    await claim(war.red, teammate, status=409)
    await claim(ivan, war.seat)
    await claim(ivan, teammate, status=409)


async def test_a_link_dies_when_it_is_replaced_or_its_seat_removed(war, ivan):
    seen = await war.master.post(f"{war.url}/seats/{war.seat['id']}/invite")
    await claim(ivan, war.seat, status=404)
    left = await war.master.delete(f"{war.url}/players/{war.seat['id']}")
    await claim(ivan, seen["desk"]["rows"][-1], status=404)
    assert [each["name"] for each in left["desk"]["vacancies"]] == ["Blue seat"]
    assert (await add_seat(war, "Blue seat"))["id"] != war.seat["id"]


async def test_the_master_renames_a_seat_and_gives_it_to_a_newcomer(war, ivan):
    seat = war.seat["id"]
    await war.master.put(f"{war.url}/seats/{seat}", {"name": "Red"}, status=422)
    await war.master.put(f"{war.url}/seats/2", {"name": "Vanya"}, status=404)
    assert "Vanya" in names(await war.master.put(f"{war.url}/seats/{seat}", {"name": "Vanya"}))
    for role in ("deputy", "master"):
        await war.master.put(f"{war.url}/{role}", {"player": seat}, status=422)
    await war.join(ivan)
    assert "If one of the seats is theirs" in (await war.told(war.master))[-1]
    await war.master.post(f"{war.url}/players/{seat}/replacement", {"heir": ivan.id})
    assert (await ivan.get(war.map))["commands"] == ["blue-foot"]


async def test_a_master_who_takes_a_rivals_seat_has_seen_two_sides(war):  # C37
    await make_master_play(war, "green")
    seen = await war.master.post(f"{war.url}/players/{war.seat['id']}/replacement", {"heir": 1})
    assert (seen["me"]["faction"], seen["me"]["locked"]) == ("blue", True)


async def test_a_claim_brings_starting_forces(war, ivan):
    await back_to_setup(war)
    picks = [{"roster": await roster(war.master), "unit": 0}]
    await war.master.post(f"{war.map}/levies/{war.seat['id']}/units", {"picks": picks})
    await claim(ivan, war.seat)
    assert [each["player"] for each in levy_in(await ivan.get(war.map), ivan)["forces"]] == [20]


async def test_a_claim_brings_what_the_seat_left_in_another_faction(war, ivan):
    await back_to_setup(war)
    picks = [{"roster": await roster(war.master), "unit": 0}]
    await war.master.post(f"{war.map}/levies/{war.seat['id']}/units", {"picks": picks})
    await war.master.put(f"{war.url}/players/{war.seat['id']}/faction", {"faction": "green"})
    await claim(ivan, war.seat)
    await war.master.put(f"{war.url}/players/{ivan.id}/faction", {"faction": "blue"})
    assert [each["player"] for each in levy_in(await ivan.get(war.map), ivan)["forces"]] == [20]


async def test_a_rollback_to_before_the_claim_leaves_the_seat_claimed(war, ivan):
    await war.master.post(f"{war.url}/players/{war.seat['id']}/answers", {"text": "Mud"})
    await war.past_deadline()
    await war.master.post(f"{war.url}/weeks")
    await claim(ivan, war.seat)
    await war.master.post(f"{war.map}/rollback", {"turn": 1})
    seen = await ivan.get(war.url)
    assert (seen["week"], seen["me"]["forces"]) == (1, 1)
    assert [answer["text"] for answer in seen["me"]["sheet"]["answers"]] == ["Mud"]
    assert not (await war.master.get(war.url))["desk"]["vacancies"]


async def test_paper_weeks_go_to_the_player_and_are_deleted_with_their_data(season, ivan):
    seat = await add_seat(season, "Vanya")
    await season.master.put(f"{season.url}/seats/{seat['id']}/sheet", {"text": "North"})
    await season.past_deadline()
    await season.master.post(f"{season.url}/weeks")
    await claim(ivan, seat)
    [week] = (await ivan.get(f"{season.url}/weeks"))["weeks"]
    assert [sheet["move"]["text"] for sheet in week["sheets"]] == ["North"]
    await ivan.delete("/api/me")
    file = (await export(season)).decode()
    assert not [word for word in ("North", "Vanya", "Ivan") if word in file]


async def test_seats_survive_a_hand_over_and_an_import_with_new_links(war, ivan, caller):
    file = await export(war)
    assert war.seat["invite"][:32].encode() not in file
    [row] = (await upload(war.master, file))["desk"]["rows"]
    assert row["name"] == "Blue seat" and row["invite"][:32] != war.seat["invite"][:32]
    assert (await claim(caller(21, "There"), row))["me"]["forces"] == 1
    await war.master.put(f"{war.url}/master", {"player": war.green.id})
    assert (await claim(ivan, war.seat))["me"]["forces"] == 1
