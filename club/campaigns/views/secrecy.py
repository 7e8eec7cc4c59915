"""The one owner of what a viewer may know (C37). Other views ask here, and decide nothing."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import TypeVar

from club.campaigns.model.battles import judge_of, side_fights
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.questions import Question
from club.campaigns.model.seats import is_seat
from club.campaigns.model.war import Offer, War
from club.campaigns.model.week import Sheet, Week
from rules.campaign.events import Event
from rules.campaign.knowledge import Known, everything, known_to
from rules.campaign.missions import GARRISON
from rules.campaign.position import Battle, Position
from rules.campaign.rulebook import Rulebook
from rules.refusals import Conflict, Missing
from rules.value import Value, memoised
from rules.words import N_

T = TypeVar("T")

ALL = "all"
NEVER = datetime.min.replace(tzinfo=UTC)
LOCK_FIRST = N_("You play too, so the others’ secrets open once your own orders are locked.")


class Viewer(Value):
    person: int
    faction: str | None  # Without one, and not all-seeing, they know what is public.
    master: bool
    all_seeing: bool
    locked: tuple[str, ...] = ()  # The factions that they may not act for again this week.


def viewer_of(campaign: Campaign, person: int, eyes: str | None = None) -> Viewer:
    """A master who also plays sees as their faction does, unless they ask for `ALL` eyes."""
    master, member = person == campaign.master, campaign.members.get(person)
    if not (master or member) or eyes not in (None, *([ALL] if master else [])):
        raise Missing
    if eyes == ALL and not master_knows_all(campaign):
        raise Conflict("own_orders_open", LOCK_FIRST)
    return Viewer(
        person=person,
        faction=campaign.faction_of(person),
        master=master,
        all_seeing=master and (eyes == ALL or not campaign.master_plays),
        locked=campaign.locked_for(person),
    )


def master_viewer(campaign: Campaign) -> Viewer:
    """The most that the master may see now."""
    return viewer_of(campaign, campaign.master, ALL if master_knows_all(campaign) else None)


def every_viewer(campaign: Campaign) -> list[Viewer]:
    """One for each map that the campaign can show."""
    factions = (None, *(faction.id for faction in campaign.factions))
    return [Viewer(person=0, faction=id, master=True, all_seeing=id is None) for id in factions]


def master_knows_all(campaign: Campaign) -> bool:
    """One who plays does only after giving up this week's orders."""
    return not campaign.master_plays or campaign.is_locked(campaign.master)


def known_by(viewer: Viewer, position: Position, events: Sequence[Event], rules: Rulebook) -> Known:
    if viewer.all_seeing:
        return everything(position, events)
    return known_to(viewer.faction, position, events, rules)


def known_campaign(campaign: Campaign, viewer: Viewer) -> Campaign:
    """Without the orders that are secret from them, and without the traces of a write.

    It is for making views from. While it stays equal, they have nothing new to be shown. It is the
    same object for a whole faction, so what is worked out from it can be shared.
    """
    return _known_campaign(campaign, faction_viewer(viewer))


def faction_viewer(viewer: Viewer) -> Viewer:
    """Nobody in particular, who knows the same of the map."""
    return Viewer(person=0, faction=viewer.faction, master=False, all_seeing=viewer.all_seeing)


@memoised
def _known_campaign(campaign: Campaign, viewer: Viewer) -> Campaign:
    if war := campaign.war:
        ours = {force.id for force in war.position.forces if knows(viewer, force.faction)}
        war = war if viewer.all_seeing else _without_hidden_missions(war)
        war = war.but(
            orders={id: order for id, order in war.orders.items() if id in ours},
            unit_orders={id: o for id, o in war.unit_orders.items() if knows(viewer, o.faction)},
            battle_records={},  # No map shows them.
            dropped={id: turn for id, turn in war.dropped.items() if id in ours},
        )
    return campaign.but(war=war, questions=(), version=0, handled_until=NEVER, next_due=None)


def _without_hidden_missions(war: War) -> War:
    """C39: those that nobody has entered, and what only the master is told of garrisons."""
    missions = war.position.missions
    met = {hex: each for hex, each in missions.items() if each.entered_by or not each.hidden}
    return war.but(
        position=war.position if met == missions else war.position.but(missions=met),
        events=tuple(event for event in war.events if event.public or event.faction != GARRISON),
    )


def knows(viewer: Viewer, faction: str) -> bool:
    """Whether this faction's secrets are open to them."""
    return viewer.all_seeing or faction == viewer.faction


def known_factions(campaign: Campaign, viewer: Viewer) -> list[str]:
    return [faction.id for faction in campaign.factions if knows(viewer, faction.id)]


def known_part(viewer: Viewer, by_faction: Mapping[str, T]) -> dict[str, T]:
    return {faction: secret for faction, secret in by_faction.items() if knows(viewer, faction)}


def known_offers(campaign: Campaign, viewer: Viewer) -> list[Offer]:
    return [o for o in campaign.on_map.offers if knows(viewer, o.by) or knows(viewer, o.to)]


def sees(campaign: Campaign, battle: Battle, viewer: Viewer) -> bool:
    """A battle shows its sides to each other, and to its judge."""
    if viewer.all_seeing or side_fights(campaign, battle, viewer.faction):
        return True
    if campaign.faction_in(battle, viewer.person) == GARRISON:  # C39
        return True
    return viewer.person == campaign.deputy == judge_of(campaign, battle)


def battle_seen(campaign: Campaign, viewer: Viewer, id: str) -> Battle:
    """One that is settled, one of other sides and one that never was are refused alike."""
    for battle in campaign.on_map.position.battles:
        if battle.id == id and sees(campaign, battle, viewer):
            return battle
    raise Missing(N_("There is no such battle, or it has been settled."))


def master_reads(campaign: Campaign, player: int) -> bool:
    """Whether the master may read what this player has handed in, once the week has closed."""
    teammate = campaign.faction_of(player) == campaign.faction_of(campaign.master)
    return teammate or master_knows_all(campaign)


def master_knows_battles_of(campaign: Campaign, player: int) -> bool:
    return player == campaign.master or master_knows_all(campaign)


def sheet_for_master(campaign: Campaign, player: int) -> Sheet:
    """Until the deadline, and while it is a rival's, only the answers."""
    sheet, since = campaign.sheet(player), campaign.master_since
    if not master_reads(campaign, player):  # Nor what an earlier master wrote to them.
        own = tuple(answer for answer in sheet.answers if not since or answer.at > since)
        return Sheet(name=sheet.name, answers=own)
    own_writing = is_seat(player) and not since
    return (
        sheet
        if campaign.week.closed or own_writing
        else Sheet(name=sheet.name, answers=sheet.answers)
    )


def known_questions(campaign: Campaign, person: int) -> list[Question]:
    """A master who plays does not read what a rival asked an earlier master."""
    since = campaign.master_since

    def known(question: Question) -> bool:
        asked_them = not since or question.posts[0].at > since
        masters = asked_them or master_reads(campaign, question.player)
        return question.player == person or (person == campaign.master and masters)

    return [each for each in campaign.questions if each.player in campaign.members and known(each)]


def past_sheets(campaign: Campaign, week: Week, person: int) -> list[Sheet]:
    reads_all = person == campaign.master and master_knows_all(campaign)
    return [sheet for owner, sheet in week.sheets.items() if reads_all or owner == person]
