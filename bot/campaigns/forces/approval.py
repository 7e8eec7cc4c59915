"""The master approves or returns starting forces (C1)."""

from aiogram import Router

from bot.campaigns.context import CampaignContext
from bot.campaigns.forces import levy
from bot.campaigns.forces.buttons import BeginButton
from bot.campaigns.labels import clipped
from bot.campaigns.paging import paged
from bot.campaigns.routing import CampaignRouter
from bot.links import grid
from club.buttons import (
    ApproveLevyButton,
    LeviesButton,
    LevyButton,
    MoveInButton,
    ReturnLevyButton,
    StartingForcesButton,
)
from club.campaigns.usecases.armies import levy_approval
from club.campaigns.usecases.armies.levy_approval import ReturnRequest
from club.campaigns.views.map import MapView
from rules.refusals import Conflict
from rules.words import N_

# In the order in which they need the master.
STATUSES = {
    "submitted": N_("Awaiting approval"),
    "drafting": N_("Not sent yet"),
    "returned": N_("Returned"),
    "approved": N_("Approved"),
}
BEGIN = N_("Begin the campaign")
CHANGED = N_("These forces have changed since, or have had your answer. See /campaign.")


async def overview(context: CampaignContext, data: LeviesButton) -> None:
    seen, words = await context.visit.look(), context.dialog.words
    statuses = {state.player: state.status for state in levy.states_in(seen)}
    statuses |= {each.player: "submitted" for each in seen.readiness.sealed}
    players = sorted(statuses, key=lambda player: [*STATUSES].index(statuses[player]))
    listed, turns = paged(context, players, data.page, lambda to: data.but(page=to))
    buttons = [
        context.choice(
            f"{clipped(levy.name_of(seen, player))} · {words(STATUSES[statuses[player]]).lower()}",
            StartingForcesButton(player=player),
        )
        for player in listed
    ]
    moves_in = context.button(N_("The map and the spreadsheet"), MoveInButton())
    ready = seen.stage == "setup" and not seen.readiness.obstacles
    await context.dialog.show(
        context.page("forces/levies", readiness=seen.readiness, empty=not players),
        *grid(buttons, 1),
        turns,
        [context.button(BEGIN, BeginButton())] if ready else [],
        [moves_in] if seen.readiness.obstacles else [],
        context.back,
    )


async def approve(context: CampaignContext, data: ApproveLevyButton) -> None:
    _check_current(await context.visit.look(), data, "submitted")
    await levy.approve(context, data.player, data.stamp)


async def send_back(context: CampaignContext, data: ReturnLevyButton) -> None:
    seen = await context.visit.look()
    _check_current(seen, data, "submitted", "approved")
    name = levy.name_of(seen, data.player)
    if not (context.text or data.bare):
        await context.ask(
            data,
            context.titled(N_("Write what {name} should change."), name=name),
            [context.button(N_("Return with no remark"), data.but(bare=True))],
            back=StartingForcesButton(player=data.player),
        )
        return
    await levy_approval.send_back(context.visit, data.player, ReturnRequest(remark=context.text))
    html = context.titled(N_("Returned the starting forces of {name}."), name=name)
    await context.dialog.show(html, [context.button(N_("All starting forces"), LeviesButton())])


def _check_current(seen: MapView, data: LevyButton, *statuses: str) -> None:
    state, sealed = levy.state_of(seen, data.player), levy.sealed_of(seen, data.player)
    shown = state if state and state.status in statuses else sealed
    if not shown or shown.stamp != data.stamp:
        raise Conflict("levy_changed", CHANGED)


def router() -> Router:
    router = CampaignRouter("master")
    router.button(LeviesButton, overview)
    router.button(ApproveLevyButton, approve)
    router.button(ReturnLevyButton, send_back)
    return router
