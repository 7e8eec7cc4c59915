"""A battle's result moves the map (C5): losses, retreats, the flag, and the next fight."""

from collections.abc import Iterator, Mapping
from typing import Literal

from rules.campaign.between_turns import one_a_faction, reconcile
from rules.campaign.events import Event, Kind, Outcome, Phrase
from rules.campaign.forces import Force, contacts_of
from rules.campaign.hexes import Hex, neighbours
from rules.campaign.mission_outcomes import completed, with_mission
from rules.campaign.movers import stranded
from rules.campaign.phases.captures import captures, planted
from rules.campaign.position import Battle, Position
from rules.campaign.results import Result
from rules.campaign.retreats import Fallback, Ground, plan
from rules.campaign.rulebook import Rulebook
from rules.campaign.verdict import Verdict
from rules.grouping import grouped
from rules.movement import Mode
from rules.value import Value
from rules.words import N_, Refusal

RULED = N_("This is the judge’s ruling.")
ON_FOOT = N_("Left without transport, and now on foot: {walking} (C38).")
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


def with_lowest_retreats(
    position: Position, battle: Battle, result: Result, rules: Rulebook
) -> Result:
    """C5: each retreat that is still unpicked goes to the lowest-numbered hex allowed."""
    for choice in open_choices(position, battle, result, rules):
        if choice.kind == "retreat":
            picked = result.but(retreats=result.retreats | {choice.force: min(choice.options)})
            return with_lowest_retreats(position, battle, picked, rules)
    return result


def settle(
    position: Position, battle: Battle, result: Result, rules: Rulebook, *, ruling: bool = False
) -> Outcome:
    """In a `ruling`, the master's `retreats` may name any hex."""
    verdict = Verdict(position, battle, result)
    ways = _ways(verdict, _fallbacks(verdict, rules, ruling))
    left = {force.id: _victim(force, result) for force in verdict.affected}
    left |= dict.fromkeys(battle.forces)
    left |= {force.id: placed(force, ways.get(force.id)) for force in verdict.survivors}
    forces = tuple(filter(None, (left.get(force.id, force) for force in position.forces)))
    after, won = _mission(position.but(forces=forces, battles=tuple(_ended(verdict))), verdict)
    after, sequel = reconcile(
        after,
        newcomers=set(ways),
        hexes={*(force.at for force in verdict.affected), *ways.values()},
    )
    after, flags = _capture(after, verdict, rules)
    news = [event for event in sequel if _is_news(event, verdict)]
    told = (*_endings(verdict, ways, ruling), *_losses_and_retreats(verdict, ways, rules))
    return Outcome(after, (*told, *won, *flags, *news))


def flag_takers(verdict: Verdict, rules: Rulebook) -> dict[Hex, str]:
    """C19: by hex, the faction that plants its flag, unless latecomers still fight for it."""
    position, battle = verdict.position, verdict.battle
    marching = {*battle.marching, *battle.ambushed}

    def able(force: Force) -> bool:
        mode = Mode.MARCH if force.id in marching else Mode.NORMAL
        foreign = position.flags.get(force.at) not in position.side(force.faction)
        return foreign and captures(force, mode, position.board, rules)

    winners = (force for force in verdict.staying if force.faction in verdict.winners)
    return {
        hex: min(forces, key=verdict.precedence).faction
        for hex, forces in sorted(grouped(filter(able, winners), lambda force: force.at).items())
    }


def _fallbacks(verdict: Verdict, rules: Rulebook, ruling: bool) -> dict[str, Fallback]:
    ground = Ground(verdict.position, verdict.battle, rules)
    planned = plan(verdict.leaving, ground, verdict.result.retreats, ruling=ruling)
    for force in verdict.leaving:
        if force.id in verdict.result.withdrawn and planned[force.id].why and not ruling:  # C31
            message = N_("“{force}” has no way out, so it cannot leave the table: it must fight.")
            raise Refusal("no_retreat", message, force=force.title)
    return planned


def _ended(verdict: Verdict) -> Iterator[Battle]:
    """The map's battles. In this one those who stay are one side, so latecomers get their turn."""
    staying = {force.id for force in verdict.staying}
    for battle in verdict.position.battles:
        if set(battle.forces).isdisjoint(verdict.battle.forces):
            yield battle
        elif not battle.targets:
            forces = tuple(id for id in battle.forces if id in staying)
            yield battle.but(forces=forces, sides=(tuple(verdict.factions),), mission=False)


def _mission(after: Position, verdict: Verdict) -> Outcome:
    """C39: until a faction wins it, it stays, and its garrison's losses last."""
    if not verdict.mission:
        return Outcome(after, ())
    held = verdict.mission.but(garrison=verdict.garrison_left)
    after, winner = with_mission(after, verdict.battle.at, held), verdict.mission_winner
    return completed(after, winner) if winner else Outcome(after, ())


def _victim(force: Force, result: Result) -> Force | None:
    """C26: it takes its casualties wherever it is."""
    left = force.after_losses(result.lost)
    return left if left is None or force.hidden else placed(left, None)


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
    came_from = force.at if to in neighbours(force.at) else None
    return force.but(at=to, exposed=False, came_from=came_from, flew=False)


def _capture(after: Position, verdict: Verdict, rules: Rulebook) -> Outcome:
    fought = {battle.at for battle in after.battles if not battle.targets}
    taken = {hex: by for hex, by in flag_takers(verdict, rules).items() if hex not in fought}
    events = (e for hex, by in taken.items() for e in planted(hex, by, after.flags, after.board))
    return Outcome(after.but(flags=dict(sorted((after.flags | taken).items()))), tuple(events))


def _is_news(event: Event, verdict: Verdict) -> bool:
    """A faction that fought is told how it ended, so it need not hear that it is over."""
    return event.kind is not Kind.RELEASED or event.faction not in verdict.factions


def _endings(verdict: Verdict, ways: Mapping[str, Hex], ruling: bool) -> Iterator[Event]:
    battle = verdict.battle
    left = contacts_of(placed(force, ways.get(force.id)) for force in verdict.survivors)
    for force in one_a_faction(verdict.fighters):
        side = battle.side(force.faction)
        yield Event.about(
            force,
            Kind.SETTLED,
            "C5",
            others=tuple(faction for faction in verdict.factions if faction not in side),
            success=force.faction in verdict.winners if verdict.winners else None,
            seen=tuple(contact for contact in left if contact.faction not in side),
            text=verdict.result.notes,
            photos=verdict.result.photos,
            why=Phrase(message=RULED) if ruling else None,
        )


def _losses_and_retreats(
    verdict: Verdict, ways: Mapping[str, Hex], rules: Rulebook
) -> Iterator[Event]:
    lost = verdict.result.lost
    for force in verdict.affected:
        left = force.after_losses(lost)
        now = {unit.id: unit for unit in left.units} if left else {}
        if hurt := tuple(unit for unit in now.values() if lost.get(unit.id)):
            count = sum(lost[unit.id] for unit in hurt)
            yield Event.about(force, Kind.CASUALTIES, "C35", units=hurt, count=count)
        if wiped := tuple(unit for unit in force.units if unit.id not in now):
            walking = ", ".join(u.name or "?" for u in stranded(force, left, rules)) if left else ""
            why = Phrase(message=ON_FOOT, facts={"walking": walking}) if walking else None
            yield Event.about(force, Kind.WIPED, "C35", units=wiped, why=why)
        if (to := ways.get(force.id, force.at)) != force.at:
            yield Event.about(force, Kind.RETREATED, "C31", at=to, path=(force.at, to))
