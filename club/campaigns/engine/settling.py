"""«Итоги субботы»: a result is reported, confirmed or disputed, and then moves the map (C5)."""

from collections.abc import Iterator
from datetime import timedelta

from club.campaigns.engine import journal, result_notices
from club.campaigns.engine.outcomes import apply_outcome, tell_of_changes
from club.campaigns.engine.step import Step
from club.campaigns.model.arrangements import check_losses, left_out
from club.campaigns.model.battles import factions_in, seats_alone, unmanned
from club.campaigns.model.campaign import Member
from club.campaigns.model.war import War
from club.campaigns.text.results import NO_PLAYER, WHY, waiting_for_judge
from club.campaigns.views.announced import announced_result
from club.campaigns.views.permissions import seats_to_answer_for
from rules.campaign.aftermath import fallbacks, open_choices, settle, with_lowest_retreats
from rules.campaign.battle_records import recorded
from rules.campaign.claims import Claim, Dispute, choices_left, unheard
from rules.campaign.missions import GARRISON
from rules.campaign.position import Battle
from rules.campaign.results import Result
from rules.photos import MOST_PHOTOS
from rules.words import N_, Refusal


def report(step: Step, battle: Battle, person: int | None, result: Result) -> Step:
    """`person` is a fighter. None is the app itself, whose report every side is asked about."""
    campaign, war = step.campaign, step.campaign.on_map
    battle = war.whole(battle)
    choices_left(result, battle, war.position, war.rules)
    check_losses(campaign, battle, result)
    member = None if person is None else campaign.person(person)
    faction = campaign.faction_in(battle, member.id) if member else None
    earlier = war.claims.get(battle.id)
    result, photos = _with_photos(war, battle, _with_own_retreats(war, battle, result, faction))
    if earlier and member and faction and earlier.agrees_with(result):
        if faction not in earlier.agreed:  # To report the same is not to strike out their notes.
            result = result.but(notes=result.notes or earlier.result.notes)
        step = result_notices.show_photos(step, battle, member, photos)
        amended = earlier.with_details(result)
        if earlier.disputed and result.notes != earlier.result.notes:  # A remark is no consent.
            return _keep(step, battle, amended)
        return _consent(step, battle, amended, faction)
    claim = Claim(
        result=result,
        by=member.name if member else None,
        faction=faction,
        at=step.now,
        agreed=(faction,) if faction else (),
        joint=len(war.one_result(battle)) > 1,
    )
    step = _keep(step, battle, claim.replacing(earlier) if earlier else claim)
    step = result_notices.ask_to_confirm(step, battle, photos, amended=bool(earlier))
    if unmanned(step.campaign, battle) and not earlier:
        step = result_notices.call_judge(step, battle, NO_PLAYER)
    return _settle_agreed(step)


def confirm(step: Step, battle: Battle, faction: str) -> Step:
    return _consent(step, battle, step.campaign.on_map.claims[battle.id], faction)


def dispute(step: Step, battle: Battle, person: int, reason: str) -> Step:
    """It takes back the faction's consent. Disputing again only gives the reason."""
    war, member = step.campaign.on_map, step.campaign.person(person)
    own = step.campaign.faction_in(battle, person)
    claim = war.claims[battle.id]
    said = claim.dispute.reason if claim.dispute else ""
    disputed = claim.but(
        agreed=tuple(faction for faction in claim.agreed if faction != own),
        dispute=Dispute(name=member.name, reason=reason or said),
    )
    if disputed == claim:
        return step
    again = claim.dispute is not None and claim.dispute.name == member.name
    step = _keep(step, battle, disputed)
    step = result_notices.tell_of_dispute(step, battle, person, again=again)
    return result_notices.call_judge(step, battle, WHY["disputed"], again=again)


def add_photos(
    step: Step, battle: Battle, person: int, photos: tuple[str, ...], caption: str
) -> Step:
    """They say nothing of whether their sender agrees with the report."""
    war = step.campaign.on_map
    claim = war.claims[battle.id]
    result, new = _with_photos(war, battle, claim.result.noting(caption).but(photos=photos))
    step = _keep(step, battle, claim.with_details(result))
    return result_notices.show_photos(step, battle, step.campaign.person(person), new, caption)


def rule_on(step: Step, battle: Battle, judge: Member, result: Result) -> Step:
    """The judge's word needs nobody's consent."""
    result, photos = _with_photos(step.campaign.on_map, battle, result)
    step = journal.note(step, judge.name, N_("Ruled on the result of a battle."))
    step = result_notices.show_photos(step, battle, judge, photos)
    return _settle_agreed(_settle(step, battle, result, ruling=True))


def settle_unopposed(step: Step) -> Step:
    """At the deadline, silence is consent for those who have had their time to object."""
    war = step.campaign.on_map
    latest = min(step.now, step.campaign.week.deadline) - timedelta(hours=war.rules.objection_hours)
    for battle in war.results():
        claim = war.claims.get(battle.id)
        if claim and not claim.disputed and claim.at <= latest and _all_were_asked(step, battle):
            agreed = {*claim.agreed, *unheard(claim, battle, war.position)}
            step = _keep(step, battle, claim.but(agreed=tuple(sorted(agreed))))
    return _settle_agreed(step, pick_retreats=True)


def _all_were_asked(step: Step, battle: Battle) -> bool:
    """A master who plays is not asked for a rival's seat, so its silence is no consent."""
    campaign = step.campaign
    silent = unheard(campaign.on_map.claims[battle.id], battle, campaign.on_map.position)
    seats = [s for s in seats_alone(campaign, battle) if campaign.faction_in(battle, s) in silent]
    return len(seats_to_answer_for(campaign, seats)) == len(seats)


def call_judges(step: Step) -> Step:
    for battle, why in waiting_for_judge(step.campaign):
        step = result_notices.call_judge(step, battle, why)
    return step


def _with_own_retreats(war: War, battle: Battle, result: Result, faction: str | None) -> Result:
    """C31: a faction picks only for its own forces. The others' picks stand while they can."""
    earlier = war.claims[battle.id].result.retreats if battle.id in war.claims else {}
    own = {force.id for force in war.position.fighters(battle) if force.faction == faction}
    picks = {force: hex for force, hex in result.retreats.items() if force in own}
    picks |= {force: hex for force, hex in earlier.items() if force in set(battle.forces) - own}
    ways = fallbacks(war.position, battle, result.but(retreats=picks), war.rules)
    taken = {force: hex for force, hex in picks.items() if force in ways and ways[force].to == hex}
    return result.but(retreats=taken)


def _with_photos(war: War, battle: Battle, result: Result) -> tuple[Result, tuple[str, ...]]:
    """A report adds its photos to those of the earlier ones. Also gives those that are new."""
    earlier = war.claims[battle.id].result.photos if battle.id in war.claims else ()
    new = tuple(id for id in result.photos if id not in earlier)
    if len(earlier) + len(new) > MOST_PHOTOS:
        raise Refusal("too_many", N_("A result takes {limit} photos at most."), limit=MOST_PHOTOS)
    return result.but(photos=earlier + new), new


def _consent(step: Step, battle: Battle, claim: Claim, faction: str) -> Step:
    war = step.campaign.on_map
    claim = claim.but(agreed=tuple(sorted({*claim.agreed, faction})))
    if not unheard(claim, battle, war.position):
        claim = claim.but(dispute=None)
    step = _keep(step, battle, claim)
    before, after = war.progress(battle), step.campaign.on_map.progress(battle)
    if after != before and after.state == "choosing":
        step = result_notices.ask_to_choose(step, battle)
    if after != before and after.state == "stuck":
        step = result_notices.call_judge(step, battle, WHY["stuck"])
    return _settle_agreed(step)


def _keep(step: Step, battle: Battle, claim: Claim) -> Step:
    before = step.campaign
    claims = before.on_map.claims | {each.id: claim for each in before.on_map.one_result(battle)}
    return tell_of_changes(before, step.to(before.with_war(claims=claims)))


def _settle_agreed(step: Step, *, pick_retreats: bool = False) -> Step:
    """One result may open the way of retreat that another was waiting for."""
    while agreed := next(_agreed(step.campaign.on_map, pick_retreats), None):
        step = _settle(step, *agreed)
    return step


def _agreed(war: War, pick_retreats: bool) -> Iterator[tuple[Battle, Result]]:
    """Those whose owners have picked come first, so that no default takes their hex."""
    states = [(battle, war.progress(battle).state) for battle in war.results()]
    yield from ((each, war.claims[each.id].result) for each, state in states if state == "agreed")
    for battle, state in states:
        if pick_retreats and state == "choosing":
            result = war.claims[battle.id].result
            result = with_lowest_retreats(war.position, battle, result, war.rules)
            if not open_choices(war.position, battle, result, war.rules):
                yield battle, result


def _keep_photos(step: Step, battle: Battle, result: Result) -> Step:
    kept = step.campaign.on_map.battle_photos
    fought = factions_in(step.campaign, battle) if result.photos else []
    added = {id: (*kept.get(id, ()), *result.photos) for id in fought if id != GARRISON}
    return step.to(step.campaign.with_war(battle_photos=kept | added)) if added else step


def _keep_for_digest(step: Step, battle: Battle, result: Result) -> Step:
    campaign = step.campaign
    if not (public := announced_result(campaign, battle, result)):
        return step
    return step.to(
        campaign.with_war(announced_results=(*campaign.on_map.announced_results, public))
    )


def _settle(step: Step, battle: Battle, result: Result, *, ruling: bool = False) -> Step:
    war = step.campaign.on_map
    outcome = settle(war.position, battle, result, war.rules, ruling=ruling)
    step = _keep_for_digest(_keep_photos(step, battle, result), battle, result)
    absent = left_out(step.campaign, battle)
    records = recorded(war.battle_records, war.position, battle, result, absent)
    return apply_outcome(step.to(step.campaign.with_war(battle_records=records)), outcome)
