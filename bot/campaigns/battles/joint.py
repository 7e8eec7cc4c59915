"""Two neighbouring battles on one table: proposing that, agreeing, and calling it off (C29)."""

from aiogram import Router

from bot.campaigns.context import CampaignContext
from bot.campaigns.routing import CampaignRouter
from club.buttons import BriefButton, CampaignButton, JointBattleButton
from club.campaigns.usecases.battles import arrangements, briefs
from rules.words import N_

JOIN = {"possible": N_("Join it with {hex}"), "asked": N_("Agree to join it with {hex}")}


class JoinBattlesButton(CampaignButton, verb="j_yes"):
    battle: str
    other: str


class CallOffJointButton(JoinBattlesButton, verb="j_no"): ...


async def show(context: CampaignContext, data: JointBattleButton) -> None:
    joints = (await briefs.read(context.visit, data.battle)).options.joints
    rows = []
    for joint in joints:
        both = {"battle": data.battle, "other": joint.battle}
        if joint.state in JOIN:
            label = context.dialog.words(JOIN[joint.state], hex=joint.at)
            rows.append([context.choice(label, JoinBattlesButton(**both))])
        if joint.state != "possible":
            rows.append([context.button(N_("Fight them apart"), CallOffJointButton(**both))])
    back = context.back_to(BriefButton(battle=data.battle))
    await context.dialog.show(context.page("joint_battle", joints=joints), *rows, back)


async def join(context: CampaignContext, data: JoinBattlesButton) -> None:
    await arrangements.join(context.visit, data.battle, data.other)
    await show(context, JointBattleButton(battle=data.battle))


async def call_off(context: CampaignContext, data: CallOffJointButton) -> None:
    """An old button does not part the battle from another that it has been joined to since."""
    visit = context.visit
    if any(j.battle == data.other for j in (await briefs.read(visit, data.battle)).options.joints):
        await arrangements.call_off(visit, data.battle)
    await show(context, JointBattleButton(battle=data.battle))


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(JointBattleButton, show)
    router.button(JoinBattlesButton, join)
    router.button(CallOffJointButton, call_off)
    return router
