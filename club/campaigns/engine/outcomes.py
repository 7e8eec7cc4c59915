"""The map changes between turns, by a result or a correction. Only those it touches are told."""

from collections.abc import Iterator, Sequence

from club.campaigns.engine.briefs import send_new_briefs
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.model.notices.turns import MapChanged
from club.campaigns.model.reports import Report
from rules.campaign.events import Event, Kind, Outcome, Phrase
from rules.campaign.plans import Plans

IN_A_RESULT = (
    Kind.SETTLED,
    Kind.CASUALTIES,
    Kind.WIPED,
    Kind.RETREATED,
    Kind.CAPTURED,
    Kind.FLAG_LOST,
)


def apply_outcome(step: Step, outcome: Outcome) -> Step:
    """Orders are kept. One that no longer fits counts as none (C12), and its faction is told."""
    before, war = step.campaign, step.campaign.on_map
    standing = {force.id for force in outcome.after.forces}
    after = before.with_war(
        position=outcome.after,
        events=war.events + outcome.events,
        orders={force: order for force, order in war.orders.items() if force in standing},
    ).on_map.tidied()
    return tell_of_changes(before, step.to(before.but(war=after)), outcome.events)


def tell_of_changes(before: Campaign, step: Step, news: Sequence[Event] = ()) -> Step:
    """Of the orders broken since `before`, as a report or a dispute can break one too (C5)."""
    events = [*news, *_broken_orders(before, step.campaign)]
    for faction in step.campaign.factions:
        if told := tuple(event for event in events if _concerns(event, faction.id)):
            hexes = [hex for event in told for hex in (event.at, *event.path)]
            names = Names.of(step.campaign).only(hexes).with_garrisons(before.on_map.position, told)
            changed = MapChanged(report=Report(names=names, events=told))
            players = step.campaign.players(faction.id)
            others = set(players).difference(_told_in_chat(before, step, told, players))
            step = step.tell_each(players, changed, inbox_only=others)
    return send_new_briefs(_tell_garrisons(before, step, news), before.on_map.position.battles)


def _told_in_chat(
    before: Campaign, step: Step, told: Sequence[Event], players: Sequence[int]
) -> Sequence[int]:
    """A result is sent to those whose forces it touches. The others read it with the next turn.

    Whoever has just made it count has the reply to their own tap.
    """
    if not any(event.kind is Kind.SETTLED for event in told):
        return players
    position, live = before.on_map.position, step.campaign.on_map.position.battles
    ended = [each for each in position.battles if each.id not in {battle.id for battle in live}]
    named = {event.force for event in told} | {id for battle in ended for id in battle.waiting}
    forces = [force for force in position.forces if force.id in named]
    forces += [force for battle in ended for force in position.fighters(battle)]
    touched = {player for force in forces for player in before.commanders(force)}
    if all(event.kind in IN_A_RESULT for event in told):
        touched -= {step.by}
    return [player for player in players if player in touched]


def _tell_garrisons(before: Campaign, step: Step, news: Sequence[Event]) -> Step:
    """C39: whoever played one hears how its battle ended, and no more."""
    ending = [e for e in news if e.kind in (Kind.SETTLED, Kind.CASUALTIES, Kind.WIPED)]
    for garrison in before.on_map.position.garrisons():
        if told := tuple(event for event in ending if event.force == garrison.id):
            names = Names.of(before).only([garrison.at])
            report = Report(names=names.with_garrisons(before.on_map.position, told), events=told)
            step = step.tell_each(before.commanders(garrison), MapChanged(report=report))
    return step


def _concerns(event: Event, faction: str) -> bool:
    return faction == event.faction or (event.public and faction in event.others)


def _broken_orders(before: Campaign, after: Campaign) -> Iterator[Event]:
    was, now = Plans(before.on_map), Plans(after.on_map)
    fitted = {force.id: force for force in was.state.position.forces if was.standing(force)}
    for force in now.state.position.forces:
        if force.id not in fitted or not (order := now.state.orders.get(force.id)):
            continue
        doomed = was.why_not(order, fitted[force.id])  # A muster that was known to fail.
        if refusal := now.objection(order, force) if doomed else now.why_not(order, force):
            yield Event.about(force, Kind.UPSET, "C5", why=Phrase.of(refusal))
