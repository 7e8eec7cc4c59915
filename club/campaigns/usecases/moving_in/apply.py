"""All that a sheet does to a campaign, in order."""

from club.campaigns.engine.step import Step
from club.campaigns.model import first_week
from club.campaigns.model.campaign import Member
from club.campaigns.model.last_spreadsheet import LastSpreadsheet
from club.campaigns.usecases.moving_in import board, forces, players
from club.campaigns.usecases.moving_in.pending import PendingSpreadsheet
from club.campaigns.usecases.moving_in.progress import MovingIn
from club.campaigns.views.permissions import OWN_SIDE
from club.campaigns.views.secrecy import master_viewer
from club.context import Say
from rules.refusals import Conflict
from rules.words import N_

FIRST_WEEK = N_("Play begins at week {week}, as the sheet says.")
OTHER_WEEK = N_("The sheet says week {week}, but play begins at week {first}, as it is set.")


def applied(step: Step, pending: PendingSpreadsheet, master: Member, say: Say) -> MovingIn:
    """`master` is for a sheet in which the master plays too."""
    campaign, sheet = step.campaign, pending.typed_sheet()
    viewer, played = master_viewer(campaign), len(campaign.war.played) if campaign.war else 0
    if (sheet.hexes or sheet.size) and not viewer.all_seeing:
        raise Conflict("own_orders_open", OWN_SIDE)
    last = campaign.war and campaign.war.last_spreadsheet
    last = last if last and last.played == played else LastSpreadsheet(played=played)
    work = MovingIn(step, viewer, pending, sheet, last, say)

    if sheet.week and sheet.week != campaign.first_week and first_week.can_change(campaign):
        if campaign.first_week == 1:
            work.to(first_week.starting_at(campaign, sheet.week))
            work.tell(FIRST_WEEK, week=sheet.week)
        else:  # A title may be left from last week.
            work.warn(OTHER_WEEK, week=sheet.week, first=campaign.first_week)
    found = players.matched(work)
    replaced, dropped = forces.withdraw(work, set(found.values()))
    players.remove_seats(work, dropped)
    players.enlist(work, found, master)
    board.lay(work)
    forces.field(work, replaced)
    players.remove_factions(work)
    forces.warn(work)
    work.to(work.campaign.with_war(last_spreadsheet=work.last))
    return work
