"""«Итоги субботы»: a result is reported, confirmed or disputed, and then moves the map (C5)."""

from datetime import timedelta

from club.campaigns import journal
from club.campaigns.campaign import Campaign
from club.campaigns.step import Step
from club.campaigns.war.corrections.upheaval import upheave, warned
from club.campaigns.war.results import notices
from club.campaigns.war.results.claims import Claim, Dispute, State, choices_left, unheard
from rules.campaign.aftermath import settle
from rules.campaign.position import Battle
from rules.campaign.results import Result
from rules.words import N_

WHY: dict[State, str] = {
    "unreported": N_("Nobody has reported the result."),
    "unconfirmed": N_("The result is not confirmed yet."),
    "choosing": N_("The result is agreed, but a player has a choice to make."),
    "stuck": N_("The result is agreed, but it leaves a choice to the master."),
    "disputed": N_("The result is disputed."),
    "outdated": N_("The map has changed, and the report no longer fits it."),
    "agreed": N_("The result is agreed, and will count at the deadline."),
}


def report(step: Step, battle: Battle, person: int | None, result: Result) -> Step:
    """`person` is a fighter. None is the app itself, whose report every side is asked about."""
    campaign, war = step.campaign, step.campaign.on_map
    choices_left(result, battle, war.position, war.rules)
    member = None if person is None else campaign.member(person)
    faction, earlier = member.faction if member else None, war.claims.get(battle.id)
    if earlier and faction and _only_picks_retreats(campaign, faction, earlier.result, result):
        return _consent(step, battle, earlier.but(result=result), faction)
    claim = Claim(
        result=result,
        by=member.name if member else None,
        at=step.now,
        agreed=(faction,) if faction else (),
        dispute=earlier.dispute if earlier else None,
    )
    step = notices.ask_to_confirm(_keep(step, battle, claim), battle, amended=bool(earlier))
    return _settle_agreed(step)


def confirm(step: Step, battle: Battle, faction: str) -> Step:
    return _consent(step, battle, step.campaign.on_map.claims[battle.id], faction)


def dispute(step: Step, battle: Battle, person: int, reason: str) -> Step:
    """It takes back the side's consent. Disputing again only gives the reason."""
    war, member = step.campaign.on_map, step.campaign.member(person)
    claim, side = war.claims[battle.id], war.position.side(member.faction or "")
    said = claim.dispute.reason if claim.dispute else ""
    disputed = claim.but(
        agreed=tuple(faction for faction in claim.agreed if faction not in side),
        dispute=Dispute(name=member.name, reason=reason or said),
    )
    if disputed == claim:
        return step
    step = notices.tell_of_dispute(_keep(step, battle, disputed), battle, person)
    return notices.call_judge(step, battle, WHY["disputed"])


def decree(step: Step, battle: Battle, judge: str, result: Result) -> Step:
    """The judge's word needs nobody's consent. `judge` is their name."""
    step = journal.note(step, judge, N_("Ruled on the result of a battle."))
    return _settle_agreed(_settle(step, battle, result, ruling=True))


def settle_unopposed(step: Step) -> Step:
    """At the deadline, silence is consent for those who have had their time to object."""
    war = step.campaign.on_map
    latest = min(step.now, step.campaign.week.deadline) - timedelta(hours=war.rules.objection_hours)
    for battle in war.position.battles:
        claim = war.claims.get(battle.id)
        if claim and not claim.disputed and claim.at <= latest:
            agreed = {*claim.agreed, *unheard(claim, battle, war.position)}
            step = _keep(step, battle, claim.but(agreed=tuple(sorted(agreed))))
    return _settle_agreed(step)


def call_judges(step: Step) -> Step:
    for battle, why in matters(step.campaign):
        step = notices.call_judge(step, battle, why)
    return step


def matters(campaign: Campaign) -> list[tuple[Battle, str]]:
    """The battles that wait on their judge, each with the reason, from the catalogue."""
    war = campaign.on_map
    states = [(battle, war.progress(battle).state) for battle in war.position.battles]
    return [
        (battle, WHY[state])
        for battle, state in states
        if campaign.week.closed or state in ("disputed", "stuck")
    ]


def _only_picks_retreats(campaign: Campaign, faction: str, old: Result, new: Result) -> bool:
    """Whether the two differ in nothing but what this faction alone may choose (C31)."""
    own = {force.id for force in campaign.on_map.position.forces if force.faction == faction}

    def binding(result: Result) -> Result:
        return result.but(
            winners=tuple(sorted(result.winners)),
            withdrawn=tuple(sorted(result.withdrawn)),
            lost={unit: models for unit, models in result.lost.items() if models},
            retreats={force: hex for force, hex in result.retreats.items() if force not in own},
        )

    return binding(old) == binding(new)


def _consent(step: Step, battle: Battle, claim: Claim, faction: str) -> Step:
    war = step.campaign.on_map
    claim = claim.but(agreed=tuple(sorted({*claim.agreed, faction})))
    if not unheard(claim, battle, war.position):
        claim = claim.but(dispute=None)
    step = _keep(step, battle, claim)
    before, after = war.progress(battle), step.campaign.on_map.progress(battle)
    if after != before and after.state == "choosing":
        step = notices.ask_to_choose(step, battle)
    if after != before and after.state == "stuck":
        step = notices.call_judge(step, battle, WHY["stuck"])
    return _settle_agreed(step)


def _keep(step: Step, battle: Battle, claim: Claim) -> Step:
    before = step.campaign
    claims = before.on_map.claims | {battle.id: claim}
    return warned(before, step.to(before.with_war(claims=claims)))


def _settle_agreed(step: Step) -> Step:
    """One result may open the way of retreat that another was waiting for."""
    while agreed := _next_agreed(step.campaign):
        step = _settle(step, agreed, step.campaign.on_map.claims[agreed.id].result)
    return step


def _next_agreed(campaign: Campaign) -> Battle | None:
    war = campaign.on_map
    return next((b for b in war.position.battles if war.progress(b).state == "agreed"), None)


def _settle(step: Step, battle: Battle, result: Result, *, ruling: bool = False) -> Step:
    war = step.campaign.on_map
    outcome = settle(war.position, battle, result, war.rules, ruling=ruling)
    return upheave(step, outcome)
