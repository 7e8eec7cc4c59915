"""Resolving a turn into a draft, and publishing it (C4).

A draft is not stored. It follows from the position, the orders and the seed, so it never rerolls.
"""

from club.campaigns.campaign import Campaign
from club.campaigns.step import Step
from club.campaigns.war import checkpoints, reporting
from club.campaigns.war.state import PlayedTurn
from club.campaigns.war.tallies import Tally, holdings
from club.campaigns.weeks import next_week
from club.context import Club, Say
from rules.campaign.dice import seeded
from rules.campaign.turn import resolve
from rules.refusals import Missing
from rules.words import N_


def draft(campaign: Campaign) -> PlayedTurn:
    war = campaign.on_map
    before, orders = war.position, tuple(war.orders[force] for force in sorted(war.orders))
    after, events = resolve(before, orders, war.rules, seeded(war.seed, before.turn))
    return PlayedTurn(
        prelude=war.events[war.resolved :],
        before=before,
        orders=orders,
        rules=war.rules,
        after=after,
        events=events,
    )


def publish(step: Step, say: Say) -> Step:
    """`say` speaks the campaign's language, for the news."""
    step = checkpoints.keep(step)
    war, turn = step.campaign.on_map, draft(step.campaign)
    step = next_week(step).log("turns", turn)
    tally = Tally(entry=war.logged, published=step.now, holdings=holdings(turn.before))
    step = step.log("tallies", tally)
    campaign = step.campaign.with_war(
        position=turn.after,
        events=turn.events,
        resolved=len(turn.events),
        orders={},
        played=war.played | {turn.before.turn: war.logged},
        logged=war.logged + 1,
    )
    return reporting.report(step.to(campaign), turn, say)


async def played(club: Club, campaign: Campaign, number: int) -> PlayedTurn:
    index = campaign.on_map.played.get(number)
    if index is None:
        raise Missing(N_("That turn has not been played."))
    return (await club.store.log(campaign, "turns", PlayedTurn, index, index + 1))[0]
