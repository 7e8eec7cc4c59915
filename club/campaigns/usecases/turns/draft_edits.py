"""The master changes the draft's outcomes and rewrites its texts (C4). Nobody is told yet."""

from typing import Annotated, Literal

from pydantic import Field

from club.campaigns.engine import journal
from club.campaigns.engine.step import Step
from club.campaigns.model import draft
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.war import PlayedTurn
from club.campaigns.text import events
from club.campaigns.text.reports import drafted_report
from club.campaigns.usecases.map.corrections import check_names
from club.campaigns.usecases.photos.sending import attaching
from club.campaigns.usecases.turns.draft import WeekRequest, check_draft_open, texts_version
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.secrecy import Viewer, viewer_of
from club.context import Say
from club.fields import Text
from rules.campaign.checks import CERTAIN
from rules.campaign.draft_edits import Answer, Cancel, Correct, Edit, Rewrite, SetDice
from rules.campaign.events import Event
from rules.photos import Photos
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_, Refusal

MOST_EDITS = 100
LONGEST_ANSWER = 2_000


class Flip(Value):
    """It is kept as dice: all sixes, or all ones."""

    kind: Literal["success"]
    roll: str
    success: bool


class EditRequest(WeekRequest):
    change: Annotated[SetDice | Flip | Cancel | Correct, Field(discriminator="kind")]


class ApprovalRequest(WeekRequest):
    approved: bool


class Texts(Value):
    """What is left out goes as drafted."""

    version: int
    news: Text | None = None
    news_photos: Photos = ()
    reports: dict[str, Text] = {}  # By faction.
    answers: dict[str, Annotated[str, Field(max_length=LONGEST_ANSWER)]] = {}  # By force.


async def edit(visit: Visit, asked: EditRequest) -> MapView:
    """A second edit of one roll or one order takes the place of the first."""
    id = visit.actor.new_id()

    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        check_draft_open(campaign, viewer, asked.week)
        new = _edit(id, asked, campaign, draft.draft_turn(campaign))
        edits = [old for old in campaign.on_map.revision.edits if not _replaces(new, old)]
        if len(edits) >= MOST_EDITS:
            raise Refusal("too_many", N_("A draft takes {limit} edits at most."), limit=MOST_EDITS)
        _, revised = draft.work_out(_with_edits(campaign, edits=(*edits, new)))
        if why := revised.lapsed.get(id):
            raise Refusal("no_effect", why.message, **why.facts)
        return step.to(
            _with_edits(campaign, edits=(*edits, new.but(told=revised.made.get(id, ()))))
        )

    return await visit.with_thread().change_map(decide)


async def take_back(visit: Visit, id: str) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        check_draft_open(step.campaign, viewer)
        edits = step.campaign.on_map.revision.edits
        if all(edit.id != id for edit in edits):
            raise Missing(N_("The draft has no such edit."))
        return step.to(_with_edits(step.campaign, edits=tuple(e for e in edits if e.id != id)))

    return await visit.with_thread().change_map(decide)


async def judge_spy(visit: Visit, unit: str, verdict: ApprovalRequest) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        check_draft_open(campaign, viewer, verdict.week)
        _, revised = draft.work_out(campaign)
        spy = next((each for each in revised.spies if each.unit.id == unit), None)
        if spy is None:
            raise Missing(N_("No such spy is being mustered."))
        if verdict.approved and not spy.approved and spy.faction in viewer.locked:
            step = journal.note(step, visit.actor.name, N_("Approved a spy for their own faction."))
        spies = campaign.on_map.revision.spies | {unit: verdict.approved}
        return step.to(_with_edits(campaign, spies=spies))

    return await visit.with_thread().change_map(decide)


async def judge_refit(visit: Visit, id: str, verdict: ApprovalRequest) -> MapView:
    def decide(step: Step, viewer: Viewer) -> Step:
        campaign = step.campaign
        check_draft_open(campaign, viewer, verdict.week)
        _, revised = draft.work_out(campaign)
        refit = next((each for each in revised.refits if each.order.id == id), None)
        if refit is None:
            raise Missing(N_("This refit has been changed or taken back."))
        if verdict.approved and not refit.approved and refit.order.faction in viewer.locked:
            message = N_("Approved a refit for their own faction.")
            step = journal.note(step, visit.actor.name, message)
        refits = campaign.on_map.revision.refits | {id: verdict.approved}
        return step.to(_with_edits(campaign, refits=refits))

    return await visit.with_thread().change_map(decide)


async def texts(visit: Visit, week: int | None) -> Texts:
    campaign, viewer = await visit.open()
    check_draft_open(campaign, viewer, week)
    return _texts(campaign)


async def rewrite(visit: Visit, written: Texts, week: int | None) -> Texts:
    def decide(step: Step) -> Step:
        campaign = step.campaign
        check_draft_open(campaign, viewer_of(campaign, visit.actor.id, visit.eyes), week)
        if written.version != texts_version(campaign):
            raise Conflict("stale_version", N_("This was changed on another device."))
        campaign = _rewritten(campaign, written, visit.club.voice(campaign.language))
        version = campaign.on_map.revision.version + 1
        return step.to(_with_edits(campaign, answers=_answers(campaign, written), version=version))

    before = (await texts(visit, week)).news_photos
    async with attaching(visit, written.news_photos, before):
        return await visit.with_thread().commit(decide, _texts)


def _edit(id: str, asked: EditRequest, campaign: Campaign, turn: PlayedTurn) -> Edit:
    change, war = asked.change, campaign.on_map
    if isinstance(change, Correct):
        check_names(campaign.with_war(position=turn.after), [change.correction])
        return Edit(id=id, change=change)
    if isinstance(change, Cancel):
        force = war.position.force(change.force)
        if force.id not in war.orders:
            raise Refusal("no_order", N_("“{force}” has no order to cancel."), force=force.title)
        return Edit(id=id, change=change, order=war.orders[force.id], name=force.title)
    rolled = next((e for e in turn.events if e.roll == change.roll and e.dice), None)
    if not (rolled and rolled.force):
        raise Missing(N_("This turn has no such roll."))
    return Edit(
        id=id, change=_dice(change, rolled), order=war.orders[rolled.force], name=rolled.name
    )


def _dice(change: SetDice | Flip, rolled: Event) -> SetDice:
    count = len(rolled.dice)
    if isinstance(change, SetDice):
        if len(change.faces) != count:
            raise Refusal("dice", N_("Give one face for each die: {count} in all."), count=count)
        return change
    if not change.success and rolled.need == CERTAIN:
        raise Refusal("certain", N_("This roll succeeds on any face. Cancel the order instead."))
    return SetDice(roll=change.roll, faces=(6 if change.success else 1,) * count)


def _replaces(new: Edit, old: Edit) -> bool:
    if isinstance(new.change, SetDice) and isinstance(old.change, SetDice):
        return new.change.roll == old.change.roll
    return isinstance(new.change, Cancel) and new.change == old.change


def _answers(campaign: Campaign, written: Texts) -> dict[str, Answer]:
    """One that is left as it was stays tied to the order that it answered."""
    war, kept = campaign.on_map, campaign.on_map.revision.answers
    names = {force: answer.name for force, answer in kept.items()}
    names |= {force.id: force.title for force in war.position.forces}
    if not written.answers.keys() <= names.keys():
        raise Missing(N_("There is no such force."))
    return {
        force: kept[force]
        if force in kept and kept[force].text == text
        else Answer(text=text, order=war.orders.get(force), name=names[force])
        for force, text in written.answers.items()
        if text.strip()
    }


def _rewritten(campaign: Campaign, written: Texts, say: Say) -> Campaign:
    turn, revision = draft.draft_turn(campaign), campaign.on_map.revision

    def over(drafted: str, text: str, old: Rewrite | None) -> Rewrite:
        unchanged = old if old and old.text == text else None
        return unchanged or Rewrite(text=text, drafted=draft.digest(drafted))

    news, reports = None, {}
    if written.news is not None:
        news = over(events.news(turn, campaign, say), written.news, revision.news)
    for faction, text in written.reports.items():
        drafted = drafted_report(turn, campaign, campaign.faction(faction).id, say)
        reports[faction] = over(drafted, text, revision.reports.get(faction))
    return _with_edits(campaign, news=news, news_photos=written.news_photos, reports=reports)


def _texts(campaign: Campaign) -> Texts:
    revision = campaign.on_map.revision
    return Texts(
        version=texts_version(campaign),
        news=revision.news.text if revision.news else None,
        news_photos=revision.news_photos,
        reports={faction: own.text for faction, own in revision.reports.items()},
        answers={force: answer.text for force, answer in revision.answers.items()},
    )


def _with_edits(campaign: Campaign, **changes: object) -> Campaign:
    return campaign.with_war(revision=campaign.on_map.revision.but(**changes))
