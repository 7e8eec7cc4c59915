"""The resolved turn as the master looks it over (C4)."""

import json

from club.campaigns.model import draft
from club.campaigns.model.battles import forces_in
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.draft import outdated
from club.campaigns.model.names import Names
from club.campaigns.model.war import PlayedTurn
from club.campaigns.text import events
from club.campaigns.text.briefs import title_of
from club.campaigns.text.receipts import ForceReceipt, receipts
from club.campaigns.text.refits import changes
from club.campaigns.text.reports import drafted_report
from club.context import Say
from rules.campaign.draft_edits import Correct, Edit, EditedTurn, SetDice, questions
from rules.campaign.events import Kind
from rules.campaign.knowledge import Known, everything
from rules.campaign.orders import Order
from rules.campaign.position import Battle
from rules.campaign.spies import Recruit
from rules.value import Value
from rules.words import N_


class EditLine(Value):
    id: str
    text: str
    lapsed: str | None  # Why it no longer applies.


class OpenAction(Value):
    """An action for the master to judge, or an answer whose action has changed or gone."""

    force: str
    text: str
    lapsed: bool


class RefitLine(Value):
    id: str  # Of its order.
    faction: str
    name: str
    changes: list[str]
    approved: bool | None  # None while it waits for the master.


class Drafted(Value):
    text: str
    outdated: bool  # The master's own text was written over another draft.


class DraftView(Value):
    turn: int
    fingerprint: str
    known: Known  # Everything, as it would stand after the turn.
    lines: list[events.Line]
    news: str
    news_outdated: bool
    reports: dict[str, Drafted]  # By faction.
    idle: list[str]  # The players who left a force without an order.
    orders: list[ForceReceipt]  # Those that can be cancelled.
    edits: list[EditLine]
    questions: list[OpenAction]
    spies: list[Recruit]
    refits: list[RefitLine]
    battles: list[str]  # Those that would wait to be fought.


def draft_view(campaign: Campaign, say: Say, voice: Say) -> DraftView:
    """`voice` speaks the campaign's language."""
    turn, revised = draft.work_out(campaign)
    revision = turn.revision
    news = events.news(turn, campaign, voice)
    reports = {f.id: drafted_report(turn, campaign, f.id, voice) for f in campaign.factions}
    after = campaign.with_war(position=turn.after)
    return DraftView(
        turn=turn.before.turn,
        fingerprint=fingerprint_of(turn),
        known=everything(turn.after, turn.events),
        lines=events.lines(turn.events, campaign, say),
        news=news,
        news_outdated=outdated(revision.news, news),
        reports={
            faction: Drafted(text=text, outdated=outdated(revision.reports.get(faction), text))
            for faction, text in reports.items()
        },
        idle=[member.name for member in campaign.members.values() if campaign.unordered(member.id)],
        orders=_running(campaign, revised, say),
        edits=[_edit_line(edit, campaign, revised, say) for edit in revision.edits],
        questions=_questions(campaign, revised, say),
        battles=[_battle_line(after, battle, say) for battle in turn.after.battles],
        spies=revised.spies,
        refits=[
            RefitLine(
                id=order.id,
                faction=order.faction,
                name=old.name,
                changes=changes(old, new, say),
                approved=approved,
            )
            for order, old, new, approved in revised.refits
        ],
    )


def fingerprint_of(turn: PlayedTurn) -> str:
    """Of the outcome. The master's texts have their own version, as they change while typed."""
    asked = questions(turn.events)
    events = tuple(e.but(why=None) if asked.get(e.force or "") is e else e for e in turn.events)
    outcome = turn.but(events=events).model_dump(mode="json", include={"orders", "after", "events"})
    return draft.digest(json.dumps(outcome, sort_keys=True))


def _battle_line(campaign: Campaign, battle: Battle, say: Say) -> str:
    names = Names.of(campaign)
    sides = dict.fromkeys(force.faction for force in forces_in(campaign, battle))
    return f"{title_of(campaign, battle, say)}: {names.several(sides, say)}"


def _running(campaign: Campaign, revised: EditedTurn, say: Say) -> list[ForceReceipt]:
    war = campaign.on_map
    void = {event.force for event in revised.events if event.kind is Kind.REFUSED}
    busy = {id for id, order in war.orders.items() if order != Order(force=id)} - void
    forces = [force for force in war.position.forces if force.id in busy]
    return receipts(war, forces, Names.of(campaign), say)


def _edit_line(edit: Edit, campaign: Campaign, revised: EditedTurn, say: Say) -> EditLine:
    change, why = edit.change, revised.lapsed.get(edit.id)
    if isinstance(change, Correct):
        told = events.lines(revised.made.get(edit.id) or edit.told, campaign, say)
        text = " ".join(dict.fromkeys(line.text for line in told))
        text = text or say(N_("A correction that nobody is told of."))
    elif isinstance(change, SetDice):
        faces = ", ".join(map(str, change.faces))
        text = say(N_("The roll of “{force}” is set to {faces}."), force=edit.name, faces=faces)
    else:
        text = say(N_("The order for “{force}” is cancelled."), force=edit.name)
    return EditLine(id=edit.id, text=text, lapsed=say(why.message, **why.facts) if why else None)


def _questions(campaign: Campaign, revised: EditedTurn, say: Say) -> list[OpenAction]:
    names, answers = Names.of(campaign), campaign.on_map.revision.answers
    gone = N_("“{force}” no longer takes this action.")
    texts = {force: say(gone, force=answers[force].name) for force in revised.unheard} | {
        force: events.line(event.but(why=None), names, say).text
        for force, event in questions(revised.events).items()
    }
    return [
        OpenAction(force=force, text=text, lapsed=force in revised.unheard)
        for force, text in texts.items()
    ]
