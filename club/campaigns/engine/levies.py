"""Starting forces on their way to the master, and back onto the map after a rollback."""

from club.campaigns.engine.step import Step
from club.campaigns.model.levies import deployed, misplaced, spies, stamp, upkeep, with_levy
from club.campaigns.model.notices.setup import LevyApproved, LevySubmitted


def tell_master(step: Step, player: int) -> Step:
    campaign = step.campaign
    name, levy = campaign.member(player).name, campaign.on_map.levies[player]
    sent = LevySubmitted(name=name, spies=tuple(spies(levy)), player=player, stamp=stamp(levy))
    return step.tell(campaign.master, sent)


def redeploy(step: Step) -> Step:
    """Once a turn is published, for the approved forces that its rollback took off the map."""
    for player, levy in step.campaign.on_map.levies.items():
        campaign, faction = step.campaign, step.campaign.faction_of(player)
        if not (faction and levy.forces and levy.status == "approved"):
            continue
        over = levy.unplaced and upkeep(campaign, faction).over
        if over or misplaced(campaign.on_map, levy, faction):
            step = step.to(with_levy(campaign, player, levy.but(status="submitted")))
            step = tell_master(step, player)
        else:
            step = step.to(deployed(campaign, player))
            step = step.tell(player, LevyApproved(playing=True))
    return step
