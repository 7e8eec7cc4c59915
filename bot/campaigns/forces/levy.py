"""A player's starting forces, on their way from a list to the master (C1)."""

from dataclasses import dataclass

from aiogram import Router

from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.forces import picking
from bot.campaigns.forces.buttons import (
    AddLevyUnitsButton,
    BriefingAndFindsButton,
    LevyForceButton,
    NameLevyForceButton,
    PlaceLevyForceButton,
    SubmitLevyButton,
    WithdrawLevyButton,
)
from bot.campaigns.forces.common import MOST_UNITS_SHOWN, force_label, hex_name, numbered_name
from bot.campaigns.forces.picking import Picking
from bot.campaigns.paging import paged
from bot.campaigns.routing import CampaignRouter
from bot.links import Row, grid
from club.buttons import (
    ApproveLevyButton,
    FieldListButton,
    LeviesButton,
    ReturnLevyButton,
    StartingForcesButton,
    short_id,
)
from club.campaigns.usecases.armies import levies, levy_approval
from club.campaigns.usecases.armies.levies import AddUnitsRequest
from club.campaigns.views.map import MapView
from club.campaigns.views.readiness import Camp, SealedLevy
from rules.campaign.forces import Fielded, Force
from rules.refusals import Missing
from rules.rosters.unit import total
from rules.words import N_

APPROVE, RETURN = N_("Approve"), N_("Return them")
NO_FACTION = N_("Starting forces belong to a faction. Pick one first.")
ONCE = N_("Starting forces are raised once. More units come by muster.")


@dataclass(frozen=True)
class LevyState:
    """One player's part of a map's view."""

    seen: MapView
    camp: Camp
    player: int

    @property
    def name(self) -> str:
        return name_of(self.seen, self.player)

    @property
    def forces(self) -> tuple[Force, ...]:
        return self.camp.levies[self.player].forces

    @property
    def units(self) -> list[Fielded]:
        return [unit for force in self.forces for unit in force.units]

    @property
    def status(self) -> str:
        return self.camp.levies[self.player].status

    @property
    def stamp(self) -> str:
        return self.camp.stamps[self.player]

    @property
    def upkeep_left(self) -> int | float:
        return total([self.camp.upkeep.limit, -self.camp.upkeep.fielded])

    @property
    def editable(self) -> bool:
        return self.seen.viewer.master or self.status in ("drafting", "returned")


def states_in(seen: MapView) -> list[LevyState]:
    """The viewer's own or, for the master, all that they may know."""
    return [
        LevyState(seen, camp, player)
        for camp in seen.readiness.camps
        for player in camp.levies
        if seen.viewer.master or player == seen.viewer.person
    ]


def state_of(seen: MapView, player: int) -> LevyState | None:
    return next((state for state in states_in(seen) if state.player == player), None)


def sealed_of(seen: MapView, player: int) -> SealedLevy | None:
    return next((each for each in seen.readiness.sealed if each.player == player), None)


def name_of(seen: MapView, player: int) -> str:
    return next(each.name for each in seen.players if each.id == player)


async def own_state(context: CampaignContext) -> LevyState | None:
    campaign = context.campaign
    if not (campaign.stage and campaign.me and campaign.me.faction) or campaign.me.forces:
        return None
    return state_of(await context.visit.look(), context.dialog.actor.id)


async def load(context: CampaignContext, player: int) -> LevyState:
    if state := state_of(await context.visit.look(), player):
        return state
    raise old_button()


async def show(context: CampaignContext, data: StartingForcesButton) -> None:
    seen, dialog = await context.visit.look(), context.dialog
    player = data.player or dialog.actor.id
    back = context.back_to(LeviesButton()) if seen.viewer.master else context.back
    if state := state_of(seen, player):
        await _show_open(context, state, data, back)
    elif sealed := sealed_of(seen, player):
        html = context.page("forces/sealed_levy", name=name_of(seen, player), spies=sealed.spies)
        await dialog.show(html, _verdicts(context, player, sealed.stamp), back)
    elif player == dialog.actor.id:
        await dialog.show(context.titled(ONCE if seen.viewer.faction else NO_FACTION), context.back)
    else:
        raise old_button() if seen.viewer.master else Missing


async def add(context: CampaignContext, picked: Picking) -> None:
    """The units form a force of their own, in the faction's first hex."""
    state = await load(context, picked.player or 0)
    main = context.dialog.words(N_("Main force"))
    name = numbered_name(context, state.forces) if state.forces else main
    request = AddUnitsRequest(picks=tuple(picked.picks))
    await levies.add_units(picking.visit_once(context, picked), state.player, request, name=name)
    await show(context, StartingForcesButton(player=state.player))


async def submit(context: CampaignContext, data: SubmitLevyButton) -> None:
    """The master needs nobody's approval."""
    state = await load(context, data.player)
    if state.stamp != data.stamp:
        raise old_button()
    if state.seen.viewer.master:
        await approve(context, data.player, data.stamp)
        return
    await levy_approval.submit(context.visit, data.player)
    await show(context, StartingForcesButton(player=data.player))


async def approve(context: CampaignContext, player: int, stamp: str) -> None:
    seen = await levy_approval.approve(context.visit, player, stamp)
    line = N_("Approved the starting forces of {name}.")
    everyone = context.button(N_("All starting forces"), LeviesButton())
    await context.dialog.show(context.titled(line, name=name_of(seen, player)), [everyone])


async def withdraw(context: CampaignContext, data: WithdrawLevyButton) -> None:
    await levy_approval.withdraw(context.visit, data.player)
    await show(context, StartingForcesButton(player=data.player))


def placing_row(context: CampaignContext, state: LevyState, force: Force) -> Row:
    short = short_id(force.id)
    row = [context.button(N_("Rename"), NameLevyForceButton(force=short))]
    if state.camp.posts != [force.at]:
        row.append(context.button(N_("Another hex"), PlaceLevyForceButton(force=short)))
    return row


async def _show_open(
    context: CampaignContext, state: LevyState, data: StartingForcesButton, back: Row
) -> None:
    forces, turns = paged(context, state.forces, data.page, lambda to: data.but(page=to))
    html = context.page(
        "forces/levy",
        state=state,
        remark=state.camp.levies[state.player].remark,
        forces=[(force, hex_name(context, state.seen, force.at)) for force in forces],
        with_units=sum(len(force.units) for force in forces) <= MOST_UNITS_SHOWN,
    )
    edits: Row = []
    if state.editable:
        edits = [
            context.choice(force_label(force), LevyForceButton(force=short_id(force.id)))
            for force in forces
        ]
        if len(state.forces) == 1:
            units = context.button(
                N_("Change the units"), LevyForceButton(force=short_id(forces[0].id))
            )
            edits = [*placing_row(context, state, forces[0]), units]
        more = N_("Add a force") if forces else N_("Pick an army list")
        edits.append(context.button(more, AddLevyUnitsButton(player=state.player)))
    if forces and state.seen.viewer.all_seeing:
        edits.append(context.button(N_("Field in any hex"), FieldListButton(player=state.player)))
    briefing = context.button(
        N_("Your faction’s briefing"), BriefingAndFindsButton(player=state.player)
    )
    await context.dialog.show(
        html, _next_step(context, state), *grid(edits), turns, [briefing, *back]
    )


def _next_step(context: CampaignContext, state: LevyState) -> Row:
    player, master = state.player, state.seen.viewer.master
    if state.status == "submitted" and master:
        return _verdicts(context, player, state.stamp)
    if state.status == "submitted":
        return [context.button(N_("Take back to change"), WithdrawLevyButton(player=player))]
    if state.status == "approved":
        reopen = ReturnLevyButton(player=player, stamp=state.stamp)
        return [context.button(RETURN, reopen)] if master else []
    if not state.forces or (state.upkeep_left < 0 and not master):
        return []
    label = APPROVE if master else N_("Send for approval")
    return [context.button(label, SubmitLevyButton(player=player, stamp=state.stamp))]


def _verdicts(context: CampaignContext, player: int, stamp: str) -> Row:
    return [
        context.button(APPROVE, ApproveLevyButton(player=player, stamp=stamp)),
        context.button(RETURN, ReturnLevyButton(player=player, stamp=stamp)),
    ]


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.button(StartingForcesButton, show)
    router.button(SubmitLevyButton, submit)
    router.button(WithdrawLevyButton, withdraw)
    return router
