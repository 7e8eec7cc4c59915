"""C34, C39: special missions on the map."""

import pytest

from club.campaigns.usecases.battles import battle_matches
from club.campaigns.views.secrecy import known_campaign, viewer_of
from tests.harness.battles import ally, answer, battle, order, play, position, publish, where
from tests.harness.levies import roster
from tests.harness.seats import add_seat, claim
from tests.harness.transfer import export, upload
from tests.harness.war import force, rewrite

RED = force("red-a", "0301", "infantry", "infantry", "vehicle", notes="Pikes")
BLUE = force("blue-a", "0303")
CULTISTS = {"name": "Cultists", "models": 10, "points": 2500}
SHRINE = {
    "at": "0302",
    "name": "Shrine",
    "text": "Hold the altar.",
    "reward": "Relic",
    "secrets": {"attackers": "Take the priest.", "garrison": "Stall them."},
    "garrison": {"name": "Cult", "player": 4, "typed": [CULTISTS]},
}


async def place(war, status=200, **changes):
    await war.master.post(f"{war.map}/missions", SHRINE | changes, status=status)


async def enter(war, **paths):
    await play(war, **paths or {"red": ["0302"]})
    [fight] = (await position(war)).battles
    war.battle = f"{war.map}/battles/{fight.id}"
    war.result = f"{war.battle}/result"


async def settle(war, **result):
    await war.master.post(f"{war.result}/ruling", result)
    return await position(war)


async def said(player, war):
    return " ".join(line["text"] for line in (await player.get(war.map))["report"])


async def brief(player, war):
    return " ".join(rule["text"] for rule in (await player.get(war.battle))["rules"])


@pytest.fixture
async def war(new_war):
    return await new_war(RED, BLUE)


async def test_a_garrison_that_a_seat_plays_goes_to_whoever_claims_it(war, caller):
    seat, ivan = await add_seat(war, "Vanya"), caller(20, "Ivan")
    await place(war, garrison=SHRINE["garrison"] | {"player": seat["id"]})
    await enter(war)
    await claim(ivan, seat)
    assert "Stall them." in await brief(ivan, war)


async def test_it_is_fought_from_the_brief_to_the_reward_and_a_rollback_takes_that_back(war):
    await place(war, hidden=True)
    await enter(war)
    ours, theirs = await brief(war.red, war), await brief(war.green, war)
    assert "Hold the altar." in ours and "Take the priest." in ours and "Stall" not in ours
    assert "“Cult”" in (await war.told(war.red, "turn_report"))[0]
    assert "“Cult”" in await said(war.red, war)
    assert "Cult" not in str(await war.notices(3)) + await said(war.blue, war)
    assert "Stall them." in theirs and "priest" not in theirs
    assert "Stall them." in (await war.told(war.green, "brief"))[0]
    assert "results" in (await war.green.get(war.url))["me"]["owes"]
    known = (await war.green.get(war.map))["known"]
    assert (known["missions"], known["contacts"], known["battles"]) == ({}, [], [])
    await war.blue.get(war.battle, status=404)

    date = (await war.red.get(f"{war.battle}/fixture"))["picks"][0]
    for player in war.red, war.green:
        await player.put(f"{war.battle}/date", {"at": date})
    assert (await war.red.get(f"{war.battle}/fixture"))["date"] == date

    await war.red.put(war.result, {"winners": ["red"]})
    await answer(war.red, war.result)
    assert (await position(war)).found == {}
    await answer(war.green, war.result)
    after = await position(war)
    assert (after.missions, after.battles, after.flags["0302"]) == ({}, (), "red")
    assert [find.name for find in after.found["red"]] == ["Relic"]
    assert "has the reward: Relic" in await said(war.red, war)
    assert "“Cult” has left hex 0302: Cultists (10)" in await said(war.master, war)
    assert "lost the battle" in (await war.told(war.green, "map_changed"))[-1]

    await war.master.post(f"{war.map}/rollback", {"turn": 1})
    after = await position(war)
    assert (after.found, after.missions["0302"].entered_by) == ({}, ())


async def test_an_amended_result_grants_nothing_and_the_garrisons_losses_last(war):
    await place(war)
    await enter(war)
    [cultists] = (await position(war)).garrison("0302").units
    await war.red.put(war.result, {"winners": ["red"]})
    for senseless in {"winners": ["red", "garrison"]}, {"withdrawn": ["garrison-0302"]}:
        await war.green.put(war.result, senseless, status=422)
    await war.green.put(war.result, {"winners": ["garrison"], "lost": {cultists.id: 4}})
    await answer(war.red, war.result)
    assert (await where(war))["red-a"] == "0301"
    await enter(war)
    garrison = {"kept": [cultists.id], "player": 3}
    await war.master.put(f"{war.map}/missions", SHRINE | {"garrison": garrison})
    after = await position(war)
    assert (after.found, after.garrison("0302").units[0].alive) == ({}, 6)
    assert await war.told(war.blue, "brief")
    await war.green.get(war.battle, status=404)


async def test_the_pick_and_the_losses_follow_the_limits(war):
    await place(war, limits={"points": 500, "units": 1, "barred": ["vehicle"]})
    await enter(war)
    [pick] = (await war.red.get(war.battle))["options"]["picks"]
    assert (pick["limit"], pick["most_units"], len(pick["units"])) == (500, 1, 2)
    assert (pick["units"][0]["models"], pick["units"][0]["wargear"]) == (1, "Pikes")
    assert (await war.green.get(war.battle))["options"]["picks"] == []
    for units in ["red-a-0", "red-a-1"], ["red-a-2"]:
        await war.red.put(f"{war.battle}/pick", {"units": units}, status=422)
    await war.red.put(f"{war.battle}/pick", {"units": ["red-a-0"]})
    for unit in "red-a-1", "red-a-2":
        await war.red.put(war.result, {"lost": {unit: 1}}, status=422)
    await war.master.put(f"{war.battle}/mission", {"text": "At night."})
    assert "Hold the altar. At night." in await brief(war.red, war)


@pytest.mark.parametrize("named", [None, 1, 2, 3])
async def test_the_judge_plays_the_garrison_in_place_of_its_enemy_or_their_ally(war, named):
    await place(war, garrison=SHRINE["garrison"] | {"player": named})
    await ally(war, "red", "blue")
    await enter(war)
    await war.red.put(war.result, {"winners": ["red"]})
    assert not (await war.blue.get(war.result))["confirms"]
    await war.master.post(f"{war.battle}/table")
    await answer(war.master, war.result)
    assert "red" in (await position(war)).found


async def test_a_master_who_plays_neither_sees_missions_nor_confirms_their_own_result(war):
    await place(war, hidden=True, garrison=SHRINE["garrison"] | {"player": 1})
    await rewrite(war, lambda c: c.with_member(c.person(1).but(faction="red")))
    await war.master.get(f"{war.map}/missions", status=404)
    await place(war, 404)
    assert (await war.master.get(war.map))["known"]["missions"] == {}
    await order(war, "red-a", path=["0302"])
    await war.past_deadline()
    await war.master.post(f"{war.map}/unsealing", {"week": 1})
    await war.master.post(f"{war.map}/turns?eyes=all", {"week": 1})
    result = f"{war.map}/battles/1-0302/result"
    await war.red.put(result, {"winners": ["red"]})
    sheet = await war.master.get(result)
    assert (sheet["awaited"], sheet["confirms"]) == (["garrison"], False)
    assert "the judge decides" in sheet["status"]


async def test_a_hidden_one_changes_nothing_for_a_player_and_an_open_one_is_announced(war):
    async def seen():
        stored = await war.stored()
        urls = war.map, f"{war.map}/story", f"{war.url}/journal", f"{war.map}/forces/red-a/reach"
        streamed = known_campaign(stored, viewer_of(stored, 2))
        return (
            streamed,
            await war.told(war.red, "map_changed"),
            [await war.red.get(u) for u in urls],
        )

    before = await seen()
    await place(war, hidden=True)
    assert await seen() == before
    await place(war, 409)
    await war.master.put(f"{war.map}/missions", SHRINE)
    shown = await war.red.get(war.map)
    assert shown["known"]["missions"]["0302"]["garrison"] == "Cult"
    assert not any(secret in str(shown) for secret in ("priest", "Stall", "Cultists"))
    assert "special mission in hex 0302" in (await war.told(war.red, "map_changed"))[0]


async def test_it_stops_a_column_but_not_spies_or_passing_flyers(new_war):
    others = force("blue-a", "0301", spy=True), force("green-a", "0303", "flyer")
    war = await new_war(force("red-a", "0202", "vehicle"), *others)
    await place(war, hidden=True)
    await order(war, "red-a", path=["0302", "0402"], mode="march")
    await enter(war, blue=["0302"], green=["0302", "0301"])
    [fight] = (await position(war)).battles
    assert (fight.forces, fight.ambushed) == (("red-a",), ("red-a",))
    assert await where(war) == {"red-a": "0302", "blue-a": "0302", "green-a": "0301"}
    assert (await war.blue.get(war.map))["known"]["missions"] == {}


@pytest.mark.parametrize("garrison", [SHRINE["garrison"], {}])
async def test_two_factions_that_enter_together_fight_for_it(war, garrison):
    await place(war, garrison=garrison, secrets={"attackers": "Run.", "factions": {"red": "Dig."}})
    await enter(war, red=["0302"], blue=["0302"])
    assert "Dig." in await brief(war.red, war) and "Dig." not in await brief(war.blue, war)
    assert list((await settle(war, winners=["blue"])).found) == ["blue"]


async def test_allies_win_one_reward(war):
    await place(war)
    await ally(war, "red", "blue")
    await enter(war, red=["0302"], blue=["0302"])
    assert list((await settle(war, winners=["blue"])).found) == ["red"]


async def test_with_nobody_to_fight_the_first_to_arrive_completes_it(war):
    await place(war, garrison={})
    await play(war, red=["0302"])
    after = await position(war)
    assert (after.battles, after.missions, list(after.found)) == ((), {}, ["red"])
    assert "Take the priest." in await said(war.red, war)
    await war.master.put(f"{war.map}/missions", SHRINE, status=404)


async def test_a_force_that_stood_there_may_leave_or_else_meets_it_in_the_turn(war):
    for hex in "0301", "0303":
        await place(war, at=hex)
    await enter(war, red=["0302"])
    assert (await position(war)).locked() == {"blue-a"}
    await war.master.delete(f"{war.map}/missions/0303")
    assert (await position(war)).battles == ()


@pytest.mark.parametrize("hidden", [True, False])
async def test_a_retreat_walks_into_a_hidden_one_and_is_cut_off_by_an_open_one(new_war, hidden):
    both = RED.but(at="0303", came_from="0302"), BLUE
    war = await new_war(*both, battles=[battle(*both, defenders=[BLUE.id])])
    await place(war, hidden=hidden)
    result = f"{war.map}/battles/1-0303/result"
    await war.red.put(result, {"winners": ["blue"]})
    assert "Shrine" not in str(await war.red.get(result))
    await answer(war.blue, result)
    [fight] = (await position(war)).battles
    assert (fight.at, fight.mission) == (("0302", True) if hidden else ("0303", False))


async def test_a_latecomer_fights_what_is_left_of_the_garrison(war):
    await place(war)
    await enter(war)
    await order(war, "blue-a", path=["0302"])
    await publish(war)
    [fight] = (await settle(war, winners=["garrison"])).battles
    assert (fight.forces, fight.mission) == (("blue-a",), True)


async def test_a_campaign_file_keeps_a_mission_in_the_middle_of_its_battle(war):
    await place(war, hidden=True)
    await enter(war)
    moved = await upload(war.master, await export(war))
    missions = await war.master.get(f"/api/campaigns/{moved['id']}/map/missions")
    assert missions["missions"] == (await war.master.get(f"{war.map}/missions"))["missions"]


async def test_a_garrison_from_a_roster_is_on_the_scoreboard_of_a_master_who_plays_it(war):
    picks = [{"roster": await roster(war.master), "unit": 0}]
    await place(war, garrison={"picks": picks})
    await enter(war)
    [unit] = (await position(war)).garrison("0302").units
    theirs, ours = [str(await p.get(f"{war.battle}/scoreboard")) for p in (war.master, war.red)]
    assert unit.id in theirs and "Stall them." in theirs and "Stall them." not in ours


async def test_the_picture_shows_an_open_one_and_not_a_hidden_one(war):
    async def picture():
        async with war.red.http.get(f"{war.map}/picture", headers=war.red.headers) as reply:
            return await reply.read()

    bare = await picture()
    await place(war, hidden=True)
    assert await picture() == bare
    await place(war, at="0404")
    assert await picture() != bare


async def test_a_force_that_is_kept_out_completes_nothing(new_war):
    war = await new_war(force("red-a", "0301", "vehicle"), BLUE)
    await place(war, garrison={}, limits={"barred": ["vehicle"]})
    await play(war, red=["0302"])
    assert (await position(war)).found == {}
    assert "lets in none of the units" in await said(war.red, war)
    await enter(war, blue=["0302"])
    await war.red.put(war.result, {"winners": ["red"]}, status=422)


async def test_units_that_are_kept_out_win_nothing_once_the_others_have_fallen(war):
    await place(war, limits={"barred": ["vehicle"]})
    await enter(war)
    fallen = {"red-a-0": 1, "red-a-1": 1}
    await war.red.put(war.result, {"winners": ["red"], "lost": fallen}, status=422)
    await war.red.put(war.result, {"winners": ["garrison"], "lost": fallen})


@pytest.mark.parametrize("hidden", [True, False])
async def test_others_read_that_an_open_one_is_gone_but_not_who_won_it(war, hidden):
    await place(war, hidden=hidden)
    await enter(war)
    await settle(war, winners=["red"])
    told = await said(war.blue, war)
    assert ("“Shrine” in hex 0302 is off the map" in told) is not hidden
    assert "Red" not in told


async def test_the_master_is_warned_of_those_that_a_rollback_would_take_away(war):
    await place(war, at="0404", name="Old")
    await publish(war)
    await place(war, hidden=True)
    losses = (await war.master.get(f"{war.map}/rollback"))["losses"]
    assert "The special missions put on the map since: Shrine." in losses


async def test_the_deputy_plays_the_garrison_against_the_masters_side(war):
    await place(war, garrison=SHRINE["garrison"] | {"player": None})
    await enter(war)
    await rewrite(war, lambda c: c.with_member(c.person(1).but(faction="red")).but(deputy=3))
    assert "Stall them." in await brief(war.blue, war)
    assert "Stall them." not in await brief(war.master, war)
    await war.red.put(war.result, {"winners": ["red"]})
    await answer(war.blue, war.result)
    assert "red" in (await position(war)).found


@pytest.mark.parametrize("player", ["green", "master"])
async def test_a_garrison_can_win_a_mech_match(war, player):
    garrison = getattr(war, player)
    await place(war, garrison=SHRINE["garrison"] | {"player": garrison.id})
    await enter(war)
    await war.master.post(f"{war.battle}/match", {})
    id = (await garrison.get(f"{war.battle}/fixture"))["skirmish"]["match"]
    for each in garrison, war.red:
        await each.put(f"/api/matches/{id}/list", {"armlist": {"mechs": [{"weapon": "laser"}] * 3}})
    await war.red.post(f"/api/matches/{id}/moves", {"move": {"kind": "concede"}})
    await garrison.post(f"/api/matches/{id}/close")
    await battle_matches.hand_over(war.club, id)
    for each in garrison, war.red:
        await answer(each, war.result)
    assert (await where(war))["red-a"] == "0301"


async def test_nobodys_own_data_has_a_hidden_one_that_they_have_not_met(war):
    await place(war, hidden=True)
    await enter(war)
    for player, secret in (war.blue, "Shrine"), (war.red, "Stall"), (war.green, "priest"):
        text = str(await player.get("/api/me/export"))
        assert war.id in text and secret not in text
