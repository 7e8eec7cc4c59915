"""Before a battle: who fights, joining it to its neighbour (C29) and its mission (C34)."""

from collections.abc import Callable, Sequence

from club.campaigns.engine import journal
from club.campaigns.engine.briefs import send_briefs
from club.campaigns.engine.step import Step
from club.campaigns.model.arrangements import (
    arrangement,
    engagement,
    has_agreed,
    is_reported,
    joinable,
    with_partner,
)
from club.campaigns.model.battles import factions_in, fighters
from club.campaigns.model.notices.battles import (
    ArrangementNotice,
    FightersPicked,
    JointBattle,
    MissionSet,
)
from club.campaigns.usecases.photos.sending import attaching
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import joins_for, judges
from club.campaigns.views.secrecy import Viewer, battle_seen
from rules.campaign.brief import Part
from rules.campaign.missions import MissionText
from rules.campaign.position import Battle
from rules.photos import Photos
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_

NOT_A_FIGHTER = N_("Only those who fight in this battle decide that.")


class MissionWords(Value):
    text: MissionText
    photos: Photos = ()


async def pick(visit: Visit, id: str, units: Sequence[str]) -> MapView:
    """`units` say which side is meant. The judge may pick for any."""

    def decide(step: Step, battle: Battle, viewer: Viewer) -> Step:
        fight, judge = engagement(step.campaign, battle), judges(step.campaign, battle, viewer)
        allowed = [side for side in fight.sides if judge or viewer.faction in side.factions]
        if not allowed:
            raise Missing(NOT_A_FIGHTER)
        side = next((side for side in allowed if units[0] in side.parts), allowed[0])
        whole = side.but(parts=side.parts | {unit.id: Part.FIGHTS for unit in side.eligible})
        chosen = whole.picking(units)
        if chosen == side:
            return step
        _check_unreported(step, fight.battles)
        for each in fight.battles:
            others = set(arrangement(step.campaign.on_map, each).picked) - set(side.parts)
            step = _arrange(step, [each], picked=tuple(sorted(others.union(units))))
        if viewer.faction not in side.factions:
            step = journal.note(step, visit.actor.name, N_("Picked who fights for a side."))
        picked = FightersPicked(side=fight.name(side), points=chosen.points)
        return _tell(step, fight.battles, viewer, picked)

    return await _at_battle(visit, id, decide)


async def set_mission(
    visit: Visit, id: str, words: MissionWords, reinforcements: bool | None
) -> MapView:
    """With no text and no photos it is taken away."""
    text, photos = words.text, words.photos

    def decide(step: Step, battle: Battle, viewer: Viewer) -> Step:
        if not judges(step.campaign, battle, viewer):
            raise Missing(N_("Only the battle’s judge sets its mission."))
        was = arrangement(step.campaign.on_map, battle)
        if (text, photos, reinforcements) == (was.mission, was.mission_photos, was.reinforcements):
            return step
        step = _arrange(
            step, [battle], mission=text, mission_photos=photos, reinforcements=reinforcements
        )
        did = (
            N_("Set a battle’s mission.") if text or photos else N_("Took a battle’s mission away.")
        )
        step = journal.note(step, visit.actor.name, did)
        battles = engagement(step.campaign, battle).battles
        told = MissionSet(text=text, photos=photos, arrive=reinforcements)
        return _tell(step, battles, viewer, told)

    arranged = (await visit.open())[0].on_map.arrangements.get(id)
    async with attaching(visit, photos, arranged.mission_photos if arranged else ()):
        return await _at_battle(visit, id, decide)


async def join(visit: Visit, id: str, other: str) -> MapView:
    """Propose to join two battles, or agree to it. The last side to agree joins them."""

    def decide(step: Step, battle: Battle, viewer: Viewer) -> Step:
        campaign, war = step.campaign, step.campaign.on_map
        if not (own := joins_for(campaign, battle, viewer)):
            raise Missing(NOT_A_FIGHTER)
        was = arrangement(war, battle)
        open_to = [*with_partner(war, battle)[1:], *joinable(campaign, battle, own)]
        partner = next((each for each in open_to if each.id == other), None)
        if partner is None or not war.rules.joint_battles:
            raise Conflict("not_joinable", N_("These two battles cannot be joined (C29)."))
        if was.joined or all(has_agreed(campaign, battle, faction) for faction in own):
            return step
        both = [battle, partner]
        agreed = tuple(dict.fromkeys([*was.agreed, *own, *joins_for(campaign, partner, viewer)]))
        _check_unreported(step, both)
        step = _arrange(step, [battle], partner=partner.id, agreed=agreed)
        step = _arrange(step, [partner], partner=battle.id, agreed=agreed)
        factions = {each for one in both for each in factions_in(campaign, one)}
        if all(has_agreed(step.campaign, battle, each) for each in factions):
            return send_briefs(_arrange(step, both, joined=True, picked=()), both)
        if was.partner:
            return step
        return _tell(step, both, viewer, JointBattle(limit=war.rules.joint_points))

    return await _at_battle(visit, id, decide)


async def call_off(visit: Visit, id: str) -> MapView:
    """Decline, withdraw or undo a joining. The judge may too."""

    def decide(step: Step, battle: Battle, viewer: Viewer) -> Step:
        campaign, war = step.campaign, step.campaign.on_map
        fights = viewer.faction in factions_in(campaign, battle)
        if not (fights or judges(campaign, battle, viewer)):
            raise Missing(NOT_A_FIGHTER)
        both = with_partner(war, battle)
        if len(both) == 1:
            return step
        if arrangement(war, battle).joined:
            _check_unreported(step, both)
            step = _arrange(step, both, picked=())
        if not fights:
            step = journal.note(step, visit.actor.name, N_("Called off a joint battle."))
        step = _arrange(step, both, partner=None, agreed=(), joined=False)
        return _tell(step, both, viewer, JointBattle(limit=None))

    return await _at_battle(visit, id, decide)


async def _at_battle(
    visit: Visit, id: str, decide: Callable[[Step, Battle, Viewer], Step]
) -> MapView:
    def checked(step: Step, viewer: Viewer) -> Step:
        battle = battle_seen(step.campaign, viewer, id)
        if not step.campaign.playing:
            raise Conflict("not_playing", N_("Battles are arranged while the campaign is in play."))
        return decide(step, battle, viewer)

    return await visit.change_map(checked)


def _check_unreported(step: Step, battles: Sequence[Battle]) -> None:
    if any(is_reported(step.campaign, battle) for battle in battles):
        raise Conflict("reported", N_("The result is reported, so it is too late to change that."))


def _arrange(step: Step, battles: Sequence[Battle], **changes: object) -> Step:
    war = step.campaign.on_map
    changed = {battle.id: arrangement(war, battle).but(**changes) for battle in battles}
    return step.to(step.campaign.with_war(arrangements=war.arrangements | changed))


def _tell(step: Step, battles: Sequence[Battle], by: Viewer, notice: ArrangementNotice) -> Step:
    """Each of the other fighters once, with a way to a battle of their own."""
    own = {p: battle for battle in reversed(battles) for p in fighters(step.campaign, battle)}
    hexes = " + ".join(sorted(battle.at for battle in battles))
    for player, battle in own.items():
        if player != by.person:
            step = step.tell(player, notice.but(battle=battle.id, hexes=hexes))
    return step
