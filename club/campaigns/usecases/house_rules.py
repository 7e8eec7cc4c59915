"""Reading a campaign's rules, and the master's edits to its house rules."""

from club.campaigns.engine import journal
from club.campaigns.engine.commit import require
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.house_rules import MOST_HOUSE_RULES, HouseRule, HouseRuleText
from club.campaigns.usecases import campaigns, groups
from club.campaigns.usecases.visit import DecideStep, Visit
from club.campaigns.views.house_rules import (
    CampaignRules,
    HouseRulesView,
    campaign_rules,
    house_rules_view,
)
from club.context import Actor, Club
from rules.refusals import Missing
from rules.value import Value
from rules.words import N_, Refusal, excerpt

GONE = N_("That house rule has been removed.")

Rules = tuple[HouseRule, ...]


class HouseRuleRequest(Value):
    text: HouseRuleText


async def read(visit: Visit) -> CampaignRules:
    campaign = await visit.club.store.load(Campaign, visit.id)
    require(campaign, visit.actor, "anyone inside")
    return campaign_rules(campaign, visit.actor.id)


async def of_person(club: Club, actor: Actor) -> list[CampaignRules]:
    """Of the running campaigns that they lead or play in."""
    return [
        campaign_rules(each, actor.id)
        for each in await campaigns.campaigns_of(club, actor.id)
        if not each.ended_at and actor.id in (each.master, *each.members)
    ]


async def of_group(club: Club, chat: int) -> list[CampaignRules]:
    """Of the running campaigns that are announced in this chat."""
    linked = await groups.linked_to(club, chat)
    return [campaign_rules(each, None) for each in linked if not each.ended_at]


async def add(visit: Visit, asked: HouseRuleRequest) -> HouseRulesView:
    new = HouseRule(id=visit.actor.new_id(), text=asked.text)
    return await _commit(visit, lambda step: added(step, visit.actor, new))


def added(step: Step, master: Actor, new: HouseRule) -> Step:
    rules = step.campaign.house_rules
    if len(rules) >= MOST_HOUSE_RULES:
        message = N_("A campaign holds at most {limit} house rules. Remove one first.")
        raise Refusal("too_many", message, limit=MOST_HOUSE_RULES)
    # A request's id comes back once its stored reply has expired.
    rules = (*(rule for rule in rules if rule.id != new.id), new)
    return _edited(step, master, rules, N_("Added a house rule: “{text}”"), new)


async def change(visit: Visit, id: str, asked: HouseRuleRequest) -> HouseRulesView:
    def decide(step: Step) -> Step:
        changed = find(step.campaign.house_rules, id).but(text=asked.text)
        rules = tuple(changed if rule.id == id else rule for rule in step.campaign.house_rules)
        return _edited(step, visit.actor, rules, N_("Changed a house rule: “{text}”"), changed)

    return await _commit(visit, decide)


async def remove(visit: Visit, id: str) -> HouseRulesView:
    def decide(step: Step) -> Step:
        removed = find(step.campaign.house_rules, id)
        rules = tuple(rule for rule in step.campaign.house_rules if rule.id != id)
        return _edited(step, visit.actor, rules, N_("Removed a house rule: “{text}”"), removed)

    return await _commit(visit, decide)


def find(rules: Rules, id: str) -> HouseRule:
    for rule in rules:
        if rule.id == id:
            return rule
    raise Missing(GONE)


def _edited(step: Step, master: Actor, rules: Rules, journal_line: str, quoted: HouseRule) -> Step:
    if rules == step.campaign.house_rules:
        return step
    step = step.to(step.campaign.but(house_rules=rules))
    return journal.note(step, master.name, journal_line, text=excerpt(quoted.text))


async def _commit(visit: Visit, decide: DecideStep) -> HouseRulesView:
    def checked(step: Step) -> Step:
        require(step.campaign, visit.actor, "master")
        return decide(step)

    return await visit.commit(checked, lambda saved: house_rules_view(saved, visit.actor.id))
