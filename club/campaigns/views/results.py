"""«Итоги субботы» as a form: what it asks, what is written on it, and what that would do."""

from club.campaigns.model.arrangements import absent, check_losses
from club.campaigns.model.battles import forces_in
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.scoreboards import Scoreboards
from club.campaigns.text.results import status, summary
from club.campaigns.text.scoreboard import differences
from club.campaigns.views.permissions import factions_spoken_for, judges, keeps_score
from club.campaigns.views.secrecy import Viewer, battle_seen
from club.context import Say
from rules.campaign.aftermath import fallbacks, open_choices
from rules.campaign.claims import Dispute, State, unheard
from rules.campaign.events import Phrase
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.missions import GARRISON
from rules.campaign.position import Battle
from rules.campaign.results import Result
from rules.campaign.tabletop import Tabletop
from rules.campaign.verdict import Verdict, at_risk, has_building
from rules.citations import cited
from rules.value import Value


class UnitLine(Value):
    id: str
    name: str
    models: int  # Before this battle.
    at_risk: int  # None of a reinforcement that stays away (C29), or of assassins kept out (C26).


class ForceLine(Value):
    id: str
    name: str
    faction: str
    at: Hex
    can_leave: bool  # C26: nobody retreats from an assassination by choice, nor a garrison (C39).
    units: list[UnitLine]


class Retreat(Value):
    force: str
    to: Hex | None
    options: tuple[Hex, ...]
    why: str
    yours: bool  # C31: the viewer picks it, as its owner or in a ruling.
    rule: str | None = None  # Behind `why`.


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
    differences: list[str]  # Where its losses are not those ticked on the scoreboard.


class ResultSheet(Value):
    state: State
    status: str
    forces: list[ForceLine]
    building: bool  # C32
    ticked: dict[str, int]  # By unit: models lost on the scoreboard. The form starts from it.
    reported: Reported | None
    awaited: list[str]  # Factions.
    fights: bool  # The viewer or a seat of theirs does, and so may report, amend and dispute.
    confirms: bool  # The viewer's faction has yet to.
    judges: bool


def result_sheet(
    campaign: Campaign, viewer: Viewer, id: str, boards: Scoreboards, say: Say
) -> ResultSheet:
    war, seen = campaign.on_map, battle_seen(campaign, viewer, id)
    battle = war.whole(seen)
    tabletop = boards.tabletop(campaign, seen) if keeps_score(campaign, seen, viewer) else None
    progress, away = war.progress(battle), absent(campaign, battle)
    claim, own = war.claims.get(id), factions_spoken_for(campaign, battle, viewer)
    reported = _reported(campaign, battle, tabletop, say)
    silent = unheard(claim, battle, war.position) if claim and reported else ()
    return ResultSheet(
        state=progress.state,
        status=say(status(campaign, battle)),
        forces=[_force_line(force, battle, away) for force in forces_in(campaign, battle)],
        building=has_building(war.position, battle),
        ticked=tabletop.losses() if tabletop else {},
        reported=reported,
        awaited=sorted(progress.awaited),
        fights=bool(own),
        confirms=not own.isdisjoint(silent),
        judges=judges(campaign, battle, viewer),
    )


def forecast(
    campaign: Campaign, viewer: Viewer, id: str, result: Result, say: Say, *, ruling: bool
) -> Forecast:
    war = campaign.on_map
    battle = war.whole(battle_seen(campaign, viewer, id))
    position, ruling = war.position, ruling and judges(campaign, battle, viewer)
    lines = _said(summary(campaign, battle, result, ruling=ruling), say)
    if not ruling:
        check_losses(campaign, battle, result)
    ways = fallbacks(position, battle, result, war.rules, ruling=ruling)
    own = {
        campaign.faction_in(battle, viewer.person),
        *factions_spoken_for(campaign, battle, viewer),
    }
    return Forecast(
        lines=lines,
        retreats=[
            Retreat(
                force=force.id,
                to=way.to,
                options=(*position.board.around(force.at), force.at)
                if ruling and way.why
                else way.options,
                why=say(way.why.message, **way.why.facts) if way.why else "",
                rule=cited(way.why.message) if way.why else None,
                yours=ruling or force.faction in own,
            )
            for force, way in ((position.force(id), way) for id, way in ways.items())
        ],
        rivals=Verdict(position, battle, result.but(stays=None)).rivals,
        complete=not open_choices(position, battle, result, war.rules, ruling=ruling),
    )


def _force_line(force: Force, battle: Battle, away: set[str]) -> ForceLine:
    units = [
        UnitLine(
            id=unit.id,
            name=unit.name or force.title,
            models=unit.alive,
            at_risk=0 if unit.id in away else at_risk(unit, force, battle),
        )
        for unit in force.units
    ]
    return ForceLine(
        id=force.id,
        name=force.title,
        faction=force.faction,
        at=force.at,
        can_leave=not battle.targets and force.faction != GARRISON,
        units=units,
    )


def _reported(
    campaign: Campaign, battle: Battle, tabletop: Tabletop | None, say: Say
) -> Reported | None:
    """A report that no longer fits the map is as good as none."""
    war = campaign.on_map
    claim = war.claims.get(battle.id)
    if claim is None or not claim.fits(battle, war.position, war.rules):
        return None
    lines = _said(summary(campaign, battle, claim.result), say)
    return Reported(
        result=claim.result,
        stamp=claim.stamp,
        by=claim.by,
        dispute=claim.dispute,
        lines=lines,
        differences=differences(tabletop, claim.result, say) if tabletop else [],
    )


def _said(phrases: list[Phrase], say: Say) -> list[str]:
    return [say(phrase.message, **phrase.facts) for phrase in phrases]
