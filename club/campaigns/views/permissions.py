"""What a viewer may do. Nobody acts on what they may not know, so this rests on `secrecy`."""

from collections.abc import Sequence

from club.campaigns.model.battles import factions_in, fighters, judge_of, seats_alone
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.model.seats import is_seat
from club.campaigns.model.week_checks import missed
from club.campaigns.views.secrecy import Viewer, battle_seen, knows, master_viewer, sees
from rules.campaign.forces import Fielded, Force
from rules.campaign.position import Battle
from rules.refusals import Conflict, Missing
from rules.words import N_, Refusal

NOT_COMMANDED = N_("There is no such force under your command.")
OWN_SIDE = N_(
    "You play too, so lock your own orders before you field forces for your side or change the map."
)
LOCKED = N_("You have seen the others’ secrets, so your own orders are locked until next week.")


def acts_as_master(viewer: Viewer) -> bool:
    """For every faction, and not as a player. That takes the whole map in view."""
    return viewer.all_seeing


def require_whole_map(viewer: Viewer) -> None:
    if not acts_as_master(viewer):
        raise Missing


def check_may_place(campaign: Campaign, viewer: Viewer, faction: str) -> None:
    """A force sees around it, so a master who plays could scout with their own side's (C37)."""
    own_side = faction in campaign.on_map.position.side(viewer.faction or "")
    if own_side and not acts_as_master(viewer):
        raise Conflict("own_orders_open", OWN_SIDE)


def oversees(viewer: Viewer, faction: str | None) -> bool:
    """Whether they are the master, with this faction's forces in view."""
    return viewer.master and knows(viewer, faction or "")


def plays_seat(campaign: Campaign, viewer: Viewer, player: int) -> bool:
    """A master who has a faction plays a rival's seat only with the whole map in view (C37)."""
    return is_seat(player) and oversees(viewer, campaign.faction_of(player))


def seats_to_answer_for(campaign: Campaign, asked: Sequence[int]) -> list[Member]:
    """Of those who are asked something, the master's seats whose faction has no person asked."""
    manned = {campaign.faction_of(player) for player in asked if not is_seat(player)}
    viewer = master_viewer(campaign)
    return [
        seat
        for seat in campaign.seats
        if seat.id in asked and seat.faction not in manned and plays_seat(campaign, viewer, seat.id)
    ]


def obeys(campaign: Campaign, force: Force, viewer: Viewer) -> bool:
    return force.faction not in viewer.locked and _answers_to(campaign, force, viewer)


def commanded(campaign: Campaign, viewer: Viewer, force: str) -> Force:
    """Another's force and one that does not exist are refused alike (C37)."""
    for found in campaign.on_map.position.forces:
        if found.id == force and _answers_to(campaign, found, viewer):
            check_unlocked(viewer, found.faction)
            return found
    raise Missing(NOT_COMMANDED)


def commanded_unit(campaign: Campaign, viewer: Viewer, id: str) -> tuple[Force, Fielded]:
    """With its force. Another's unit and one that does not exist are refused alike (C37)."""
    for force in campaign.on_map.position.forces:
        for unit in force.units:
            if unit.id == id and _answers_to(campaign, force, viewer):
                check_unlocked(viewer, force.faction)
                return force, unit
    raise Missing(N_("There is no such unit under your command."))


def check_unlocked(viewer: Viewer, *factions: str | None) -> None:
    if any(faction in viewer.locked for faction in factions):
        raise Conflict("orders_locked", LOCKED)


def check_orders_open(campaign: Campaign, viewer: Viewer, week: int | None = None) -> None:
    """`week` is the one that the writer had in mind. The master may write after the deadline."""
    if not campaign.playing:
        raise Conflict("not_playing", N_("Orders are given while the campaign is in play."))
    if not acts_as_master(viewer):
        check_unlocked(viewer, viewer.faction)
    late = campaign.week.late and not acts_as_master(viewer)
    if late or week not in (None, campaign.week.number):
        raise missed(week, campaign.week.number)


def why_orders_closed(campaign: Campaign, viewer: Viewer) -> Refusal | None:
    try:
        check_orders_open(campaign, viewer)
    except Refusal as refusal:
        return refusal
    return None


def acting_for(campaign: Campaign, viewer: Viewer, faction: str | None, *others: str) -> str:
    """The master names the `faction`, and a player acts for their own. `others` are touched too."""
    check_orders_open(campaign, viewer)
    if faction is not None and not knows(viewer, faction):
        raise Missing
    if not (chosen := faction or viewer.faction):
        raise Refusal("no_faction", N_("This is done by a faction. Choose one first."))
    check_unlocked(viewer, chosen, *others)
    return campaign.faction(chosen).id


def judges(campaign: Campaign, battle: Battle, viewer: Viewer) -> bool:
    return viewer.person == judge_of(campaign, battle) and sees(campaign, battle, viewer)


def speaks_for(campaign: Campaign, battle: Battle, viewer: Viewer) -> list[int]:
    """The fighters whose word on the result is the viewer's: their own, then a master's seats.

    A faction that has a person in the battle speaks for itself. Against the master's own side a
    seat is left to the deputy, if there is one.
    """
    everyone = fighters(campaign, battle)
    own = [viewer.person] if viewer.person in everyone else []
    if not (viewer.master and sees(campaign, battle, viewer)):
        return own
    judge = judges(campaign, battle, viewer)
    seats = seats_alone(campaign, battle)
    return own + [s for s in seats if judge or campaign.faction_of(s) == viewer.faction]


def factions_spoken_for(campaign: Campaign, battle: Battle, viewer: Viewer) -> set[str | None]:
    return {campaign.faction_in(battle, player) for player in speaks_for(campaign, battle, viewer)}


def joins_for(campaign: Campaign, battle: Battle, viewer: Viewer) -> list[str]:
    """C29: the viewer's own faction, then those of the seats whose battles a master may know."""
    own = [each for each in factions_in(campaign, battle) if each == viewer.faction]
    seats = [s for s in speaks_for(campaign, battle, viewer) if plays_seat(campaign, viewer, s)]
    return [*dict.fromkeys([*own, *filter(None, map(campaign.faction_of, seats))])]


def owes_result(campaign: Campaign, battle: Battle, viewer: Viewer) -> bool:
    players = (viewer.person, *speaks_for(campaign, battle, viewer))
    return any(battle in campaign.results_owed(player) for player in players)


def takes_part(campaign: Campaign, battle: Battle, viewer: Viewer) -> bool:
    part = bool(speaks_for(campaign, battle, viewer)) or judges(campaign, battle, viewer)
    return campaign.playing and part


def keeps_score(campaign: Campaign, battle: Battle, viewer: Viewer) -> bool:
    """A scoreboard is for the players and the judge of its game, which may be two battles (C29)."""
    return takes_part(campaign, campaign.on_map.whole(battle), viewer)


def arranged_by(campaign: Campaign, viewer: Viewer, id: str) -> Battle:
    battle = battle_seen(campaign, viewer, id)
    if not takes_part(campaign, battle, viewer):
        raise Refusal("not_a_fighter", N_("A battle is arranged by its players and its judge."))
    return battle


def _answers_to(campaign: Campaign, force: Force, viewer: Viewer) -> bool:
    commanders = campaign.commanders(force)
    own = viewer.person in commanders or any(plays_seat(campaign, viewer, p) for p in commanders)
    return acts_as_master(viewer) or own
