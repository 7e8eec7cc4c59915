"""The last turn is taken back, whole. Its dice follow from the seed, so they fall the same."""

from collections.abc import Iterator
from datetime import datetime

from club.campaigns.engine import journal, logs
from club.campaigns.engine.step import Step
from club.campaigns.engine.unsealing import unseal
from club.campaigns.model import claimed_seats, levies, set_aside
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.checkpoints import Checkpoint
from club.campaigns.model.notices.setup import LevyHeldBack
from club.campaigns.model.notices.turns import RolledBack
from club.campaigns.model.war import Levy, War
from club.campaigns.usecases.rulebook import RULES
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import acts_as_master
from club.campaigns.views.secrecy import Viewer
from club.context import Say
from rules.campaign.events import Kind
from rules.campaign.forces import Force
from rules.grouping import grouped
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_

LATECOMERS = N_(
    "The arrival of latecomers’ forces: {names}. They return when the turn is published again."
)


class RollbackRequest(Value):
    """The turn to take back, so that a second tap cannot take the one before it."""

    turn: int


class RollbackPreview(Value):
    turn: int
    losses: list[str]


async def prospect(visit: Visit) -> RollbackPreview:
    campaign, viewer = await visit.open()
    if not viewer.master:
        raise Missing
    checkpoint = _checked(campaign, await logs.last_checkpoint(visit.club, campaign))
    return RollbackPreview(
        turn=checkpoint.week.number, losses=list(_losses(campaign, checkpoint, viewer, visit.say))
    )


async def roll_back(visit: Visit, meant: RollbackRequest) -> MapView:
    campaign, _ = await visit.open()
    checkpoint = await logs.last_checkpoint(visit.club, campaign)

    def decide(step: Step) -> Step:
        if meant.turn != step.campaign.on_map.position.turn - 1:
            message = N_("Turn {turn} is not the last one published.")
            raise Conflict("stale_turn", message, turn=meant.turn)
        played, latecomers = step.campaign, _latecomers(step.campaign)
        restored = _restored(step.campaign, _checked(step.campaign, checkpoint))
        step = journal.note(step, visit.actor.name, N_("Rolled back turn {turn}."), turn=meant.turn)
        step = logs.recall_news(step.to(set_aside.without_orders(restored)))
        if restored.master_plays:  # They alone decide what follows, knowing the turn.
            step = unseal(step)
        return _hold_back(_announce(step, played, meant.turn), latecomers)

    return await visit.change_map_as_master(decide)


def _announce(step: Step, played: Campaign, turn: int) -> Step:
    standing = {battle.id for battle in step.campaign.on_map.position.battles}
    for player in step.campaign.people:
        off = tuple(each.at for each in played.battles_of(player) if each.id not in standing)
        step = step.tell(player, RolledBack(turn=turn, battles=off))
    return step.tell_each(step.campaign.group_chats, RolledBack(turn=turn))


def _checked(campaign: Campaign, checkpoint: Checkpoint | None) -> Checkpoint:
    if not (campaign.playing and checkpoint and checkpoint.precedes(campaign.on_map)):
        raise Conflict("nothing_to_roll_back", N_("There is no turn that can be rolled back."))
    return checkpoint


def _losses(campaign: Campaign, checkpoint: Checkpoint, viewer: Viewer, say: Say) -> Iterator[str]:
    """A master who plays is not told how many orders the others have given (C37)."""
    week, orders = campaign.week, len(campaign.on_map.orders)
    yield say(N_("The turn’s moves, captures and battles."))
    yield say(N_("Every result, correction, alliance and edit of the map or the rules since."))
    then, now = checkpoint.war.position.missions, campaign.on_map.position.missions
    if acts_as_master(viewer) and (new := [now[hex].name for hex in now if hex not in then]):
        yield say(N_("The special missions put on the map since: {names}."), names=", ".join(new))
    if not acts_as_master(viewer):
        yield say(N_("The orders given for week {week}."), week=week.number)
    elif orders:
        yield say(N_("The orders given for week {week}: {count}."), week=week.number, count=orders)
    if names := ", ".join(sheet.name for sheet in week.sheets.values()):
        yield say(N_("What these players handed in this week: {names}."), names=names)
    if campaign.latest_news and campaign.latest_news.week == week.number:
        yield say(N_("The turn’s news, and any posted since."))
    people = campaign.former | campaign.members
    if late := ", ".join(people[id].name for id, _ in _latecomers(campaign) if id in people):
        yield say(LATECOMERS, names=late)


def _restored(campaign: Campaign, checkpoint: Checkpoint) -> Campaign:
    """People and the schedule stay as they are. A faction disbanded since comes back."""
    checkpoint = claimed_seats.in_checkpoint(checkpoint, claimed_seats.claimants(campaign))
    week, ids = checkpoint.week, {faction.id for faction in campaign.factions}
    return campaign.but(
        war=_war(campaign, checkpoint.war),
        week=week.but(recalled=True),
        factions=(*campaign.factions, *(f for f in checkpoint.factions if f.id not in ids)),
        latest_news=checkpoint.latest_news,
        next_not_before=_not_before(campaign),
    ).with_locks_of(campaign.week)


def _not_before(campaign: Campaign) -> datetime:
    """Published again, the turn leads to no earlier a deadline than a skip or a pause had set."""
    floor = campaign.schedule.days_later(campaign.week.deadline, -7)
    return max(filter(None, (floor, campaign.next_not_before, campaign.paused_until)))


def _war(campaign: Campaign, then: War) -> War:
    now = campaign.on_map
    forces = tuple(force.but(player=_player(campaign, force)) for force in then.position.forces)
    return then.but(
        position=then.position.but(forces=forces),
        levies=now.levies,
        heirs=now.heirs,
        briefings=then.briefings | now.briefings,
        briefing_photos=then.briefing_photos | now.briefing_photos,
        backdrop=now.backdrop,
        alignment=now.alignment,
        # Counters only grow, so that an editor left open finds itself out of date.
        edits=now.edits + 1,
        revisions=now.revisions | {RULES: now.revisions.get(RULES, 0) + 1},
        logged=now.logged,
    )


def _player(campaign: Campaign, then: Force) -> int | None:
    """Whoever commands it now or, if it has merged since, its units. Else their heir, if any."""
    ours = [force for force in campaign.on_map.position.forces if force.faction == then.faction]
    units = {unit.id for unit in then.units}
    same = [force for force in ours if force.id == then.id]
    merged = [force for force in ours if any(unit.id in units for unit in force.units)]
    player = [*same, *merged, then][0].player
    if player is None or player in campaign.players(then.faction):
        return player
    return campaign.on_map.heirs.get(then.faction, {}).get(player, player)


def _latecomers(campaign: Campaign) -> dict[tuple[int, str], Levy]:
    """By player and faction: the starting forces that took the field after the turn (C1)."""
    war = campaign.on_map
    raised = [
        Force(
            id=event.force, name=event.name, faction=event.faction, at=event.at, units=event.units
        )
        for event in war.events[war.resolved :]
        if event.kind is Kind.DEPLOYED and event.force and event.at
    ]
    by_player = grouped(raised, lambda force: (_player(campaign, force), force.faction))
    spent = (*war.levies.values(), *(each.levy for each in campaign.set_aside if each.levy))
    placed = {force for levy in spent for force in levy.placed}
    return {
        (player, faction): Levy(
            forces=tuple(f.but(player=player) for f in forces),
            placed=tuple(f.id for f in forces if f.id in placed),
            status="approved",
        )
        for (player, faction), forces in by_player.items()
        if player is not None
    }


def _hold_back(step: Step, latecomers: dict[tuple[int, str], Levy]) -> Step:
    """The turn must play as it did, so these forces return only once it is published again."""
    for (player, faction), levy in latecomers.items():
        if step.campaign.faction_of(player) == faction:
            step = step.to(levies.added(step.campaign, player, levy))
            step = step.tell(player, LevyHeldBack())
        else:
            step = step.to(set_aside.hold_levy(step.campaign, player, faction, levy))
    return step
