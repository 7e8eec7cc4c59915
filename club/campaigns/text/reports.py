"""One faction's turn, holding only what that faction knows (C37)."""

from collections.abc import Mapping

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.model.reports import Report
from club.campaigns.model.war import PlayedTurn
from club.campaigns.text import events
from club.campaigns.text.events import Line, lines
from club.context import Say
from rules.campaign.draft_edits import questions
from rules.campaign.hexes import Hex
from rules.campaign.knowledge import known_to
from rules.words import N_


def report_lines(report: Report, say: Say) -> list[Line]:
    return [events.line(event, report.names, say) for event in report.events]


def report_for(
    campaign: Campaign, turn: PlayedTurn, faction: str, own: Mapping[str, str]
) -> Report:
    known = known_to(faction, turn.after, turn.events, turn.rules)
    ours = (event for event in known.events if faction in (event.faction, *event.others))
    events = () if faction in own else tuple(ours)
    hexes: list[Hex | None] = [battle.at for battle in known.battles]
    hexes += [hex for event in events for hex in (event.at, *event.path)]
    return Report(
        names=Names.of(campaign).only(hexes).with_garrisons(turn.after, [*events, *known.battles]),
        events=events,
        battles=known.battles,
        upkeep=known.upkeep.get(faction),
    )


def drafted_report(turn: PlayedTurn, campaign: Campaign, faction: str, say: Say) -> str:
    """As plain text, for the master to rewrite."""
    told = report_lines(report_for(campaign, turn, faction, {}), say)
    return "\n".join(f"• {line.text}" for line in told) or say(N_("Nothing to report."))


def own_reports(turn: PlayedTurn, campaign: Campaign, say: Say) -> dict[str, str]:
    """A rewritten report still brings the answers that it does not quote."""
    reports = {faction: own.text.strip() for faction, own in turn.revision.reports.items()}
    for force, event in questions(turn.events).items():
        own = reports.get(event.faction)
        if own is not None and event.why and turn.revision.answers[force].text.strip() not in own:
            reports[event.faction] = f"{own}\n• {lines([event], campaign, say)[0].text}".strip()
    return reports
