"""The limits that play keeps to, for a campaign that comes whole from a file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sized

from club.campaigns.model.campaign import MOST_PLAYERS, Campaign
from club.campaigns.model.questions import LONGEST_POST, MOST_QUESTIONS
from club.campaigns.model.war import Levy, War
from club.campaigns.model.week import Week
from club.campaigns.usecases.armies import levies
from club.campaigns.usecases.armies.levy_approval import LONGEST_REMARK
from club.campaigns.usecases.people.factions import MOST_FACTIONS
from club.campaigns.usecases.transfer import photos
from club.campaigns.usecases.transfer.file import bad_file
from club.campaigns.usecases.turns.draft_edits import LONGEST_ANSWER, MOST_EDITS
from club.campaigns.usecases.turns.week import MOST_ANSWERS, MOST_NEWS
from club.fields import TEXT_LENGTH
from rules.campaign.missions import LONGEST_MISSION
from rules.campaign.regrouping import MOST_FORCES, counted
from rules.rosters.roster import MOST_UNITS
from rules.words import N_

LONG_TEXT = N_("A text in the file is longer than {limit} characters.")

Count = tuple[int, int, str]  # How many there are, the limit, and what to say of more.


def check_limits(campaign: Campaign) -> None:
    _check(_counts(campaign))


def check_week_limits(week: Week) -> None:
    _check(_of_week(week))


def check_log_lengths(lengths: Mapping[str, int]) -> None:
    # Past the limit, publishing a turn and rolling it back each still add an entry.
    typed = lengths.get("news", 0) - 2 * lengths.get("turns", 0)
    _check([(typed, MOST_NEWS, N_("A campaign holds at most {limit} pieces of news."))])
    _check([(lengths.get(photos.PHOTOS, 0), photos.MOST_IN_FILE, photos.TOO_MANY)])


def _check(counts: Iterable[Count]) -> None:
    for count, limit, message in counts:
        if count > limit:
            raise bad_file(message, limit=limit)


def _counts(campaign: Campaign) -> Iterator[Count]:
    yield len(campaign.factions), MOST_FACTIONS, N_("A campaign holds at most {limit} factions.")
    players = len(campaign.awaited) + len(campaign.members)
    yield players, MOST_PLAYERS, N_("A campaign holds at most {limit} players.")
    yield from _of_week(campaign.week)
    most_asked = max(Counter(each.player for each in campaign.questions).values(), default=0)
    yield most_asked, MOST_QUESTIONS, N_("A campaign keeps {limit} questions of a player at most.")
    posts = (post.text for question in campaign.questions for post in question.posts)
    yield _longest(posts), LONGEST_POST, LONG_TEXT
    for held in campaign.set_aside:
        yield _longest([held.move.text] if held.move else []), TEXT_LENGTH, LONG_TEXT
        if held.levy:
            yield from _of_levy(held.levy)
    if campaign.war:
        yield from _of_war(campaign.war)


def _of_week(week: Week) -> Iterator[Count]:
    for sheet in week.sheets.values():
        yield (
            len(sheet.answers),
            MOST_ANSWERS,
            N_("One player can get at most {limit} answers in a week."),
        )
        written = (sheet.move, sheet.results, *sheet.answers, *sheet.unconfirmed)
        texts = (each.text for each in written if each)
        yield _longest(texts), TEXT_LENGTH, LONG_TEXT


def _of_war(war: War) -> Iterator[Count]:
    forces, revision = war.position.forces, war.revision
    most = max(Counter(force.faction for force in forces).values(), default=0)
    yield most, MOST_FORCES, N_("A faction has {limit} forces at most. Merge some first.")
    most_units = max((counted(force.units) for force in forces), default=0)
    yield most_units, MOST_UNITS, N_("A force holds {limit} units at most.")
    for levy in war.levies.values():
        yield from _of_levy(levy)
    yield len(revision.edits), MOST_EDITS, N_("A draft takes {limit} edits at most.")
    rewritten = (each.text for each in (revision.news, *revision.reports.values()) if each)
    yield _longest((*rewritten, *war.briefings.values())), TEXT_LENGTH, LONG_TEXT
    yield _longest(each.text for each in revision.answers.values()), LONGEST_ANSWER, LONG_TEXT
    yield _longest(each.mission for each in war.arrangements.values()), LONGEST_MISSION, LONG_TEXT


def _of_levy(levy: Levy) -> Iterator[Count]:
    units = sum(counted(force.units) for force in levy.forces)
    yield units, levies.MOST_UNITS, N_("Starting forces hold at most {limit} units.")
    yield len(levy.remark), LONGEST_REMARK, LONG_TEXT


def _longest(things: Iterable[Sized]) -> int:
    return max(map(len, things), default=0)
