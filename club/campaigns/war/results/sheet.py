"""«Итоги субботы» as a form: what it asks, what is written on it, and what that would do."""

from club.campaigns.campaign import Campaign
from club.campaigns.war.battles.parties import battle_seen, fighters, forces_in, judges
from club.campaigns.war.results.claims import Dispute, State, unheard
from club.campaigns.war.results.settling import WHY
from club.campaigns.war.results.wording import summary
from club.campaigns.war.visits import Visit
from club.context import Say
from rules.campaign.aftermath import fallbacks, open_choices
from rules.campaign.events import Phrase
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.position import Battle
from rules.campaign.results import Result
from rules.campaign.verdict import FORTIFIED, Verdict
from rules.value import Value


class UnitLine(Value):
    id: str
    name: str
    models: int  # Before this battle.
    at_risk: int  # C26: of assassins, only those who got in.


class ForceLine(Value):
    id: str
    name: str
    faction: str
    units: list[UnitLine]


class Retreat(Value):
    force: str
    to: Hex | None
    options: tuple[Hex, ...]
    why: str


class Forecast(Value):
    lines: list[str]
    retreats: list[Retreat]
    rivals: tuple[str, ...]  # C18: winners of whom only one side can stay.
    complete: bool  # Nothing is left to choose.


class Reported(Value):
    result: Result
    stamp: str
    by: str | None
    dispute: Dispute | None
    lines: list[str]


class ResultSheet(Value):
    state: State
    status: str
    forces: list[ForceLine]
    building: bool  # C32
    reported: Reported | None
    awaited: list[str]  # Factions.
    fights: bool  # The viewer does, and so may report, amend and dispute.
    confirms: bool  # The viewer's side has yet to.
    judges: bool


async def read(visit: Visit, id: str) -> ResultSheet:
    campaign, viewer = await visit.open()
    war, battle = campaign.on_map, battle_seen(campaign, viewer, id)
    progress, place = war.progress(battle), war.position.board.places.get(battle.at)
    claim, fights = war.claims.get(id), viewer.person in fighters(campaign, battle)
    reported = _reported(campaign, battle, visit.say)
    silent = unheard(claim, battle, war.position) if claim and reported else ()
    return ResultSheet(
        state=progress.state,
        status=visit.say(WHY[progress.state]),
        forces=[_force_line(force, battle) for force in forces_in(campaign, battle)],
        building=place is not None and place.kind in FORTIFIED,
        reported=reported,
        awaited=sorted(progress.awaited),
        fights=fights,
        confirms=fights and viewer.faction in silent,
        judges=judges(campaign, battle, viewer),
    )


async def preview(visit: Visit, id: str, result: Result, *, ruling: bool) -> Forecast:
    campaign, viewer = await visit.open()
    war, battle, say = campaign.on_map, battle_seen(campaign, viewer, id), visit.say
    position, ruling = war.position, ruling and judges(campaign, battle, viewer)
    anywhere = (*position.board.around(battle.at), battle.at)
    return Forecast(
        lines=_said(summary(campaign, battle, result, ruling=ruling), say),
        retreats=[
            Retreat(
                force=force,
                to=way.to,
                options=anywhere if ruling and way.why else way.options,
                why=say(way.why.message, **way.why.facts) if way.why else "",
            )
            for force, way in fallbacks(position, battle, result, war.rules, ruling=ruling).items()
        ],
        rivals=Verdict(position, battle, result.but(stays=None)).rivals,
        complete=not open_choices(position, battle, result, war.rules, ruling=ruling),
    )


def _force_line(force: Force, battle: Battle) -> ForceLine:
    got_in = None if force.id in battle.spies else battle.assassins.get(force.id)
    units = [
        UnitLine(
            id=unit.id,
            name=unit.name or force.title,
            models=unit.alive,
            at_risk=unit.alive if got_in is None else got_in.get(unit.id, 0),
        )
        for unit in force.units
    ]
    return ForceLine(id=force.id, name=force.title, faction=force.faction, units=units)


def _reported(campaign: Campaign, battle: Battle, say: Say) -> Reported | None:
    """A report that no longer fits the map is as good as none."""
    war = campaign.on_map
    claim = war.claims.get(battle.id)
    if claim is None or not claim.fits(battle, war.position, war.rules):
        return None
    lines = _said(summary(campaign, battle, claim.result), say)
    return Reported(
        result=claim.result, stamp=claim.stamp, by=claim.by, dispute=claim.dispute, lines=lines
    )


def _said(phrases: list[Phrase], say: Say) -> list[str]:
    return [say(phrase.message, **phrase.facts) for phrase in phrases]
