"""What needs the master, each line with the screen on which it is dealt with."""

from collections.abc import Iterator
from typing import Literal

from club.campaigns.model import arrangements, dates, draft
from club.campaigns.model.battles import judge_of
from club.campaigns.model.campaign import Autopilot, Campaign
from club.campaigns.model.levies import open_levies
from club.campaigns.model.names import Names
from club.campaigns.model.seats import is_seat
from club.campaigns.text import results
from club.campaigns.text.briefs import title_of
from club.campaigns.text.events import line
from club.campaigns.views import questions, rulings
from club.campaigns.views.permissions import speaks_for
from club.campaigns.views.secrecy import Viewer, knows, master_knows_all, master_viewer, sees
from club.context import Say
from rules.campaign.phases.upkeep import overstretched
from rules.campaign.position import Battle
from rules.value import Value
from rules.words import N_

Topic = Literal[
    "battle", "question", "action", "edits", "note", "missing", "choice", "clash", "levy", "upkeep"
]


class AgendaItem(Value):
    topic: Topic
    title: str
    detail: str = ""
    screen: str = ""  # Under the campaign's path. A note is answered on the desk itself.
    player: int | None = None


class AgendaView(Value):
    items: list[AgendaItem]
    sealed: bool  # The master plays, and is shown nothing of the others' secrets (C37).
    autopilot: Autopilot
    ready: list[str] | None  # Who is, while the week may close early and the master may know.
    held_open: bool  # Everyone is ready, but a battle is not settled.


def agenda_view(campaign: Campaign, say: Say, voice: Say) -> AgendaView:
    """`voice` speaks the campaign's language."""
    viewer, sealed = master_viewer(campaign), not master_knows_all(campaign)
    counting = campaign.autopilot.closes_early and not (sealed or campaign.week.closed)
    ready = [campaign.members[id].name for id in campaign.week.ready if id in campaign.members]
    return AgendaView(
        items=[
            *_battles(campaign, viewer, say),
            *_questions(campaign, say),
            *(() if sealed else _draft(campaign, say, voice)),
            *_notes(campaign, say),
            *(() if sealed else _missing(campaign, say)),
            *_seats(campaign, say),
            *_choices(campaign, viewer, say),
            *_clashes(campaign, viewer, say),
            *_musters(campaign, viewer, say),
        ],
        sealed=sealed,
        autopilot=campaign.autopilot,
        ready=ready if counting else None,
        held_open=counting and rulings.all_ready(campaign) and bool(_open_battles(campaign)),
    )


def _battles(campaign: Campaign, viewer: Viewer, say: Say) -> Iterator[AgendaItem]:
    unseen = 0
    for battle, why in results.waiting_for_judge(campaign):
        if sees(campaign, battle, viewer):
            yield _about(battle, "battle", say(why), campaign, say)
        else:
            unseen += judge_of(campaign, battle) == viewer.person
    if unseen:
        title = say(N_("Others’ battles that wait for you: {count}"), count=unseen)
        yield AgendaItem(topic="battle", title=title, screen="/map/all")


def _questions(campaign: Campaign, say: Say) -> Iterator[AgendaItem]:
    for question in questions.waiting(campaign, campaign.master):
        yield AgendaItem(
            topic="question",
            title=say(N_("{name} asks"), name=question.name),
            detail=question.posts[-1].text,
            screen="/questions",
            player=question.player,
        )


def _draft(campaign: Campaign, say: Say, voice: Say) -> Iterator[AgendaItem]:
    (turn, revised), names = draft.work_out(campaign), Names.of(campaign)
    for event in rulings.unjudged(revised):
        title = say(N_("Judge an action of {faction}"), faction=names.faction(event.faction, say))
        detail = event.text.strip() or line(event, names, say).text
        yield AgendaItem(topic="action", title=title, detail=detail, screen="/draft")
    for spy in revised.spies:
        if spy.approved is None:
            faction = names.faction(spy.faction, say)
            title = say(N_("A spy to approve for {faction}"), faction=faction)
            yield AgendaItem(topic="action", title=title, detail=spy.unit.name, screen="/draft")
    for refit in revised.refits:
        if refit.approved is None:
            faction = names.faction(refit.order.faction, say)
            title = say(N_("A refit to approve for {faction}"), faction=faction)
            yield AgendaItem(topic="action", title=title, detail=refit.old.name, screen="/draft")
    if count := rulings.loose_edits(campaign, turn, revised, voice):
        title = say(N_("Edits that the draft has outgrown: {count}"), count=count)
        yield AgendaItem(topic="edits", title=title, screen="/draft")


def _notes(campaign: Campaign, say: Say) -> Iterator[AgendaItem]:
    for member, text in rulings.unanswered(campaign):
        title = say(N_("{name} has written to you"), name=member.name)
        yield AgendaItem(topic="note", title=title, detail=text, player=member.id)


def _missing(campaign: Campaign, say: Say) -> Iterator[AgendaItem]:
    owing = [campaign.member(id) for id in campaign.people if "move" in campaign.owed_by(id)]
    if names := ", ".join(member.name for member in owing if campaign.forces_of(member.id)):
        yield AgendaItem(
            topic="missing",
            title=say(N_("Orders are missing: {names}"), names=names),
            detail=say(N_("You can enter them on the map. Without them the forces stay put.")),
            screen=_whole_map(campaign),
        )


def _seats(campaign: Campaign, say: Say) -> Iterator[AgendaItem]:
    viewer = master_viewer(campaign)
    if names := ", ".join(seat.name for seat in rulings.seats_without_orders(campaign)):
        title = say(N_("Give orders for: {names}"), names=names)
        detail = say(N_("You play their seats until they claim them."))
        if not viewer.all_seeing:
            detail = say(N_("A rival’s seat opens once your own orders are locked."))
        yield AgendaItem(topic="missing", title=title, detail=detail, screen=_whole_map(campaign))
    judged = {battle.id for battle, _ in results.waiting_for_judge(campaign)}
    for battle in campaign.on_map.results():
        seats = filter(is_seat, speaks_for(campaign, battle, viewer))
        asked = (
            campaign.on_map.progress(battle).awaited if battle.id in campaign.on_map.claims else ()
        )
        owing = [campaign.member(s).name for s in seats if campaign.faction_in(battle, s) in asked]
        if owing and battle.id not in judged:
            detail = say(N_("You answer for: {names}"), names=", ".join(owing))
            yield _about(battle, "battle", detail, campaign, say)


def _choices(campaign: Campaign, viewer: Viewer, say: Say) -> Iterator[AgendaItem]:
    """A master who plays is not told what the enemy has yet to choose, even in their own battle."""
    names = Names.of(campaign)
    for battle, factions in arrangements.unchosen(campaign):
        if slow := [id for id in factions if knows(viewer, id)]:
            message = N_("Yet to pick who fights: {factions}.")
            detail = say(message, factions=names.several(slow, say))
            yield _about(battle, "choice", detail, campaign, say)


def _clashes(campaign: Campaign, viewer: Viewer, say: Say) -> Iterator[AgendaItem]:
    """Of battles that they may not see, a master who plays learns only the player's name."""
    seen = {b.id: b for b in _open_battles(campaign) if sees(campaign, b, viewer)}
    for clash in dates.clashes(campaign):
        known = [seen[id] for id in clash.battles if id in seen]
        yield AgendaItem(
            topic="clash",
            title=say(N_("{name} has two battles at once"), name=clash.name),
            detail="; ".join(title_of(campaign, battle, say) for battle in known),
            screen=_screen_of(campaign, known[0]) if known else "/map/all",
        )


def _musters(campaign: Campaign, viewer: Viewer, say: Say) -> Iterator[AgendaItem]:
    for faction in campaign.factions:
        for player, levy in open_levies(campaign, faction.id).items():
            if levy.status == "submitted":
                message = N_("Starting forces to approve: {name}")
                title = say(message, name=campaign.member(player).name)
                yield AgendaItem(topic="levy", title=title, screen="/setup")
    for event in overstretched(campaign.on_map.position):
        if knows(viewer, event.faction):
            title = line(event, Names.of(campaign), say).text
            screen = _whole_map(campaign) if master_knows_all(campaign) else "/map"
            yield AgendaItem(topic="upkeep", title=title, screen=screen)


def _about(battle: Battle, topic: Topic, detail: str, campaign: Campaign, say: Say) -> AgendaItem:
    title = title_of(campaign, battle, say)
    return AgendaItem(topic=topic, title=title, detail=detail, screen=_screen_of(campaign, battle))


def _screen_of(campaign: Campaign, battle: Battle) -> str:
    asks_for_all = campaign.master_plays and master_knows_all(campaign)
    return f"/battles/{battle.id}/all" if asks_for_all else f"/battles/{battle.id}"


def _open_battles(campaign: Campaign) -> tuple[Battle, ...]:
    return campaign.on_map.position.battles


def _whole_map(campaign: Campaign) -> str:
    return "/map/all" if campaign.master_plays else "/map"
