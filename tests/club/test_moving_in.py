"""A spreadsheet becomes a campaign in one commit, and a corrected one takes its place."""

import pytest

from club.campaigns.model.levies import open_levies
from club.campaigns.model.seats import is_seat
from tests.harness import spreadsheet

HEADER = "Player;Faction;Force;Hex;Unit;Points;Losses\n"
RED = "Red;North;Van;0202;Guards x10;170;3\n"
BLUE = "Blue;South;Horde;0505;Mob;200\n"
PLACES = "0202 Ashford, district, 1000, North\n0505 Mill, factory, 1000, South\n"


@pytest.fixture(autouse=True)
def _read_in_this_process(monkeypatch):
    async def read(player, work, *seconds):
        return work()

    monkeypatch.setattr("club.importing.in_subprocess", read)


async def send(season, text, path="", status=200):
    return await season.master.post(
        f"{season.url}/spreadsheets{path}", text.encode(), status=status
    )


async def choose(season, shown, status=200, **choices):
    path = f"{season.url}/spreadsheets/{shown['id']}/preview"
    return await season.master.post(path, choices, status=status)


async def confirm(season, shown, status=200):
    types = {each["name"]: each["usual"] for each in shown["untyped"]}
    path = f"{season.url}/spreadsheets/{shown['id']}/confirmation"
    return await season.master.post(path, {"types": types}, status=status)


async def move_in(season, text, path=""):
    await confirm(season, shown := await send(season, text, path))
    return shown


async def start(season):
    await season.master.post(f"{season.url}/map/start")


async def forces(season):
    campaign = await season.stored()
    levied = [force for levy in campaign.war.levies.values() for force in levy.forces]
    return sorted(
        (campaign.members[force.player].name, force.at, force.points)
        for force in (*levied, *campaign.war.position.forces)
    )


async def test_ten_players_move_in_at_week_6_and_a_turn_is_published(season):
    before = await season.stored()
    shown = await send(season, spreadsheet.as_text())
    assert (shown["units"], shown["points"]) == (spreadsheet.UNITS, spreadsheet.POINTS)
    assert (shown["unread"], await season.stored()) == ([], before)
    path = f"{season.url}/spreadsheets/{shown['id']}/confirmation"
    assert (await season.master.post(path, {}, status=422))["error"]["code"] == "untyped"
    await confirm(season, shown := await choose(season, shown, types=spreadsheet.TYPES))
    await confirm(season, shown, status=409)

    campaign = await season.stored()
    assert campaign.version == before.version + 1
    assert [faction.name for faction in campaign.factions] == [
        "Север",
        "Орда",
        "Культ",
        "Странники",
    ]
    assert sum(map(is_seat, campaign.members)) == 10
    assert (campaign.war.position.board.size, campaign.war.homes) == ((13, 10), {})
    assert ("Пётр", "0202", 1170) in await forces(season)

    await start(season)
    await season.past_deadline()
    await season.master.post(f"{season.url}/map/turns", {"week": 6})
    campaign = await season.stored()
    units = [unit for force in campaign.war.position.forces for unit in force.units]
    assert (campaign.week.number, len(units), campaign.war.position.battles) == (7, 34, ())
    assert {unit.type for unit in units if unit.name == "Байкеры"} == {"bike"}
    assert [unit.alive for unit in units if unit.name == "Тактики"] == [7, 10]


async def test_those_who_have_joined_are_matched_by_name_and_hear_nothing(season):
    told = [await season.notices(player) for player in (season.red, season.blue)]
    shown = await send(season, HEADER + RED.upper() + BLUE.replace("Blue", "Blue Jones"))
    assert [(p["person"], p["joined_as"]) for p in shown["players"]] == [(2, "Red"), (3, "Blue")]
    assert "“Blue Jones” is taken to be Blue" in shown["warnings"][0]
    await choose(season, shown, people={"Red": 3, "Blue Jones": 3}, status=422)
    await choose(season, shown, people={"Red": 99}, status=404)
    await confirm(season, await choose(season, shown, people={"Blue Jones": 1}))
    assert await forces(season) == [("Master", "0505", 200), ("Red", "0202", 170)]
    await season.master.post(f"{season.url}/extension", {"hours": 24})
    assert [await season.notices(player) for player in (season.red, season.blue)] == told


async def test_a_corrected_sheet_replaces_the_last_and_a_further_one_adds(season):
    await move_in(season, HEADER + RED + "Gren;Est;;0909;Mob;50\n" + PLACES + "0707 Fort, fort, 5")
    shown = await move_in(season, HEADER + RED.replace("170", "180") + "Green;East;;0303;Mob;50")
    assert shown["keep_earlier"] is False
    assert await forces(season) == [("Green", "0303", 50), ("Red", "0202", 180)]
    assert (await move_in(season, HEADER + BLUE))["keep_earlier"] is True
    await move_in(season, PLACES.replace("Mill", "Works"))
    await move_in(season, "Flags North: 0505, 0101\nMountains: 0104")

    campaign = await season.stored()
    board = campaign.war.position.board
    assert sorted(member.name for member in campaign.members.values()) == ["Blue", "Green", "Red"]
    assert sorted(faction.name for faction in campaign.factions) == ["East", "North", "South"]
    assert [place.name for place in board.places.values()] == ["Ashford", "Works"]
    assert (board.size, len(await forces(season)), campaign.former) == ((5, 5), 3, {})


async def test_the_places_may_follow_the_forces_that_stand_in_them(season):
    first = await send(season, HEADER + RED.replace("0202", "ashford") + BLUE)
    assert [row["line"] for row in first["unread"][0]["rows"]] == [2]
    assert not (await move_in(season, PLACES, f"?beside={first['id']}"))["unread"]
    assert await forces(season) == [("Blue", "0505", 200), ("Red", "0202", 170)]
    await confirm(season, first, status=404)


async def test_what_the_rules_frown_on_is_a_warning_and_plays_on(season):
    sheet = HEADER + RED + "Blue;South;;0202;Mob;2000\n;;Climbers;0101;Goats;9\n" + PLACES
    warnings = " ".join((await move_in(season, sheet + "Mountains: 0101"))["warnings"])
    assert all(words in warnings for words in ("share hex 0202", "mountain", "fields 2009"))
    await start(season)
    await season.past_deadline()
    await season.master.post(f"{season.url}/map/turns", {"week": 1})
    assert [battle.at for battle in (await season.stored()).war.position.battles] == ["0202"]
    assert len(await forces(season)) == 3


async def test_a_ready_map_keeps_its_size_and_lends_its_factions(season):
    await season.master.put(f"{season.url}/map", {"ready": "two-banks"})
    shown = await move_in(season, HEADER + RED + BLUE + ";;Far;2020;Scouts;50")
    assert "no hex 2020 on this map of 13 × 9" in shown["unread"][0]["why"]
    assert [faction.name for faction in (await season.stored()).factions] == ["North", "South"]
    await start(season)
    assert await forces(season) == [("Blue", "0505", 200), ("Red", "0202", 170)]


async def test_in_play_a_correction_keeps_what_it_leaves_alone_and_a_list_adds(season):
    await move_in(season, HEADER + RED + BLUE + PLACES)
    await start(season)
    await season.red.put(f"{season.url}/move", {"orders": []})
    await move_in(season, HEADER + RED + BLUE.replace("0505", "0404"))
    await move_in(season, "HQ\nCaptain 135\nTroops\nScouts x5 55", "/list?player=2&at=Mill")
    assert await forces(season) == [
        ("Blue", "0404", 200),
        ("Red", "0202", 170),
        ("Red", "0505", 190),
    ]
    assert len((await season.stored()).war.orders) == 1
    shown = await send(season, HEADER + RED.replace("North", "South"))
    assert shown["empty"]
    assert "Red plays for “North”" in shown["unread"][0]["why"]


async def test_the_master_fields_a_handed_in_list_in_any_hex(season):
    await move_in(season, HEADER + "Red;North\n" + BLUE + PLACES)
    unit = {"name": "Guards", "type": "infantry", "points": 100}
    roster = await season.red.post("/api/rosters", {"name": "Mine", "units": [unit]})
    levy = f"{season.url}/map/levies/2"
    await season.red.post(f"{levy}/units", {"picks": [{"roster": roster["id"], "unit": 0}]})
    [force] = (await season.stored()).war.levies[2].forces
    await season.red.put(f"{levy}/forces/{force.id}", {"at": "0404"}, status=422)
    await season.red.post(f"{levy}/submission")
    await season.master.post(f"{levy}/approval", {"at": "0909"}, status=422)
    await season.master.post(f"{levy}/approval", {"at": "0404"})
    await season.master.put(f"{levy}/forces/{force.id}", {"at": "0403"})
    await start(season)
    assert await forces(season) == [("Blue", "0505", 200), ("Red", "0403", 100)]


async def test_a_rollback_takes_a_fielded_list_off_and_its_player_can_start_again(season):
    await move_in(season, HEADER + "Red;North\nAnn;North;;0101;Mob;5\n" + BLUE + PLACES)
    await start(season)
    await season.past_deadline()
    await season.master.post(f"{season.url}/map/turns", {"week": 1})
    await move_in(season, "Captain 135\nScouts x5 55", "/list?player=2&at=0303")
    north = (await season.stored()).faction_of(2)
    assert 2 not in open_levies(await season.stored(), north)
    await season.master.post(f"{season.url}/map/rollback", {"turn": 1})
    assert 2 in open_levies(await season.stored(), north)


async def test_a_claimed_seat_keeps_its_hexes_and_its_name_in_the_sheet(season, caller):
    sheet = HEADER + "Ann;North;Van;0404;Guards;170\n" + BLUE
    await move_in(season, sheet)
    [link] = (await season.stored()).seat_links.values()
    await caller(9, "Anna K").post(f"/api/invites/{link.token}")
    assert ("Anna K", "0404", 170) in await forces(season)
    await move_in(season, sheet.replace("170", "175"))
    await start(season)
    assert await forces(season) == [("Anna K", "0404", 175), ("Blue", "0505", 200)]


async def test_a_master_who_plays_learns_nothing_of_rivals_and_cannot_scout(season):
    await move_in(season, HEADER + RED + BLUE + "Master;West;;0101;Guard;10\n" + PLACES)
    await start(season)
    rival = "Captain 5000\nScouts 55"
    previews = [await send(season, rival, f"/list?player=2&at={at}") for at in ("0505", "0404")]
    assert [(each["warnings"], each["effects"]) for each in previews] == [([], [])] * 2
    await confirm(season, previews[1])
    assert "Captain" not in str(await season.master.get(f"{season.url}/map"))
    await send(season, rival, "/list?player=1&at=0404", status=409)
    await send(season, "Flags West: 0404", status=409)
    await season.red.post(f"{season.url}/spreadsheets", (HEADER + RED).encode(), status=404)
