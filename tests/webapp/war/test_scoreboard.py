"""A battle's scoreboard through its routes."""

import asyncio
import json
from contextlib import aclosing

import pytest

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.fielded_profiles import FieldedProfiles
from club.campaigns.model.scoreboards import Scoreboards
from club.campaigns.usecases.battles.scoreboard import Scorer
from club.rosters import key_of
from rules.campaign.rulebook import Rulebook
from rules.campaign.scoreboard import Scoreboard
from rules.rosters.unit import Profile
from store.records import Change
from tests.harness.battles import answer, battle, play, position
from tests.harness.transfer import export, upload
from tests.harness.war import force, rewrite, unit

RED = force("red-a", "0303", *["infantry"] * 5, name="Tactical", models=10, notes="Flamer")
RED = RED.but(came_from="0302")
BLUE = force("blue-a", "0303", "vehicle", "infantry")
BLUE = BLUE.but(units=(BLUE.units[0].but(hull_points=3), BLUE.units[1]))
TURN_2 = {"side": "red", "turn": 2}


@pytest.fixture
def fight(new_war):
    async def begin(*forces, **more):
        war = await new_war(*forces, battles=[battle(*forces, defenders=[forces[-1].id], **more)])
        war.battle = f"{war.map}/battles/1-0303"
        war.board, war.result = f"{war.battle}/scoreboard", f"{war.battle}/result"
        war.reserves = f"{war.board}/reserves"
        return war

    return begin


@pytest.fixture
async def war(fight):
    """Red's five squads of ten are no army. Blue has a tank of three hull points, and one man."""
    return await fight(RED, BLUE)


def side(view, id):
    return next(each for each in view["sides"] if each["id"] == id)


def units(view):
    return {each["id"]: each for one in view["sides"] for each in one["units"]}


def in_reserve(view):
    return [id for id, each in units(view).items() if each["reserve"]]


async def test_it_is_for_the_players_and_the_judge_alone(war, caller):  # C37
    ally = caller(5, "Ally")
    await war.join(ally)
    await rewrite(war, lambda c: c.with_member(c.member(5).but(faction="red")))
    await war.red.post(war.board, {"lost": {"red-a-0": 2}})
    assert units(await war.master.get(war.board))["red-a-0"]["lost"] == 2
    for outsider in (war.green, ally):
        await outsider.get(war.board, status=404)
        await outsider.post(war.board, {"turn": 3}, status=404)
    assert (await ally.get(war.result))["ticked"] == {}


async def test_namesakes_are_numbered_and_a_tick_names_its_maker(war):
    seen = await war.blue.post(war.board, {"lost": {"red-a-1": 3}})
    assert [each["number"] for each in units(seen).values()] == [None, None, 1, 2, 3, 4, 5]
    assert (units(seen)["red-a-1"]["wargear"], units(seen)["red-a-1"]["by"]) == ("Flamer", "Blue")
    [line] = seen["history"]
    assert (line["by"], line["text"]) == ("Blue", "Tactical 2 (Red): models lost 3")


async def test_a_casualty_ticked_on_both_phones_counts_once_and_leaves_the_campaign_alone(war):
    start = await war.red.get(war.board)
    version = (await war.club.store.load(Campaign, war.id)).version
    offline = {"key": start["key"], "seen": start["revision"], "made": 1}
    for player, lost in ((war.red, 3), (war.blue, 3), (war.red, 3), (war.master, 1)):
        seen = await player.post(war.board, offline | {"lost": {"red-a-0": lost}})
    assert (units(seen)["red-a-0"]["lost"], len(seen["history"])) == (3, 1)
    assert (await war.club.store.load(Campaign, war.id)).version == version


async def test_what_does_not_fit_is_cut_down_or_dropped(war):
    late = {"lost": {"red-a-0": 50, "gone": 1}, "points": {"red": -2, "green": 1}, "turn": 99}
    seen = await war.red.post(war.board, late)
    assert (units(seen)["red-a-0"]["lost"], side(seen, "red")["points"]) == (10, 0)
    assert seen["turn"] == 20


async def test_the_other_phone_follows_until_the_battle_is_settled(war):
    async with aclosing(war.blue.events(f"{war.board}/live")) as live:
        assert (await anext(live))["turn"] == 0
        await war.red.post(war.board, {"turn": 1, "active": "red"})
        seen = await anext(live)
        assert (seen["turn"], seen["active"], seen["first"]) == (1, "red", "red")
        await war.master.post(f"{war.result}/ruling", {})
        assert await anext(live, None) is None


async def test_ticks_fill_in_the_result_which_still_needs_confirming(war):  # C5, C35
    seen = await war.red.post(war.board, {"damage": {"blue-a-0": 2}, "lost": {"red-a-0": 4}})
    assert (units(seen)["blue-a-0"]["lost"], units(seen)["blue-a-0"]["damage"]) == (0, 2)
    await war.blue.post(war.board, {"damage": {"blue-a-0": 3}})
    ticked = (await war.red.get(war.result))["ticked"]
    assert ticked == {"blue-a-0": 1, "red-a-0": 4}
    await war.red.put(war.result, {"winners": ["blue"], "lost": {"blue-a-0": 1}})
    assert (await war.blue.get(war.result))["reported"]["differences"] == [
        "Tactical 1 (Red): 0 lost in the report, 4 on the scoreboard."
    ]
    await war.red.put(war.result, {"winners": ["blue"], "lost": ticked})
    assert (await position(war)).forces == (RED, BLUE)
    await answer(war.blue, war.result)
    assert (await position(war)).force("red-a").units[0].alive == 6


async def test_wounds_come_from_the_profile(fight):
    line = {"WS": "4", "BS": "4", "S": "5", "T": "5", "W": "3", "I": "2", "A": "3", "Save": "5+"}
    profiles = (Profile(name="Ogre", kind="Unit", values=tuple(line.items())),)
    war = await fight(force("red-a", "0303", models=3, profiles_key=key_of(profiles)), BLUE)
    kept = FieldedProfiles(id=war.id).adding([profiles])
    await war.club.store.create(Change(kept, lambda saved: saved))
    ogres = units(await war.blue.post(war.board, {"damage": {"red-a-0": 4}}))["red-a-0"]
    assert (ogres["wounds"], ogres["lost"], ogres["damage"]) == (3, 1, 4)
    assert (ogres["profiles"][0]["name"], ogres["stats"]["models"][0]["t"]) == ("Ogre", 5)


async def test_two_units_start_unless_they_are_an_army(fight):  # C30
    army = tuple(unit(f"blue-{n}", role=role) for n, role in enumerate(("hq", "troops", "troops")))
    war = await fight(RED, BLUE.but(units=army))
    seen = await war.red.get(war.board)
    assert in_reserve(seen) == ["red-a-2", "red-a-3", "red-a-4"]
    assert (side(seen, "red")["may_start"], side(seen, "blue")["may_start"]) == (2, None)
    assert side(await war.red.post(war.board, {"reserve": {"red-a-4": False}}), "red")["too_many"]
    seen = await war.red.post(war.board, {"reserve": {"red-a-0": True}})
    assert not side(seen, "red")["too_many"]
    assert in_reserve(await war.red.post(war.board, {"turn": 5})) == []


async def test_a_transport_arrives_with_its_squad_and_falls_without_it(fight):  # C30, C38
    truck = unit("truck", "vehicle", is_dedicated=True, squad="red-a-4", hull_points=2)
    war = await fight(RED.but(units=(*RED.units, truck)), BLUE)
    await war.red.post(war.board, {"turn": 2})
    faces = {"red-a-2": 1, "red-a-3": 1, "red-a-4": 5}
    seen = await war.red.post(war.reserves, TURN_2 | {"faces": faces})
    assert in_reserve(seen) == ["red-a-2", "red-a-3"]
    await war.blue.post(war.board, {"damage": {"truck": 2}})
    assert (await war.red.get(war.result))["ticked"] == {"truck": 1}


async def test_reserves_are_rolled_once_a_turn_into_the_log(war):  # C30
    await war.red.post(war.reserves, TURN_2, status=422)
    await war.blue.post(war.board, {"turn": 2, "modifiers": {"red": 1}})
    await war.blue.post(war.reserves, TURN_2, status=422)
    rollers = (war.red, war.red, war.master)
    at_once = await asyncio.gather(*(each.post(war.reserves, TURN_2) for each in rollers))
    for turn in (1, 2):
        await war.red.post(war.board, {"turn": turn})
    last = await war.red.post(war.reserves, TURN_2 | {"faces": dict.fromkeys(units(at_once[0]), 6)})
    [roll] = side(last, "red")["rolled"]
    assert all(side(each, "red")["rolled"] == [roll] for each in at_once)
    [logged] = (await war.blue.get(f"/api/tables/{last['table']}/rolls"))["rolls"]
    assert logged["expression"].startswith("3d6 4+")
    assert list(roll["faces"]) == ["red-a-2", "red-a-3", "red-a-4"]
    assert in_reserve(last) == [id for id, face in roll["faces"].items() if face < 4]


async def test_a_roll_that_reached_only_the_log_is_not_made_again(war, monkeypatch):
    async def never_saved(*_):
        pass

    await war.red.post(war.board, {"turn": 2})
    with monkeypatch.context() as patch:
        patch.setattr(Scorer, "save", never_saved)
        await war.red.post(war.reserves, TURN_2)
    seen = await war.red.post(war.reserves, TURN_2)
    assert len(side(seen, "red")["rolled"]) == 1
    assert (await war.red.get(f"/api/tables/{seen['table']}"))["count"] == 1


async def test_real_dice_count_for_reserves_and_no_earlier_turn_is_rolled_after(war):  # C30
    await war.red.post(war.board, {"turn": 3})
    ask = {"side": "red", "turn": 3}
    await war.red.post(war.reserves, ask | {"faces": {"red-a-2": 6}}, status=422)
    faces = {"red-a-2": 4, "red-a-3": 3, "red-a-4": 6}
    seen = await war.red.post(war.reserves, ask | {"faces": faces})
    assert (in_reserve(seen), seen["table"]) == (["red-a-3"], None)
    await war.red.post(war.reserves, TURN_2, status=422)


async def test_reinforcements_are_there_only_if_the_mission_brings_them(fight):  # C29
    war = await fight(force("red-a", "0303", *["infantry"] * 3, points=900), BLUE)
    await war.red.post(war.board, {"lost": {"red-a-2": 1}})
    await war.red.put(f"{war.battle}/pick", {"units": ["red-a-0", "red-a-1"]})
    assert "red-a-2" not in units(await war.red.get(war.board))
    assert (await war.red.get(war.result))["ticked"] == {}
    await war.master.put(f"{war.battle}/mission", {"text": "Hold on", "reinforcements": True})
    seen = await war.red.post(war.board, {"turn": 5})
    assert (seen["missions"], in_reserve(seen)) == (["Hold on"], ["red-a-2"])
    assert units(seen)["red-a-2"]["reinforcement"]


async def test_only_the_assassins_who_got_in_can_fall(fight):  # C26
    killers = force("red-a", "0303", "infantry", "infantry", models=5, spy=True)
    war = await fight(killers, BLUE)
    inside = {"red-a": {"red-a-0": 2}}
    mission = battle(killers, defenders=[BLUE.id], assassins=inside, targets=[BLUE])
    mission = mission.but(sides=(("blue",), ("red",)))
    await rewrite(war, lambda campaign: campaign.with_position(battles=(mission,)))
    seen = await war.blue.post(war.board, {"lost": {"red-a-0": 5, "red-a-1": 1}})
    assert [(u["id"], u["lost"], u["reserve"]) for u in side(seen, "red")["units"]] == [
        ("red-a-0", 2, False)
    ]


async def test_a_garrisons_player_has_its_side_and_only_its_secret(new_war):  # C39
    war = await new_war(force("red-a", "0301", "infantry", "vehicle"), BLUE)
    garrison = {"name": "Cult", "player": 4, "typed": [{"name": "Cultists", "models": 10}] * 3}
    secrets = {"attackers": "Take the priest.", "garrison": "Stall them."}
    mission = {"at": "0302", "name": "Shrine", "secrets": secrets, "garrison": garrison}
    await war.master.post(f"{war.map}/missions", mission | {"limits": {"barred": ["vehicle"]}})
    await play(war, red=["0302"])
    url = f"{war.map}/battles/1-0302"
    await war.green.post(f"{url}/scoreboard", {"turn": 2})
    seen = await war.green.post(f"{url}/scoreboard/reserves", {"side": "garrison", "turn": 2})
    cult = side(seen, "garrison")
    assert (cult["name"], cult["mine"], len(cult["rolled"][0]["faces"])) == ("Cult", True, 1)
    assert seen["secrets"] == ["Stall them."] and "red-a-1" not in units(seen)
    lost = {cult["units"][0]["id"]: 4}
    seen = await war.red.post(f"{url}/scoreboard", {"lost": lost})
    assert seen["secrets"] == ["Take the priest."]
    assert (await war.green.get(f"{url}/result"))["ticked"] == lost

    attack = {"attacks": 10, "bs": 3, "s": 3, "ap": 7, "t": 4, "save": 3}
    table = f"/api/tables/{seen['table']}"
    for player in (war.green, war.red):
        await player.post(f"{table}/attacks", {"attack": attack})
    rolls = (await war.green.get(f"{table}/rolls"))["rolls"]
    assert {each["player"]["name"] for each in rolls if each["attack"]} == {"Red", "Green"}


async def test_both_players_get_the_campaigns_damage_table(war):  # W6
    assert not (await war.red.get(war.board))["sixth_edition"]
    await rewrite(war, lambda campaign: campaign.with_war(rules=Rulebook(sixth_edition=True)))
    for player in (war.red, war.blue):
        assert (await player.get(war.board))["sixth_edition"]


async def test_joined_battles_share_one_and_keep_their_ticks_when_parted(new_war):  # C29
    pairs = [(force(f"red-{at}", at), force(f"blue-{at}", at)) for at in ("0303", "0403")]
    war = await new_war(*pairs[0], *pairs[1], battles=[battle(*pair) for pair in pairs])
    await rewrite(war, lambda campaign: campaign.with_war(rules=Rulebook(joint_battles=True)))
    west, east = (f"{war.map}/battles/1-{at}" for at in ("0303", "0403"))
    await war.red.post(f"{east}/scoreboard", {"lost": {"red-0403-0": 1}})
    for player in (war.red, war.blue):
        await player.put(f"{west}/joint", {"battle": "1-0403"})
    await war.blue.post(f"{west}/scoreboard", {"turn": 2, "lost": {"blue-0403-0": 1}})
    both = {"red-0403-0": 1, "blue-0403-0": 1}
    assert (await war.red.get(f"{west}/result"))["ticked"] == both
    await war.blue.delete(f"{east}/joint")
    assert [(await war.red.get(f"{url}/result"))["ticked"] for url in (west, east)] == [{}, both]
    assert (await war.red.get(f"{east}/scoreboard"))["turn"] == 2


async def test_a_correction_that_shrinks_a_unit_shrinks_its_losses(war):
    await war.red.post(war.board, {"lost": {"red-a-0": 8}})
    smaller = RED.units[0].but(models=5).model_dump(mode="json")
    correction = {"kind": "unit", "force": RED.id, "unit": smaller}
    await war.master.post(f"{war.map}/corrections", {"week": 1, "corrections": [correction]})
    assert (await war.red.get(war.result))["ticked"] == {"red-a-0": 5}


async def test_a_battle_played_again_after_a_rollback_starts_clean(new_war):
    war = await new_war(force("red-a", "0302"), BLUE)
    await war.red.put(f"{war.map}/forces/red-a/order", {"path": ["0303"]})
    await war.past_deadline()
    await war.master.post(f"{war.map}/turns", {"week": 1})
    board, tick = f"{war.map}/battles/1-0303/scoreboard", {"lost": {"red-a-0": 1}}
    old = await war.red.post(board, tick)
    await war.master.post(f"{war.map}/rollback", {"turn": 1})
    await war.master.post(f"{war.map}/turns", {"week": 1})
    new = await war.red.post(board, tick | {"key": old["key"]})
    assert new["key"] != old["key"] and units(new)["red-a-0"]["lost"] == 0


async def test_a_settled_battles_scoreboard_is_kept_while_a_rollback_can_want_it(war):
    await war.red.get(war.board)
    campaign = await war.club.store.load(Campaign, war.id)
    boards, kept = Scoreboards(id=war.id, by_key={"settled": Scoreboard()}), []
    for turn in (1, 2, 3):
        later = campaign.with_position(turn=turn)
        boards = boards.saving(later, campaign.war.position.battles[0], Scoreboard())
        kept.append("settled" in boards.by_key)
    assert (kept, boards.ended) == ([True, True, False], {})


async def test_an_heir_takes_it_over(war, caller):
    await war.red.post(war.board, {"lost": {"red-a-0": 2}})
    await war.join(heir := caller(5, "Heir"))
    await war.master.post(f"{war.url}/players/2/replacement", {"heir": 5})
    await war.red.post(war.board, {"lost": {"red-a-0": 0}}, status=404)
    seen = await heir.get(war.board)
    assert side(seen, "red")["mine"] and units(seen)["red-a-0"]["lost"] == 2


async def test_it_goes_with_the_campaigns_file(war):
    await war.red.post(war.board, {"lost": {"red-a-0": 2}})
    copy = await upload(war.master, await export(war))
    seen = await war.master.get(war.board.replace(war.id, copy["id"]))
    assert (units(seen)["red-a-0"]["lost"], units(seen)["red-a-0"]["by"]) == (2, "Red")


async def test_ticks_are_in_their_makers_data_and_outlive_their_name(war):
    await war.red.post(war.board, {"lost": {"red-a-0": 2}})
    link = (await war.red.post("/api/me/export"))["link"]
    [campaign] = json.loads(await (await war.red.http.get(link)).read())["campaigns"]
    assert [(tick["of"], tick["count"]) for tick in campaign["ticks"]] == [("red-a-0", 2)]
    await war.red.delete("/api/me")
    squad = units(await war.blue.get(war.board))["red-a-0"]
    assert squad["lost"] == 2 and squad["by"] != "Red"
