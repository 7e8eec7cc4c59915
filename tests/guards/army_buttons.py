"""The buttons of /forces, as a verb, its fields, what is typed, and the steps that come first."""

from bot.campaigns.forces.picking import Picking, Tickable
from club import lists
from club.buttons import short_id
from club.campaigns.usecases.armies.recruits import UnitPick
from club.context import Actor
from club.rosters import KeptRoster
from store import previews
from tests.guards.furnished import MARKUP, PEOPLE, SECRET

SETUP, RICH, WIPED = "setting_up", "within_upkeep", "wiped_out"
SENT, ALLIED = "POST M/levies/2/submission", "POST M/offers/blue/acceptance?faction=red"
RED_SIDE, BLUE_SIDE, GREEN_SIDE = map(short_id, ("red", "blue", "green"))
FOOT, REST, NEW = map(short_id, ("red-foot", "red-rest", "red-new"))
BIKE, NEW_BIKE = short_id("red-foot-1"), short_id("red-new-1")

PLAYERS = [("forces", "", ""), ("armies", "", ""), ("levy", "", "")]

RED = [
    *((verb, 2, "") for verb in ("forces", "army_pdf", "army_brief")),
    *((verb, FOOT, MARKUP) for verb in ("army_force", "army_name", "army_split")),
    ("army_merge", f"2 {FOOT} 0 {REST}", ""),
    ("disband", f"2 {FOOT} 0 {BIKE} 1", ""),
    ("muster", FOOT, "", RICH),
    ("unmuster", f"2 {REST}", "", "refit_asked"),
    ("muster_at", f"{RED_SIDE} 0202", "", WIPED),
    ("unmuster_at", f"2 {RED_SIDE}", "", WIPED),
    ("allies", RED_SIDE, ""),
    ("ally_ask", f"2 {RED_SIDE} {GREEN_SIDE}", ""),
    ("ally_unask", f"2 {RED_SIDE} {GREEN_SIDE}", "", "red_offered"),
    *((verb, f"2 {RED_SIDE} {BLUE_SIDE}", "") for verb in ("ally_yes", "ally_no")),
    ("ally_end", f"2 {RED_SIDE} {BLUE_SIDE} 1", "", ALLIED),
    *((verb, "muster", "") for verb in ("pick_lists", "pick_paste", "pick_unit", "pick_type")),
    ("pick_list", "muster <rosters>", ""),
    ("pick_many", "muster fitting", ""),
    ("muster_picked", "muster", "", RICH),
    ("split_picked", "split", MARKUP),
    ("levy_add", "levy", "", SETUP),
    ("levy_list", "<rosters>", "", SETUP),
    *((verb, 2, "", SETUP) for verb in ("levy", "levy_more")),
    ("levy_send", "2 <levy>", "", SETUP),
    ("levy_unsend", 2, "", SETUP, SENT),
    *((verb, NEW, MARKUP, SETUP) for verb in ("levy_force", "levy_name", "levy_hex", "levy_drop")),
    *(("levy_unit", fields, "", SETUP) for fields in (NEW_BIKE, f"{NEW_BIKE} spy")),
]

MASTER = [
    ("levies", "", "", SETUP),
    *((verb, "2 <levy>", SECRET, SETUP, SENT) for verb in ("levy_ok", "levy_no")),
    ("begin", 1, "", SETUP, SENT, "POST M/levies/2/approval"),
]


async def keep_pickings(furnished):
    """Red has ticked a unit for each purpose, and has a roster that lacks a type."""
    club, facts, red = furnished.club, furnished.facts, PEOPLE["red"]
    content = {"name": SECRET, "units": [{"name": SECRET}]}
    untyped = await lists.create(club, Actor(red, MARKUP), KeptRoster, content, lambda kept: kept)
    pick = UnitPick(roster=facts["rosters"], unit=0)
    unit = Tickable(name=SECRET, models=1, points=50, id="red-foot-1", pick=pick)
    shared = {"campaign": facts["campaign"], "week": 2, "roster": untyped.id, "title": SECRET}
    shared |= {"player": red, "force": "red-foot", "units": [unit], "ticked": [0], "most": 1}
    for purpose in ("levy", "muster", "split"):
        picking = Picking(id=purpose, purpose=purpose, **shared)
        await previews.keep(club.store, red, f"picking-{purpose}", picking)
