"""The trial's campaign, brought to mid-season by the same use cases as a real one."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from club import lists
from club.campaigns.usecases import briefings, terms
from club.campaigns.usecases.armies import levies, levy_approval
from club.campaigns.usecases.armies.recruits import UnitPick
from club.campaigns.usecases.battles import results
from club.campaigns.usecases.map import maps, missions
from club.campaigns.usecases.moves import orders
from club.campaigns.usecases.people import factions, membership
from club.campaigns.usecases.people.factions import FactionRequest
from club.campaigns.usecases.turns import draft, setup
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.context import Actor, Club
from club.rosters import KeptRoster
from club.trial.catalogue_set import NAMED
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex, distance
from rules.campaign.missions import MissionLimits, MissionSecrets
from rules.campaign.position import Position
from rules.campaign.reach import OfferedPath, reach
from rules.campaign.results import Result
from rules.movement import Mode

WEEKS_PLAYED = 3
BANNERS = (
    FactionRequest(name="Багровый легион", emblem="eagle"),
    FactionRequest(name="Речная гвардия", emblem="trident"),
    FactionRequest(name="Дикая орда", emblem="wolf"),
)
BRIEFING = "Займите окрестные объекты и выйдите к середине карты раньше соседей."
# Of the units of club/trial/rosters.py.
FORCES = {
    "Главные силы": ("Воевода", "Стрельцы", "Ополченцы"),
    "Дозор": ("Мотодозор",),
    "Броня": ("Ладья", "Осадный танк"),
    "Лазутчики": ("Пластуны",),
}
MARAUDERS = missions.GarrisonRequest(
    name="Мародёры",
    typed=(
        missions.TypedUnit(name="Атаман", points=60),
        missions.TypedUnit(name="Ватага", points=120, models=15),
    ),
)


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
        await draft.close_early(Visit(then, master, id), draft.WeekRequest(week=week))
        await draft.publish(Visit(then, master, id), draft.PublishRequest(week=week))
    await _set_mission(Visit(club, master, id), commanders[0])
    for actor in commanders[1:]:
        await _advance(Visit(club, actor, id))


async def _set_up(club: Club, master: Actor, commanders: list[Actor]) -> str:
    asked = terms.CreateCampaignRequest(name="Осада Тёмной реки", catalogue_set=NAMED)
    campaign = await terms.create(club, master, asked)
    desk = Visit(club, master, campaign.id)
    sides = [(await factions.add(Visit(club, master, desk.id), b)).factions[-1].id for b in BANNERS]
    await maps.make(desk, maps.MapRequest(generate=maps.Recipe(factions=3, seed="мост")))
    for actor, faction in zip(commanders, sides, strict=True):
        await membership.join(club, actor, campaign.invite or "", welcome=True)
        await factions.enlist(Visit(club, actor, desk.id), actor.id, faction)
        await briefings.write(desk, faction, briefings.Briefing(text=BRIEFING, version=0))
        await _levy(replace(desk, actor=actor))
        await levy_approval.approve(desk, actor.id)
    await setup.start(desk)
    return desk.id


async def _levy(visit: Visit) -> None:
    player = visit.actor.id
    picks = {
        unit.name: UnitPick(roster=kept.id, unit=index)
        for kept in await lists.mine(visit.club, visit.actor, KeptRoster)
        for index, unit in enumerate(kept.content.units)
    }
    for name, units in FORCES.items():
        intake = levies.AddUnitsRequest(picks=tuple(picks[unit] for unit in units))
        await levies.add_units(visit, player, intake)
        campaign, _ = await visit.open()
        formed = campaign.on_map.levies[player].forces[-1]
        await levies.post_force(visit, player, formed.id, levies.PlaceForceRequest(name=name))
    await levy_approval.submit(visit, player)


async def _settle_battles(desk: Visit) -> None:
    """The dearest force's faction wins, and the others lose half their models."""
    names = {faction.id: faction.name for faction in (await desk.look()).factions}
    while battles := (position := (await desk.open())[0].on_map.position).battles:
        forces = [position.force(id) for id in battles[0].forces]
        winner = max(forces, key=lambda force: (force.points, names[force.faction])).faction
        lost = {u.id: u.alive // 2 for f in forces if f.faction != winner for u in f.units}
        building = (await results.read(desk, battles[0].id)).building
        result = Result(winners=(winner,), holder=winner if building else None, lost=lost)
        ways = (await results.preview(desk, battles[0].id, result, ruling=True)).retreats
        picked = {way.force: way.options[0] for way in ways if way.options}
        await results.rule_on(desk, battles[0].id, result.but(retreats=picked))


async def _set_mission(desk: Visit, commander: Actor) -> None:
    """On open ground next to a force that this commander can still send there."""
    campaign, _ = await desk.open()
    position, board = campaign.on_map.position, campaign.on_map.position.board
    near = {hex for force in campaign.orderable(commander.id) for hex in board.around(force.at)}
    taken = {*board.places, *board.mountains, *board.rivers, *(f.at for f in position.forces)}
    mission = missions.SpecialMissionRequest(
        at=min(near - taken),
        name="Разбитый обоз",
        text="Мародёры делят груз. Побеждает тот, кто удержит повозки до конца игры.",
        reward="Карты бродов",
        limits=MissionLimits(points=500),
        secrets=MissionSecrets(attackers="Карты у атамана.", garrison="Тяните время до темноты."),
        garrison=MARAUDERS,
    )
    await missions.save(desk, mission, new=True)


async def _advance(visit: Visit) -> None:
    """Each force heads for the nearest place that is not its faction's, and searches there."""
    (campaign, _), seen = await visit.open(), await visit.look()
    places, flags = seen.known.board.places, seen.known.flags
    goals = [hex for hex in places if flags.get(hex) != seen.viewer.faction]
    for force in sorted(campaign.unordered(visit.actor.id), key=lambda force: force.name):
        goals.sort(key=partial(distance, force.at))
        route = _toward(goals.pop(0), force, seen)
        action = "search" if route.mode == Mode.NORMAL else None
        await orders.give(visit, force.id, orders.OrderRequest(**dict(route), action=action))


def _toward(goal: Hex, force: Force, seen: MapView) -> OfferedPath:
    routes = reach(force, Position(board=seen.known.board), seen.rules)
    routes[force.at] = OfferedPath(mode=Mode.NORMAL, path=())
    return routes[min(routes, key=partial(distance, goal))]
