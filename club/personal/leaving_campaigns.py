"""A campaign goes on without someone who deletes their data, and forgets their name and words."""

from collections.abc import Set
from dataclasses import dataclass

from club import links
from club.campaigns.engine import members
from club.campaigns.engine.commit import commit
from club.campaigns.engine.journal import note
from club.campaigns.engine.step import Step
from club.campaigns.model import journal
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.model.checkpoints import Checkpoint
from club.campaigns.model.fixture import Fixture
from club.campaigns.model.notices.membership import PlayerLeft
from club.campaigns.model.war import War
from club.campaigns.model.week import Week
from club.context import Actor, Club
from club.dice_log import Seat
from club.personal import inboxes
from club.players import FORMER_PLAYER
from rules.campaign.claims import Claim
from rules.refusals import Conflict
from rules.words import N_
from store.erasing import rewrite_log
from store.notices import NOBODY

NAMING_FACTS = ("name", "heir")


def check_not_master(campaigns: list[Campaign], person: int) -> None:
    if running := [each.name for each in campaigns if each.master == person and not each.ended_at]:
        message = N_("First hand over or end the campaigns that you are the master of: {names}.")
        raise Conflict("still_master", message, names=", ".join(running))


def is_deserted(campaign: Campaign, person: int) -> bool:
    """Whether nobody else can open it."""
    return {campaign.master, *campaign.people} <= {person, NOBODY}


async def leave(club: Club, actor: Actor, campaign: Campaign) -> None:
    """The logs go first, while the record still knows the name, so that a second try finds it."""
    everyone = campaign.awaited | campaign.former | campaign.applicants | campaign.members
    known_as = [(id, member.name) for id, member in everyone.items()]
    known_as += [(campaign.master, campaign.master_name), (actor.id, actor.name)]
    claimed = {id: link for id, link in campaign.seat_links.items() if link.claimed_by == actor.id}
    known_as += [(actor.id, link.name) for link in claimed.values()]
    names = {name for id, name in known_as if id == actor.id}
    namesakes = {name for id, name in known_as if id != actor.id}
    anonymiser = Anonymiser(
        actor.id, names - namesakes, club.voice(campaign.language)(FORMER_PLAYER), claimed.keys()
    )
    await rewrite_log(club.store, campaign, "weeks", Week, anonymiser.week)
    await rewrite_log(club.store, campaign, "checkpoints", Checkpoint, anonymiser.checkpoint)
    await rewrite_log(club.store, campaign, "journal", journal.JournalEntry, anonymiser.entry)
    others = {campaign.master, *campaign.people, *campaign.former, *campaign.group_chats} - {
        actor.id
    }
    await inboxes.anonymise(club, others, campaign.id, anonymiser.names, anonymiser.mask)
    invite = links.new_token(campaign.id)

    def decide(step: Step) -> Step:
        before = step.campaign
        check_not_master([before], actor.id)
        if actor.id == before.master:
            step = step.to(before.but(master=NOBODY, master_name=anonymiser.mask, invite=invite))
        if actor.id in before.members and not before.ended_at:
            message = N_("A player has left and deleted their data.")
            step = note(step, anonymiser.mask, message)
            step = step.tell(before.master, PlayerLeft(name=anonymiser.mask))
        step = members.gone(step, actor.id)
        return step.to(anonymiser.campaign(step.campaign))

    await commit(club, campaign.id, decide, lambda saved: saved, even_ended=True)


@dataclass(frozen=True)
class Anonymiser:
    person: int
    names: Set[str]  # Some entries hold a name alone, with no id to tell a namesake by.
    mask: str
    seats: Set[int] = frozenset()  # Those that they claimed.

    def campaign(self, campaign: Campaign) -> Campaign:
        former = dict(campaign.former)
        if left := former.get(self.person):  # C37: they still know that faction's secrets.
            former[self.person] = Member(id=self.person, name=self.mask, faction=left.faction)
        return campaign.but(
            former=former,
            seat_links={
                id: link.but(name=self.mask) if id in self.seats else link
                for id, link in campaign.seat_links.items()
            },
            awaited={id: member for id, member in campaign.awaited.items() if id != self.person},
            set_aside=tuple(each for each in campaign.set_aside if each.player != self.person),
            questions=tuple(each for each in campaign.questions if each.player != self.person),
            week=self.week(campaign.week),
            war=campaign.war and self.war(campaign.war),
        )

    def week(self, week: Week) -> Week:
        own = {self.person, *self.seats}
        return week.but(sheets={id: each for id, each in week.sheets.items() if id not in own})

    def checkpoint(self, kept: Checkpoint) -> Checkpoint:
        return kept.but(week=self.week(kept.week), war=self.war(kept.war))

    def entry(self, entry: journal.JournalEntry) -> journal.JournalEntry:
        facts = entry.what.facts
        named = {key: self.mask for key in NAMING_FACTS if facts.get(key) in self.names}
        if listed := facts.get("names"):
            named["names"] = self._among(str(listed))
        return entry.but(by=self._name(entry.by), what=entry.what.but(facts=facts | named))

    def war(self, war: War) -> War:
        return war.but(
            claims={id: self._claim(claim) for id, claim in war.claims.items()},
            fixtures={id: self._fixture(fixture) for id, fixture in war.fixtures.items()},
        )

    def _claim(self, claim: Claim) -> Claim:
        dispute = claim.dispute and claim.dispute.but(name=self._name(claim.dispute.name))
        replaced = tuple(version.but(by=self._name(version.by)) for version in claim.replaced)
        return claim.but(by=self._name(claim.by), dispute=dispute, replaced=replaced)

    def _fixture(self, fixture: Fixture) -> Fixture:
        if proposal := fixture.proposal:
            fixture = fixture.but(proposal=proposal.but(by=self._name(proposal.by)))
        if skirmish := fixture.skirmish:
            nobody = Seat(id=NOBODY, name=self.mask)
            champions = tuple(
                each.but(player=nobody) if each.player.id == self.person else each
                for each in skirmish.champions
            )
            fixture = fixture.but(skirmish=skirmish.but(champions=champions))
        return fixture

    def _among(self, listed: str) -> str:
        padded = f", {listed}, "
        for name in self.names:
            padded = padded.replace(f", {name}, ", f", {self.mask}, ")
        return padded[2:-2]

    def _name(self, name: str | None) -> str | None:
        return self.mask if name in self.names else name
