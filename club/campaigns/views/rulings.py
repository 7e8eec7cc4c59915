"""What a turn leaves for the master: actions to judge, notes and outdated edits."""

from club.campaigns.model import draft, unconfirmed
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.model.war import PlayedTurn
from club.campaigns.text import events
from club.campaigns.text.reports import drafted_report
from club.campaigns.views.secrecy import master_reads
from club.context import Say
from rules.campaign.draft_edits import EditedTurn, questions
from rules.campaign.events import Event


def all_ready(campaign: Campaign) -> bool:
    """Not waited for: a master who has locked their own orders, and the master's seats."""
    week = campaign.week
    everyone = all(id in week.ready or campaign.is_locked(id) for id in campaign.people)
    return bool(week.ready) and everyone and not campaign.awaited


def seats_without_orders(campaign: Campaign) -> list[Member]:
    """A rival's all count until the master may look: a battle may hold its forces (C37)."""
    return [
        seat
        for seat in (campaign.seats if campaign.playing else ())
        if seat.faction and (not master_reads(campaign, seat.id) or campaign.unordered(seat.id))
    ]


def unjudged(revised: EditedTurn) -> list[Event]:
    return [event for event in questions(revised.events).values() if not event.why]


def unanswered(campaign: Campaign) -> list[tuple[Member, str]]:
    """The notes that wait for an answer, of those that the master may read (C37)."""
    return [note for note in notes_to_master(campaign) if master_reads(campaign, note[0].id)]


def notes_to_master(campaign: Campaign) -> list[tuple[Member, str]]:
    """What players have written to the master this week. Nobody reads it until the week closes."""
    notes = []
    for member in map(campaign.member, campaign.people) if campaign.week.closed else ():
        sheet = campaign.sheet(member.id)
        answered = max((answer.at for answer in sheet.answers), default=None)
        for note in (sheet.results, sheet.move):
            if note and note.text.strip() and (answered is None or answered < note.saved_at):
                notes.append((member, note.text.strip()))
        typed = unconfirmed.waiting(campaign, member.id)
        notes += [(member, each.text) for each in typed if answered is None or answered < each.at]
    return [(member, text) for member, text in notes if member.id != campaign.master]


def loose_edits(campaign: Campaign, turn: PlayedTurn, revised: EditedTurn, say: Say) -> int:
    """How many of the master's edits and texts the draft has moved away from."""
    news, reports = turn.revision.news, turn.revision.reports
    outdated = [
        draft.outdated(own, drafted_report(turn, campaign, faction, say))
        for faction, own in reports.items()
    ]
    outdated.append(draft.outdated(news, events.news(turn, campaign, say)))
    return len(revised.lapsed) + len(revised.unheard) + sum(outdated)
