"""Players come, go and change sides. Their forces stay with the faction."""

from club.campaigns.engine import journal
from club.campaigns.engine.step import Step
from club.campaigns.engine.unsealing import unseal
from club.campaigns.model import set_aside
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.membership import FactionJoined
from rules.words import N_


def moved(step: Step, player: int, faction: str) -> Step:
    """With the player in this faction. A master who changes sides has seen both (C37)."""
    before, name = step.campaign, step.campaign.faction(faction).name
    member = before.member(player)
    if member.faction == faction:
        return step
    if member.faction and before.war:
        step = _vacated(step, player, with_move=before.begun)
    campaign = step.campaign.with_member(member.but(faction=faction, asks_for=None))
    step = step.to(set_aside.restore(campaign, player))
    if not before.begun:
        return step
    step = step.tell_each(before.players(faction), FactionJoined(name=member.name, faction=name))
    if member.faction:
        message = N_("{name} now plays for “{faction}”.")
        step = journal.note(step, before.master_name, message, name=member.name, faction=name)
    return unseal(step) if player == before.master else step


def gone(step: Step, player: int) -> Step:
    """Without this player, or this applicant."""
    if member := step.campaign.members.get(player):
        step = _vacated(step, player, with_move=True)
        campaign = step.campaign
        if campaign.war and member.faction:
            campaign = campaign.but(former=campaign.former | {player: member})
        step = step.to(campaign.but(deputy=None) if campaign.deputy == player else campaign)
    campaign = step.campaign
    return step.to(
        campaign.but(
            members={id: m for id, m in campaign.members.items() if id != player},
            applicants={id: m for id, m in campaign.applicants.items() if id != player},
        )
    )


def no_longer_awaited(campaign: Campaign, player: int) -> Campaign:
    """A player from before an import now comes back only as one who has left does."""
    if player not in campaign.awaited:
        return campaign
    return campaign.but(
        awaited={id: member for id, member in campaign.awaited.items() if id != player},
        former=campaign.former | {player: campaign.awaited[player]},
    )


def inherited(step: Step, player: int, faction: str, heir: int) -> Step:
    """With the heir in the faction, at the head of the forces that `player` had in it."""
    step = moved(step, heir, faction)
    campaign = set_aside.pass_on(no_longer_awaited(step.campaign, player), player, faction, heir)
    if not campaign.begun:
        return step.to(campaign)
    war = campaign.on_map
    forces = tuple(
        force.but(player=heir) if (force.player, force.faction) == (player, faction) else force
        for force in war.position.forces
    )
    earlier = war.heirs.get(faction, {})
    heirs = {old: heir if new == player else new for old, new in earlier.items()} | {player: heir}
    campaign = campaign.with_war(heirs=war.heirs | {faction: heirs})
    return step.to(campaign.with_position(forces=forces))


def _vacated(step: Step, player: int, *, with_move: bool) -> Step:
    if player == step.campaign.master and step.campaign.master_plays:
        step = unseal(step)  # Without a faction they see everything.
    campaign = step.campaign
    if campaign.war and campaign.is_locked(player):
        campaign = campaign.with_locked(player)
    return step.to(set_aside.put(campaign, player, with_move=with_move))
