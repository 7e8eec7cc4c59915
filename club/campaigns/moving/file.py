"""What a campaign's file holds: JSON that names its format and version."""

import json
from collections.abc import Mapping, Sequence

from club.campaigns import journal
from club.campaigns.campaign import Campaign, Member, Post, Week
from club.campaigns.war.news.tallies import Tally
from club.campaigns.war.state import PlayedTurn
from club.habits import Habits
from rules.value import Value
from rules.words import Refusal

FORMAT = "adjutant-campaign"
VERSION = 1

# The logs that go with a campaign, each with the type of its entries.
LOGS: dict[str, type[Value]] = {
    "journal": journal.Entry,
    "news": Post,
    "tallies": Tally,
    "turns": PlayedTurn,
    "weeks": Week,
}
# These stay behind, so a turn is rolled back only on the server that published it.
LOCAL_LOGS = {"checkpoints"}


def portable(campaign: Campaign) -> Campaign:
    """Without what belongs to one server: tokens, chats, and anyone whom the bot may write to."""
    if campaign.war:
        fixtures = campaign.war.fixtures.items()
        dates = {id: each.but(table=None, skirmish=None) for id, each in fixtures}
        campaign = campaign.with_war(fixtures=dates)
    return campaign.but(
        id="",
        version=0,
        invite="",
        master=0,
        deputy=None,
        group=None,
        members={},
        applicants={},
        awaited=_without_habits(campaign.awaited | campaign.members),
        former=_without_habits(campaign.former),
        next_due=None,
    )


def write_campaign(
    campaign: Campaign, logs: Mapping[str, Sequence[str]], backdrop: str | None
) -> str:
    """Log entries are JSON already, and go in as they are stored, one to a line."""
    names = sorted(logs.keys() - LOCAL_LOGS)
    lists = (f"{json.dumps(name)}: [\n{_lines(logs[name])}\n]" for name in names)
    fields = {
        "format": json.dumps(FORMAT),
        "version": VERSION,
        "campaign": portable(campaign).model_dump_json(),
        "logs": f"{{\n{_lines(list(lists))}\n}}",
        "backdrop": json.dumps(backdrop),
    }
    return "{\n" + _lines([f'"{name}": {value}' for name, value in fields.items()]) + "\n}\n"


def bad_file(message: str, **facts: object) -> Refusal:
    """What is quoted from the file is cut short."""
    quoted = {name: str(fact)[:80] for name, fact in facts.items()}
    return Refusal("bad_campaign_file", message, **quoted)


def _without_habits(players: Mapping[int, Member]) -> dict[int, Member]:
    return {id: player.but(id=id, habits=Habits()) for id, player in players.items()}


def _lines(items: Sequence[str]) -> str:
    return ",\n".join(items)
