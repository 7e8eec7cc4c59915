"""Who hears of a result that does not count yet. One that does is told as a change of the map."""

from club.campaigns.engine.step import Step
from club.campaigns.model.battles import fighters, judge_of
from club.campaigns.model.campaign import Member
from club.campaigns.model.notices.results import (
    ChoiceAwaited,
    JudgeNeeded,
    OwedChoice,
    ResultDisputed,
    ResultPhotos,
    ResultReported,
    ResultToJudge,
)
from club.campaigns.text.results import retreat_label, summary
from club.campaigns.views.secrecy import sees, viewer_of
from rules.campaign.aftermath import Choice, open_choices
from rules.campaign.claims import unheard
from rules.campaign.position import Battle


def ask_to_confirm(step: Step, battle: Battle, photos: tuple[str, ...], *, amended: bool) -> Step:
    war = step.campaign.on_map
    claim = war.claims[battle.id]
    reported = ResultReported(
        battle=battle.id,
        at=_hexes(step, battle),
        stamp=claim.stamp,
        by=claim.by,
        amended=amended,
        disputed=claim.disputed,
        hours=war.rules.objection_hours,
        summary=tuple(summary(step.campaign, battle, claim.result)),
        notes=claim.result.notes,
        photos=photos,
    )
    asked = _fighters_of(step, battle, unheard(claim, battle, war.position))
    return step.tell_each(asked, reported)


def ask_to_choose(step: Step, battle: Battle) -> Step:
    """Each faction gets the first of its choices. The answer to that brings the next."""
    war = step.campaign.on_map
    claim = war.claims[battle.id]
    choices = open_choices(war.position, battle, claim.result, war.rules)
    for faction in sorted(war.progress(battle).awaited):
        asked = ChoiceAwaited(
            battle=battle.id,
            at=_hexes(step, battle),
            stamp=claim.stamp,
            summary=tuple(summary(step.campaign, battle, claim.result)),
            choice=_owed(step, next(each for each in choices if each.faction == faction)),
        )
        players = _fighters_of(step, battle, frozenset({faction}))
        step = step.tell_each(players, asked, inbox_only=[step.by])  # The reply to them asks it.
    return step


def show_photos(
    step: Step, battle: Battle, by: Member, photos: tuple[str, ...], caption: str = ""
) -> Step:
    """For those that come without a new report, whose notice would have had them."""
    if not photos:
        return step
    at, others = _hexes(step, battle), [p for p in fighters(step.campaign, battle) if p != by.id]
    shown = ResultPhotos(battle=battle.id, at=at, by=by.name, photos=photos, caption=caption)
    return step.tell_each(others, shown)


def tell_of_dispute(step: Step, battle: Battle, by: int, *, again: bool) -> Step:
    campaign = step.campaign
    others = [p for p in fighters(campaign, battle) if p not in (by, judge_of(campaign, battle))]
    dispute = campaign.on_map.claims[battle.id].dispute
    assert dispute
    disputed = ResultDisputed(
        battle=battle.id, at=_hexes(step, battle), dispute=dispute, again=again
    )
    return step.tell_each(others, disputed)


def call_judge(step: Step, battle: Battle, why: str, *, again: bool = False) -> Step:
    """C37: a master who plays learns nothing of a battle between their enemies."""
    campaign = step.campaign
    judge = judge_of(campaign, battle)
    if not sees(campaign, battle, viewer_of(campaign, judge)):
        told = again or any(notice.kind == JudgeNeeded.kind for notice in step.notices)
        return step if told else step.tell(judge, JudgeNeeded())
    claim = campaign.on_map.claims.get(battle.id)
    dispute = claim.dispute if claim else None
    call = ResultToJudge(
        battle=battle.id, at=_hexes(step, battle), why=why, dispute=dispute, again=again
    )
    return step.tell(judge, call)


def _owed(step: Step, choice: Choice) -> OwedChoice:
    campaign = step.campaign
    if choice.force is None:
        return OwedChoice(options={id: campaign.faction(id).name for id in choice.options})
    force = campaign.on_map.position.force(choice.force)
    hexes = {hex: retreat_label(campaign, force, hex) for hex in choice.options}
    return OwedChoice(force=force.id, name=force.title, options=hexes)


def _fighters_of(step: Step, battle: Battle, factions: frozenset[str]) -> list[int]:
    campaign = step.campaign
    return [p for p in fighters(campaign, battle) if campaign.faction_in(battle, p) in factions]


def _hexes(step: Step, battle: Battle) -> str:
    return " + ".join(each.at for each in step.campaign.on_map.one_result(battle))
