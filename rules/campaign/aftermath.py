"""A battle's result moves the map (C5): losses, retreats, the flag, and the next fight."""

from collections.abc import Iterator, Mapping
from typing import Literal

from rules.campaign.events import Event, Kind, Outcome, Phrase
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex, neighbours
from rules.campaign.movement import Mode
from rules.campaign.phases.captures import captures, planted
from rules.campaign.position import Battle, Position
from rules.campaign.results import Result
from rules.campaign.retreats import Fallback, Ground, plan
from rules.campaign.rulebook import Rulebook
from rules.campaign.standoff import one_a_faction, reconcile
from rules.campaign.verdict import Verdict
from rules.value import Value
from rules.words import N_, Refusal

UNCHOSEN = {
    "stays": N_("The winners have yet to choose who stays (C18)."),
    "retreat": N_("“{force}” needs an open neighbouring hex to fall back to (C31)."),
    "no_way_out": N_("“{force}” has no way out, so the master decides where it goes (C31)."),
}


class Choice(Value):
    """Who stays is put to each of the rivals, and they answer with one `Result.stays`."""

    kind: Literal["stays", "retreat", "no_way_out"]
    faction: str | None  # Who chooses. None is the master.
    force: str | None = None
    options: tuple[str, ...] = ()  # Factions for "stays", hexes for "retreat".
    why: Phrase | None = None


def fallbacks(
    position: Position, battle: Battle, result: Result, rules: Rulebook, *, ruling: bool = False
) -> dict[str, Fallback]:
    """For each force that has to leave the hex."""
    return _fallbacks(Verdict(position, battle, result), rules, ruling)


def open_choices(
    position: Position, battle: Battle, result: Result, rules: Rulebook, *, ruling: bool = False
) -> list[Choice]:
    verdict = Verdict(position, battle, result)
    return list(_choices(verdict, _fallbacks(verdict, rules, ruling)))


def settle(
    position: Position, battle: Battle, result: Result, rules: Rulebook, *, ruling: bool = False
) -> Outcome:
    """In a `ruling`, the master's `retreats` may name any hex."""
    verdict = Verdict(position, battle, result)
    ways = _ways(verdict, _fallbacks(verdict, rules, ruling))
    left = {force.id: placed(force, ways.get(force.id)) for force in verdict.survivors}
    forces = [
        left.get(f.id, f) for f in position.forces if f.id in left or f.id not in battle.forces
    ]
    # Those who stay are of one side, so the battle ends, and latecomers get their turn.
    ended = battle.but(forces=tuple(force.id for force in verdict.staying))
    over = tuple(ended if other.id == battle.id else other for other in position.battles)
    after, sequel = reconcile(
        position.but(forces=tuple(forces), battles=over),
        newcomers=set(ways),
        hexes={battle.at, *ways.values()},
    )
    after, flags = _capture(after, verdict, rules)
    news = [event for event in sequel if _is_news(event, verdict)]
    return Outcome(after, (*_told(verdict, ways), *flags, *news))


def _fallbacks(verdict: Verdict, rules: Rulebook, ruling: bool) -> dict[str, Fallback]:
    ground = Ground(verdict.position, verdict.battle, rules)
    return plan(verdict.leaving, ground, verdict.result.retreats, ruling=ruling)


def _choices(verdict: Verdict, planned: Mapping[str, Fallback]) -> Iterator[Choice]:
    for faction in verdict.rivals:
        yield Choice(kind="stays", faction=faction, options=verdict.rivals)
    for force in verdict.leaving:
        to, options, why = planned[force.id].to, planned[force.id].options, planned[force.id].why
        if not to and options:
            yield Choice(kind="retreat", faction=force.faction, force=force.id, options=options)
        elif not to:
            yield Choice(kind="no_way_out", faction=None, force=force.id, why=why)


def _ways(verdict: Verdict, planned: Mapping[str, Fallback]) -> dict[str, Hex]:
    titles = {force.id: force.title for force in verdict.fighters}
    for choice in _choices(verdict, planned):
        raise Refusal(choice.kind, UNCHOSEN[choice.kind], force=titles.get(choice.force or "", ""))
    ways = {id: fallback.to for id, fallback in planned.items() if fallback.to}
    for id, hex in ways.items():
        if verdict.result.retreats.get(id, hex) != hex:
            message = N_("“{force}” can fall back only to {hex} (C31).")
            raise Refusal("retreat", message, force=titles[id], hex=hex)
    return ways


def placed(force: Force, to: Hex | None) -> Force:
    """C20: spies stay in the open until they leave, even those who have just lost their escort."""
    if to in (None, force.at):
        return force.but(exposed=force.exposed or force.hidden)
    return force.but(
        at=to, exposed=False, came_from=force.at if to in neighbours(force.at) else None
    )


def _capture(after: Position, verdict: Verdict, rules: Rulebook) -> Outcome:
    """C19, unless latecomers still fight for the hex. Defenders were the first to arrive."""
    battle, marching = verdict.battle, {*verdict.battle.marching, *verdict.battle.ambushed}
    able = [
        force
        for force in verdict.staying
        if force.faction in verdict.winners
        and after.flags.get(battle.at) not in after.side(force.faction)
        and captures(force, Mode.MARCH if force.id in marching else Mode.NORMAL, after.board, rules)
    ]
    if not able or any(other.at == battle.at for other in after.battles):
        return Outcome(after, ())
    taker = min(able, key=lambda f: (f.id not in battle.defenders, -f.points, f.id)).faction
    flags = dict(sorted((after.flags | {battle.at: taker}).items()))
    events = planted(battle.at, taker, after.flags, after.board)
    return Outcome(after.but(flags=flags), tuple(events))


def _is_news(event: Event, verdict: Verdict) -> bool:
    """A faction that fought is told how it ended, so it need not hear that it is over."""
    return event.kind is not Kind.RELEASED or event.faction not in verdict.factions


def _told(verdict: Verdict, ways: Mapping[str, Hex]) -> Iterator[Event]:
    for force in one_a_faction(verdict.fighters):
        side = verdict.position.side(force.faction)
        enemies = tuple(faction for faction in verdict.factions if faction not in side)
        won = force.faction in verdict.winners if verdict.winners else None
        notes = verdict.result.notes
        yield Event.about(force, Kind.SETTLED, "C5", others=enemies, success=won, text=notes)
    lost = verdict.result.lost
    now = {unit.id: unit for force in verdict.survivors for unit in force.units}
    for force in verdict.fighters:
        if hurt := tuple(now[u.id] for u in force.units if u.id in now and lost.get(u.id)):
            count = sum(lost[unit.id] for unit in hurt)
            yield Event.about(force, Kind.CASUALTIES, "C35", units=hurt, count=count)
        if wiped := tuple(unit for unit in force.units if unit.id not in now):
            yield Event.about(force, Kind.WIPED, "C35", units=wiped)
        if (to := ways.get(force.id, force.at)) != force.at:
            yield Event.about(force, Kind.RETREATED, "C31", at=to, path=(force.at, to))
