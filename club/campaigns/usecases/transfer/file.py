"""What a campaign's file holds: JSON that names its format and version."""

from collections.abc import AsyncIterator, Mapping

from club.campaigns.model import journal
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.model.fielded_profiles import FieldedProfiles
from club.campaigns.model.scoreboards import Scoreboards
from club.campaigns.model.seats import is_seat
from club.campaigns.model.tallies import Tally
from club.campaigns.model.war import PlayedTurn
from club.campaigns.model.week import Post, Week
from club.long_logs import json_parts
from club.reminder_settings import ReminderSettings
from rules.value import Value
from rules.words import N_, Refusal
from store import formats

FORMAT = "adjutant-campaign"
BAD_FILE = "bad_campaign_file"
NOT_A_CAMPAIGN = N_("This is not a campaign exported from Adjutant.")
MOST_MEGABYTES = 256  # Of a file, and of what its logs take once they are stored.

# The logs that go with a campaign, each with the type of its entries.
LOGS: dict[str, type[Value]] = {
    "journal": journal.JournalEntry,
    "news": Post,
    "tallies": Tally,
    "turns": PlayedTurn,
    "weeks": Week,
}
# These stay behind, so a turn is rolled back only on the server that published it.
LOCAL_LOGS = {"checkpoints"}


def version() -> int:
    """A file's version is the format of what it holds."""
    return max(map(formats.format_of, (Campaign, *LOGS.values())))


def portable(campaign: Campaign) -> Campaign:
    """Without what belongs to one server: tokens, chats, and anyone whom the bot may write to."""
    if campaign.war:
        fixtures = campaign.war.fixtures.items()
        dates = {id: each.but(table=None, skirmish=None) for id, each in fixtures}
        campaign = campaign.with_war(fixtures=dates)
    if campaign.catalogue_set:
        campaign = campaign.but(catalogue_set=campaign.catalogue_set.but(set_id=""))
    players = campaign.awaited | campaign.members
    return campaign.with_week(overdue=False).but(
        id="",
        version=0,
        invite="",
        master=0,
        deputy=None,
        group=None,
        members=_without_habits({id: m for id, m in players.items() if is_seat(id)}),
        seat_links={id: link.but(token="") for id, link in campaign.seat_links.items()},
        applicants={},
        awaited=_without_habits({id: m for id, m in players.items() if not is_seat(id)}),
        former=_without_habits(campaign.former),
        next_due=None,
        before_outage=None,
    )


def write_campaign(
    campaign: Campaign,
    logs: Mapping[str, AsyncIterator[object]],
    backdrop: str | None,
    profiles: FieldedProfiles | None = None,
    scoreboards: Scoreboards | None = None,
) -> AsyncIterator[bytes]:
    """Log entries go in one to a line, all in the file's own format."""
    fields = {"format": FORMAT, "version": version(), "campaign": portable(campaign)}
    if profiles and profiles.by_key:
        fields["profiles"] = profiles.but(id="", version=0)
    if scoreboards and (unsettled := scoreboards.live(campaign)).by_key:
        fields["scoreboards"] = unsettled
    return json_parts(fields | {"logs": dict(sorted(logs.items())), "backdrop": backdrop})


def bad_file(message: str, **facts: object) -> Refusal:
    """What is quoted from the file is cut short."""
    quoted = {name: str(fact)[:80] for name, fact in facts.items()}
    return Refusal(BAD_FILE, message, **quoted)


def _without_habits(players: Mapping[int, Member]) -> dict[int, Member]:
    return {id: player.but(id=id, habits=ReminderSettings()) for id, player in players.items()}
