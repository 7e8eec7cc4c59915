"""«Итоги субботы» as a form: what it asks, and what is written on it."""

from collections.abc import Collection

from club.campaigns.model.arrangements import absent
from club.campaigns.model.battles import faction_name, forces_in, sides_in
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.scoreboards import Scoreboards
from club.campaigns.text.results import said, status, summary, title, waiting_for_judge
from club.campaigns.text.scoreboard import differences, namesake_numbers
from club.campaigns.views.battle_options import short_wargear
from club.campaigns.views.forecast import ChoiceView, choices_left_to
from club.campaigns.views.permissions import factions_spoken_for, judges, keeps_score
from club.campaigns.views.secrecy import Viewer, battle_seen, sees
from club.context import Say
from rules.campaign.claims import Dispute, State, makes_sense, unheard
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.missions import GARRISON
from rules.campaign.position import Battle
from rules.campaign.results import Result
from rules.campaign.tabletop import Tabletop
from rules.campaign.verdict import at_risk, has_building
from rules.photos import MOST_PHOTOS
from rules.value import Value


class UnitLine(Value):
    id: str
    name: str
    label: str  # Its name, numbered if it has namesakes on its side,
    wargear: str  # and then what tells it from them.
    models: int  # Before this battle.
    at_risk: int  # None of a reinforcement that stays away (C29), or of assassins kept out (C26).


class ForceLine(Value):
    id: str
    name: str
    faction: str
    at: Hex
    can_leave: bool  # C26: nobody retreats from an assassination by choice, nor a garrison (C39).
    units: list[UnitLine]

    @property
    def units_at_risk(self) -> list[UnitLine]:
        return [unit for unit in self.units if unit.at_risk]


class SideLine(Value):
    """Allies win together (C6)."""

    id: str
    name: str
    factions: dict[str, str]  # Their names, by id.
    shares: bool  # C18: it may win together with another. A garrison may not (C39).
    leads: bool  # On the scoreboard's victory points.

    def is_among(self, factions: Collection[str]) -> bool:
        return any(id in factions for id in self.factions)


class VersionView(Value):
    result: Result
    stamp: str
    by: str | None
    lines: list[str]


class Reported(VersionView):
    dispute: Dispute | None
    differences: list[str]  # Where its losses are not those ticked on the scoreboard.
    choices: list[ChoiceView]  # What it has left for this viewer to choose.


class ResultSheet(Value):
    title: str
    state: State
    status: str
    sides: list[SideLine]
    forces: list[ForceLine]
    building: bool  # C32
    ticked: dict[str, int]  # By unit: models lost on the scoreboard. The form starts from it.
    score: str  # The victory points, if any were counted.
    reported: Reported | None
    versions: list[VersionView]  # Each faction's last that differs, and then the standing one.
    awaited: list[str]  # Factions.
    fights: bool  # The viewer or a seat of theirs does, and so may report, amend and dispute.
    confirms: bool  # The viewer's faction has yet to.
    judges: bool

    @property
    def stamp(self) -> str:
        return self.reported.stamp if self.reported else ""

    @property
    def photos(self) -> tuple[str, ...]:
        return self.reported.result.photos if self.reported else ()

    @property
    def room_for_photos(self) -> int:
        return MOST_PHOTOS - len(self.photos)

    @property
    def faction_names(self) -> dict[str, str]:
        return {id: name for side in self.sides for id, name in side.factions.items()}


class OpenResult(Value):
    id: str  # A battle's.
    title: str
    status: str
    fights: bool
    judges: bool
    waits_for_judge: bool


def open_results(campaign: Campaign, viewer: Viewer, say: Say) -> list[OpenResult]:
    """Two joined battles have one (C29)."""
    if not campaign.playing:
        return []
    waiting = {battle.id for battle, _ in waiting_for_judge(campaign)}
    return [
        OpenResult(
            id=battle.id,
            title=title(campaign, battle, say),
            status=say(status(campaign, battle)),
            fights=bool(factions_spoken_for(campaign, battle, viewer)),
            judges=judges(campaign, battle, viewer),
            waits_for_judge=battle.id in waiting,
        )
        for battle in campaign.on_map.results()
        if sees(campaign, battle, viewer)
    ]


def result_sheet(
    campaign: Campaign, viewer: Viewer, id: str, boards: Scoreboards, say: Say
) -> ResultSheet:
    war, seen = campaign.on_map, battle_seen(campaign, viewer, id)
    battle, lined_up = war.whole(seen), boards.tabletop(campaign, seen)
    tabletop = lined_up if keeps_score(campaign, seen, viewer) else None
    progress, away = war.progress(battle), absent(campaign, battle)
    claim, own = war.claims.get(id), factions_spoken_for(campaign, battle, viewer)
    reported = _reported(campaign, viewer, battle, tabletop, say)
    silent = unheard(claim, battle, war.position) if claim and reported else ()
    numbers, points = namesake_numbers(lined_up), tabletop.victory_points() if tabletop else []
    return ResultSheet(
        title=title(campaign, battle, say),
        state=progress.state,
        status=say(status(campaign, battle)),
        sides=_sides(campaign, battle, tabletop.leaders() if tabletop else ()),
        forces=[_force_line(f, battle, away, numbers) for f in forces_in(campaign, battle)],
        building=has_building(war.position, battle),
        ticked=tabletop.losses() if tabletop else {},
        score=", ".join(f"{lined_up.fight.name(side)} — {count}" for side, count in points),
        reported=reported,
        versions=_versions(campaign, battle, say),
        awaited=sorted(progress.awaited),
        fights=bool(own),
        confirms=not own.isdisjoint(silent),
        judges=judges(campaign, battle, viewer),
    )


def _sides(campaign: Campaign, battle: Battle, leaders: Collection[str]) -> list[SideLine]:
    sides = sides_in(campaign, battle)
    named = ({id: faction_name(campaign, battle, id) for id in side} for side in sides)
    return [
        SideLine(
            id=min(factions),
            name=" + ".join(factions.values()),
            factions=factions,
            shares=len(sides) > 2 and GARRISON not in factions,
            leads=any(id in leaders for id in factions),
        )
        for factions in named
    ]


def _force_line(force: Force, battle: Battle, away: set[str], numbers: dict[str, int]) -> ForceLine:
    units = [
        UnitLine(
            id=unit.id,
            name=unit.name or force.title,
            label=f"{unit.name or force.title} {numbers.get(unit.id, '')}".rstrip(),
            wargear=short_wargear(unit) if unit.id in numbers else "",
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
    campaign: Campaign, viewer: Viewer, battle: Battle, tabletop: Tabletop | None, say: Say
) -> Reported | None:
    """A report that no longer fits the map is as good as none."""
    war = campaign.on_map
    claim = war.claims.get(battle.id)
    if claim is None or not claim.fits(battle, war.position, war.rules):
        return None
    return Reported(
        result=claim.result,
        stamp=claim.stamp,
        by=claim.by,
        dispute=claim.dispute,
        lines=said(summary(campaign, battle, claim.result), say),
        differences=differences(tabletop, claim.result, say) if tabletop else [],
        choices=choices_left_to(campaign, viewer, battle, claim.result, say),
    )


def _versions(campaign: Campaign, battle: Battle, say: Say) -> list[VersionView]:
    war = campaign.on_map
    claim = war.claims.get(battle.id)
    return [
        VersionView(
            result=version.result,
            stamp=version.stamp,
            by=version.by,
            lines=said(summary(campaign, battle, version.result), say),
        )
        for version in (claim.versions if claim else ())
        if makes_sense(version.result, battle, war.position, war.rules)
    ]
