"""A built roster as its catalogues change, and on its way to and from BattleScribe's file."""

import pytest

from club.builder import imported
from club.campaigns.usecases.armies.recruits import field_unit
from club.catalogues import removing
from club.catalogues.records import KeptSet
from club.context import Actor
from rules.rosters import reading
from rules.rosters.unit import Unit
from tests.harness.builder import Building, start_roster, unit_lines
from tests.harness.catalogue_sets import TRIAL_FILES, add_set

REGIMENTS = TRIAL_FILES["regiments.cat"]
DEARER = REGIMENTS.replace(b'typeId="points" value="35"', b'typeId="points" value="40"')
RED = Actor(2, "Red", "en")


async def update(club, regiments):
    return await add_set(club, *(TRIAL_FILES | {"regiments.cat": regiments}).values())


@pytest.fixture
def red(caller):
    return caller(RED.id, RED.name)


@pytest.fixture
async def built(club, red):
    """Guards in a carrier for 215, and a gunsmith for 65."""
    built = await start_roster(red, await add_set(club), name="Полк", limit=1000)
    await built.tap(await built.add("guards"), "Броневоз", 1)
    await built.add("gunsmith")
    return built


async def accept(built):
    listed = await built.player.get(f"{built.url}/differences")
    return await built.player.post(f"{built.url}/differences", {"stamp": listed["stamp"]})


async def remove_set(club, built):
    kept = await club.store.load(KeptSet, (await built.view())["set"])
    await removing.remove_set(club, kept)


async def test_its_units_are_fielded_with_no_questions(built):
    (guards, carrier), (gunsmith,) = [field_unit(Unit(**unit)) for unit in await built.units()]
    assert (guards.type, carrier.type, guards.points + carrier.points) == (
        "infantry",
        "vehicle",
        215,
    )
    assert (gunsmith.role, gunsmith.models) == ("hq", 1)


async def test_prices_stay_until_the_listed_differences_are_accepted(club, red, built):
    await update(club, DEARER)
    early = await red.get(f"{built.url}/differences")
    guards = (await built.units())[0]["id"]
    assert (await built.tap(guards, "Латник", 6))["roster"]["points"] == 315
    assert (await built.view())["catalogue"] == "updated"
    await red.post(f"{built.url}/differences", {"stamp": early["stamp"]}, status=409)
    listed = await red.get(f"{built.url}/differences")
    assert listed["units"] == [{"name": "Латники", "before": 250, "after": 280, "notes": []}]
    view = await accept(built)
    assert (view["catalogue"], view["points"], view["can_undo"]) == ("current", 345, False)
    assert (await red.get(built.roster))["points"] == listed["after"] == 345


async def test_what_an_update_takes_away_is_listed(club, red, built):
    without = REGIMENTS.replace(b'id="gunsmith"', b'id="x"').replace(
        b'id="guards-carrier"', b'id="y"'
    )
    await update(club, without.replace(b'id="y" targetId="carrier"', b'id="y" targetId="tank"'))
    guards, gunsmith = (await red.get(f"{built.url}/differences"))["units"]
    assert (guards["after"], guards["notes"][0]) == (
        175,
        "It loses what the catalogue no longer has.",
    )
    assert (gunsmith["before"], gunsmith["after"]) == (65, None)
    assert [line["points"] for line in unit_lines(await accept(built))] == [175]


async def test_another_factions_update_is_not_this_rosters(club, built):
    marshes = TRIAL_FILES["marshes.cat"].replace("Ведунья".encode(), b"Witch")
    await add_set(club, *(TRIAL_FILES | {"marshes.cat": marshes}).values())
    assert (await built.view())["catalogue"] == "current"


async def test_after_a_removal_it_opens_prints_and_can_become_plain(club, red, built):
    await remove_set(club, built)
    view = await built.view()
    assert (view["catalogue"], view["points"], len(unit_lines(view))) == ("removed", 280, 2)
    assert view["problem_count"] is None
    await red.delete(f"{built.url}/units/{unit_lines(view)[0]['id']}", status=409)
    await red.post(f"{built.url}/undo", {"version": view["version"]}, status=409)
    page = await red.get((await red.get(f"{built.roster}/links"))["page"])
    assert "Латники" in page.decode()
    assert "rosz" not in (await red.get(f"{built.roster}/export"))["links"]
    plain = await red.delete(built.url)
    saved = await red.put(built.roster, plain | {"units": plain["units"][:1]})
    assert (saved["built"], saved["points"]) == (False, 215)


async def test_a_set_that_comes_back_is_an_update(club, built):
    await remove_set(club, built)
    await update(club, DEARER)
    view = await built.view()
    assert (view["catalogue"], view["points"]) == ("updated", 280)
    assert (await accept(built))["points"] == 305


async def reimported(club, red, data):
    recognised, roster = await imported.recognise(club, RED, data), reading.read(data).roster
    kept = await imported.create(club, RED, recognised, roster, lambda kept: kept)
    return Building(red, kept.id)


async def test_its_rosz_comes_back_as_the_same_built_roster(club, red, built):
    data = await red.get((await red.get(f"{built.roster}/export"))["links"]["rosz"])
    again = await reimported(club, red, data)
    view = await again.view()
    assert (view["catalogue"], view["limit"]) == ("current", 1000)
    assert await again.units() == await built.units()


async def test_an_imported_file_keeps_its_prices_until_the_catalogues_are_accepted(
    club, red, built
):
    data = await red.get(f"{built.roster}/rosz")
    await update(club, DEARER)
    again = await reimported(club, red, data)
    view = await again.view()
    assert (view["catalogue"], view["points"]) == ("imported", 280)
    await red.delete(f"{again.url}/units/{unit_lines(view)[0]['id']}", status=409)
    listed = await red.get(f"{again.url}/differences")
    assert [(each["before"], each["after"]) for each in listed["units"]] == [(215, 240)]
    assert (await accept(again))["points"] == 305


async def test_a_file_whose_catalogue_is_not_here_stays_plain(club, red, built):
    data = await red.get(f"{built.roster}/rosz")
    await remove_set(club, built)
    assert (await imported.recognise(club, RED, data)).missing
    assert not (await red.get((await reimported(club, red, data)).roster))["built"]
    assert await imported.recognise(club, RED, b"Guards 100") is None
