"""A master who plays gives up their own orders for a look at the others' secrets (C37)."""

from club.campaigns.engine import journal
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.week import Sheet
from club.campaigns.views.secrecy import master_knows_all, master_reads
from rules.words import N_

OPENED = N_("Opened the all-seeing view. Their own orders are locked for this week.")


def lock_reader(campaign: Campaign) -> Campaign:
    """For a master who is shown this week's papers. One who does not play yet may join later."""
    others = (sheet for player, sheet in campaign.week.sheets.items() if player != campaign.master)
    if campaign.begun or not any(sheet.move or _has_text(sheet) for sheet in others):
        return campaign
    return campaign.with_locked(campaign.master)


def lock_if_read(before: Campaign, step: Step) -> Step:
    """Follows every change, so that no order of closing, reopening and handing over escapes it."""
    campaign = step.campaign
    if not campaign.begun:  # The desk shows the papers of a closed week.
        return step.to(lock_reader(campaign)) if campaign.week.closed else step
    same_master = campaign.master == before.master and not master_knows_all(campaign)
    drafted_in = same_master and any(
        before.faction_of(player)
        and not master_reads(before, player)
        and master_reads(campaign, player)
        and _has_text(sheet)
        for player, sheet in campaign.week.sheets.items()
    )
    # A rival who is moved to the master's faction brings what they wrote for their own.
    return unseal(step) if drafted_in else step


def _has_text(sheet: Sheet) -> bool:
    papers = (sheet.move, sheet.results)
    return bool(sheet.unconfirmed) or any(paper and paper.written for paper in papers)


def unseal(step: Step) -> Step:
    """Also for a master who comes to the secrets another way, as by changing sides."""
    campaign = step.campaign
    if not campaign.is_locked(campaign.master):
        step = journal.note(step, campaign.master_name, OPENED)
    return step.to(campaign.with_locked(campaign.master))
