import json
from importlib.resources import files

import pytest

from club.campaigns.usecases.people.factions import EMBLEMS
from tests.harness.levies import UNITS, back_to_setup, levy, levy_in, roster
from tests.harness.war import FLAGS, force, rewrite


@pytest.fixture
async def war(new_war):
    return await back_to_setup(await new_war(flags=FLAGS | {"0303": "red", "0502": "red"}))


def of(war, player):
    return f"{war.map}/levies/{player.id}"


def code(refused):
    return refused["error"]["code"]


async def approved(war, *players):
    for player in players:
        await levy(war, player, 0)
        await player.post(f"{of(war, player)}/submission")
        await war.master.post(f"{of(war, player)}/approval")


async def enlisted(war, person, faction):
    await war.join(person)
    await war.master.put(f"{war.url}/players/{person.id}/faction", {"faction": faction})
    return person


async def test_forces_are_formed_regrouped_and_posted(war):
    mine = of(war, war.red)
    (first,) = levy_in(await levy(war, war.red, 0, 0, 2), war.red)["forces"]
    guards, _, agent = (unit["id"] for unit in first["units"])
    await war.red.put(f"{mine}/units/{agent}", {"force": None})
    await war.red.delete(f"{mine}/units/{guards}")
    for hex in ("0802", "0101", "0502"):  # The enemy's, nobody's, and a mountain.
        refused = await war.red.put(f"{mine}/forces/{first['id']}", {"at": hex}, status=422)
        assert code(refused) == "not_a_post"
    seen = await war.red.put(f"{mine}/forces/{first['id']}", {"at": "0303", "name": "Van"})
    assert [
        (each["name"], each["at"], [unit["name"] for unit in each["units"]])
        for each in levy_in(seen, war.red)["forces"]
    ] == [("Van", "0303", ["Guards"]), ("", "0202", ["Agent"])]
    seen = await war.red.put(f"{mine}/units/{agent}", {"force": first["id"]})
    assert len(levy_in(seen, war.red)["forces"]) == 1
    assert not levy_in(await war.red.delete(f"{mine}/forces/{first['id']}"), war.red)["forces"]


@pytest.mark.parametrize(
    ("flaw", "refusal"),
    [
        ({"type": None}, "untyped"),
        ({"dedicated": [{"name": "Truck"}]}, "untyped"),
        ({"allied": True}, "allied_detachment"),
        ({"points": -5}, "negative_points"),
        ({"points": 1001}, "over_upkeep"),
    ],
)
async def test_a_unit_that_cannot_take_the_field_is_refused(war, flaw, refusal):
    assert code(await levy(war, war.red, 0, units=[UNITS[0] | flaw], status=422)) == refusal


async def test_units_come_only_from_ones_own_roster_as_it_was_seen(war):
    own, path = await roster(war.red), f"{of(war, war.red)}/units"
    await war.red.post(path, {"picks": [{"roster": await roster(war.blue), "unit": 0}]}, status=404)
    for pick in ({"unit": 3}, {"unit": 0, "version": 7}):
        await war.red.post(path, {"picks": [{"roster": own} | pick]}, status=409)


async def test_teammates_share_the_upkeep_until_one_is_moved(war, caller):
    mate = await enlisted(war, caller(5, "Mate"), "red")
    await levy(war, mate, 0, 1)
    assert code(await levy(war, war.red, 1, status=422)) == "over_upkeep"
    await war.master.put(f"{war.url}/players/5/faction", {"faction": "blue"})
    await levy(war, war.red, 1)
    assert not levy_in(await mate.get(war.map), mate)["forces"]


async def test_the_master_returns_forces_and_then_approves_them(war):
    mine = of(war, war.red)
    await war.red.post(f"{mine}/submission", status=422)
    await levy(war, war.red, 2)
    for _ in range(2):
        await war.red.post(f"{mine}/submission")
    assert len(await war.told(war.master, "levy_submitted")) == 1
    await levy(war, war.red, 0, status=409)
    await war.red.post(f"{mine}/approval", status=404)
    await war.master.post(f"{mine}/return", {"remark": "No <spies>"})
    assert "No &lt;spies&gt;" in (await war.told(war.red, "levy_returned"))[0]
    await approved(war, war.red)
    assert "approved" in (await war.told(war.red, "levy_approved"))[0]
    await war.red.delete(f"{mine}/submission", status=409)


async def test_an_enemy_learns_nothing_of_a_briefing_or_a_levy(war):
    before = await war.blue.get(war.map)
    await war.master.put(f"{war.map}/briefings/red", {"text": "Take the gate", "version": 0})
    await approved(war, war.red)
    assert await war.blue.get(war.map) == before
    await war.blue.get(f"{war.map}/briefings/red", status=404)
    await war.blue.delete(f"{of(war, war.red)}/submission", status=404)
    await war.red.put(f"{war.map}/briefings/red", {"text": "", "version": 1}, status=404)


async def test_play_starts_in_an_open_week_and_each_gets_their_own_briefing(war):
    await war.master.put(f"{war.map}/briefings/red", {"text": "Take the gate", "version": 0})
    await approved(war, war.red)
    refused = await war.master.post(f"{war.map}/start", status=409)
    assert "two factions" in refused["error"]["message"]
    await approved(war, war.blue)
    await levy(war, war.green, 0)
    loose_ends = (await war.master.get(war.map))["readiness"]["loose_ends"]
    assert "No approved forces yet: Green." in loose_ends
    await war.past_deadline()
    await war.red.post(f"{war.map}/start", status=404)
    seen = await war.master.post(f"{war.map}/start")
    assert (seen["stage"], seen["week"], seen["known"]["turn"]) == ("playing", 1, 1)
    assert not seen["closed"]
    assert sorted(each["faction"] for each in seen["known"]["forces"]) == ["blue", "red"]
    (red,), (green,) = [await war.told(each, "war_started") for each in (war.red, war.green)]
    assert "Take the gate" in red and "no forces" not in red
    assert "Take the gate" not in green and "no forces" in green
    await war.master.post(f"{war.map}/start", status=409)


async def test_a_map_redrawn_under_approved_forces_holds_up_the_start(war):
    await approved(war, war.red, war.blue)
    await rewrite(war, lambda campaign: campaign.with_position(flags=FLAGS | {"0202": "blue"}))
    assert "0202" in (await war.master.post(f"{war.map}/start", status=409))["error"]["message"]


async def test_a_latecomer_levies_once_within_what_is_left(new_war, caller):
    war = await new_war(force("red-a", "0202", points=650))
    late = await enlisted(war, caller(5, "Late"), "red")
    await levy(war, late, 1, status=422)
    await approved(war, late)
    assert len((await late.get(war.map))["commands"]) == 1
    for player in (late, war.red):
        assert code(await levy(war, player, 2, status=409)) == "already_levied"


async def test_a_master_who_plays_judges_an_enemy_only_after_the_deadline(new_war):
    war = await new_war(force("blue-a", "0802"))
    await enlisted(war, war.master, "red")
    await levy(war, war.green, 0)
    await war.master.post(f"{of(war, war.green)}/approval", status=404)
    await war.master.put(f"{war.map}/forces/blue-a/units/blue-a-0", {"spy": True}, status=404)
    await war.master.put(f"{war.map}/briefings/blue", {"text": "", "version": 0}, status=404)
    await war.past_deadline()
    await war.master.post(f"{war.map}/unsealing")
    await war.master.post(f"{of(war, war.green)}/approval?eyes=all")


async def test_the_master_amends_the_rules_and_players_read_them(war):
    path = f"{war.map}/rules"
    rules = (await war.red.get(path))["rules"]
    rules["gaits"]["infantry"]["normal"] = 2
    await war.red.put(path, {"rules": rules, "version": 0}, status=404)
    for bad in (
        {"chart": {"hq": {"fewest": 3, "most": 2}}},
        {"checks": {"search": 7}},
        {"checks": {"reserves": [4] * 7}},
    ):
        await war.master.put(path, {"rules": rules | bad, "version": 0}, status=422)
    await war.master.put(path, {"rules": rules, "version": 0})
    await war.master.put(path, {"rules": {}, "version": 0}, status=409)
    assert (await war.red.get(war.map))["rules"] == rules


async def test_the_master_gives_one_unit_a_special_rule(new_war):
    war = await new_war(force("red-a", "0202", "infantry", "bike"))
    path = f"{war.map}/forces/red-a/units/red-a-1"
    await war.red.put(path, {"spy": True}, status=404)
    await war.master.put(path, {"extra_moves": 4}, status=422)
    await war.master.put(path, {"extra_moves": 1})
    seen = await war.master.put(path, {"spy": True})
    units = seen["known"]["forces"][0]["units"]
    assert [(unit["extra_moves"], unit["spy"]) for unit in units] == [(0, False), (1, True)]
    assert "It is a spy" in (await war.told(war.red, "unit_ruled"))[-1]


async def test_a_faction_leaves_the_map_only_before_play(new_war):
    war = await new_war()
    await war.master.put(f"{war.map}/briefings/blue", {"text": "Hold", "version": 0})
    await war.master.put(f"{war.url}/players/3/faction", {"faction": "red"})
    assert code(await war.master.delete(f"{war.url}/factions/blue", status=409)) == "faction_on_map"
    await back_to_setup(war)
    await war.master.delete(f"{war.url}/factions/blue")
    seen = await war.master.get(war.map)
    assert "blue" not in [*seen["known"]["flags"].values(), *seen["homes"], *seen["briefings"]]


async def test_a_faction_bears_an_emblem_that_can_be_drawn(season):
    glyphs = json.loads(files("templates").joinpath("map/glyphs.json").read_text())
    assert tuple(glyphs["emblems"]) == EMBLEMS
    await season.master.post(f"{season.url}/factions", {"name": "A", "emblem": "duck"}, status=422)
    await season.master.post(f"{season.url}/factions", {"name": "A", "emblem": "star"})
    seen = await season.master.post(f"{season.url}/factions", {"name": "B"})
    assert [faction["emblem"] for faction in seen["factions"]] == ["star", "skull"]
