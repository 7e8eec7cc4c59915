"""The trial's campaign, brought to mid-season by the same use cases as a real one."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from club import lists
from club.campaigns import factions, founding, joining
from club.campaigns.factions import Banner
from club.campaigns.war.fielding import Pick
from club.campaigns.war.maps import mapping
from club.campaigns.war.orders import ordering
from club.campaigns.war.results import answers, sheet
from club.campaigns.war.seeing import MapView
from club.campaigns.war.setup import approving, levying, starting
from club.campaigns.war.turns import drafting
from club.campaigns.war.visits import Visit
from club.context import Actor, Club
from club.rosters import KeptRoster
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex, distance
from rules.campaign.movement import Mode
from rules.campaign.orders import Action
from rules.campaign.position import Position
from rules.campaign.reach import Route, reach
from rules.campaign.results import Result

WEEKS_PLAYED = 3
BANNERS = (
    Banner(name="Багровый легион", emblem="eagle"),
    Banner(name="Речная гвардия", emblem="trident"),
    Banner(name="Дикая орда", emblem="wolf"),
)
BRIEFING = "Займите окрестные объекты и выйдите к середине карты раньше соседей."
# Of the units of club/trial/rosters.py.
FORCES = {
    "Главные силы": ("Воевода", "Стрельцы", "Ополченцы"),
    "Дозор": ("Мотодозор",),
    "Броня": ("Ладья", "Осадный танк"),
    "Лазутчики": ("Пластуны",),
}


async def play(club: Club, master: Actor, commanders: list[Actor]) -> None:
    """The first commander still owes this week's orders, and the last turn's battles are open."""

    def weeks_ago(weeks: int) -> Club:
        return replace(club, now=lambda: club.now() - timedelta(weeks=weeks))

    id = await _set_up(weeks_ago(WEEKS_PLAYED), master, commanders)
    for week in range(1, WEEKS_PLAYED + 1):
        then = weeks_ago(WEEKS_PLAYED + 1 - week)
        await _settle_battles(Visit(then, master, id))
        for actor in commanders:
            await _advance(Visit(then, actor, id))
        await drafting.close_early(Visit(then, master, id), drafting.Meant(week=week))
        await drafting.publish(Visit(then, master, id), drafting.Seen(week=week))
    for actor in commanders[1:]:
        await _advance(Visit(club, actor, id))


async def _set_up(club: Club, master: Actor, commanders: list[Actor]) -> str:
    campaign = await founding.found(club, master, founding.NewCampaign(name="Осада Тёмной реки"))
    desk = Visit(club, master, campaign.id)
    sides = [(await factions.add(club, master, desk.id, b)).factions[-1].id for b in BANNERS]
    await mapping.make(desk, mapping.Source(generate=mapping.Recipe(factions=3, seed="мост")))
    for actor, faction in zip(commanders, sides, strict=True):
        await joining.join(club, actor, campaign.invite or "", welcome=True)
        await factions.enlist(club, actor, desk.id, actor.id, faction)
        await starting.brief(desk, faction, starting.Briefing(text=BRIEFING, version=0))
        await _levy(replace(desk, actor=actor))
        await approving.approve(desk, actor.id)
    await starting.start(desk)
    return desk.id


async def _levy(visit: Visit) -> None:
    player = visit.actor.id
    picks = {
        unit.name: Pick(roster=kept.id, unit=index)
        for kept in await lists.mine(visit.club, visit.actor, KeptRoster)
        for index, unit in enumerate(kept.content.units)
    }
    for name, units in FORCES.items():
        intake = levying.Intake(picks=tuple(picks[unit] for unit in units))
        await levying.add_units(visit, player, intake)
        campaign, _ = await visit.open()
        formed = campaign.on_map.levies[player].forces[-1]
        await levying.post_force(visit, player, formed.id, levying.Posting(name=name))
    await approving.submit(visit, player)


async def _settle_battles(desk: Visit) -> None:
    """The dearest force's faction wins, and the others lose half their models."""
    names = {faction.id: faction.name for faction in (await desk.look()).factions}
    while battles := (position := (await desk.open())[0].on_map.position).battles:
        forces = [position.force(id) for id in battles[0].forces]
        winner = max(forces, key=lambda force: (force.points, names[force.faction])).faction
        lost = {u.id: u.alive // 2 for f in forces if f.faction != winner for u in f.units}
        building = (await sheet.read(desk, battles[0].id)).building
        result = Result(winners=(winner,), holder=winner if building else None, lost=lost)
        ways = (await sheet.preview(desk, battles[0].id, result, ruling=True)).retreats
        picked = {way.force: way.options[0] for way in ways if way.options}
        await answers.decree(desk, battles[0].id, result.but(retreats=picked))


async def _advance(visit: Visit) -> None:
    """Each force heads for the nearest place that is not its faction's, and searches there."""
    (campaign, _), seen = await visit.open(), await visit.look()
    places, flags = seen.known.board.places, seen.known.flags
    goals = [hex for hex in places if flags.get(hex) != seen.viewer.faction]
    for force in sorted(campaign.unordered(visit.actor.id), key=lambda force: force.name):
        goals.sort(key=partial(distance, force.at))
        route = _toward(goals.pop(0), force, seen)
        action = Action.SEARCH if route.mode == Mode.NORMAL else None
        await ordering.give(visit, force.id, ordering.Written(**dict(route), action=action))


def _toward(goal: Hex, force: Force, seen: MapView) -> Route:
    routes = reach(force, Position(board=seen.known.board), seen.rules)
    routes[force.at] = Route(mode=Mode.NORMAL, path=())
    return routes[min(routes, key=partial(distance, goal))]
