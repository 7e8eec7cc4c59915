"""A player's seat is their forces in one faction. They stay with it when the player goes."""

from club.campaigns import journal
from club.campaigns.campaign import Campaign
from club.campaigns.step import Step
from club.campaigns.war.unsealing import unseal
from rules.value import Value
from rules.words import N_


class Vacancy(Value):
    """Until someone takes it, its forces obey the faction's other players, or the master."""

    player: int
    name: str
    faction: str


def vacancies(campaign: Campaign) -> list[Vacancy]:
    forces = campaign.on_map.position.forces if campaign.playing else ()
    people = campaign.awaited | campaign.former | campaign.members
    seats = {(force.player, force.faction) for force in forces if force.player is not None}
    return [
        Vacancy(player=player, name=people[player].name if player in people else "", faction=side)
        for player, side in sorted(seats)
        if campaign.faction_of(player) != side
    ]


def moved(step: Step, player: int, faction: str) -> Step:
    """With the player in this faction. A master who changes sides has seen both (C37)."""
    before, name = step.campaign, step.campaign.faction(faction).name
    member = before.member(player)
    if member.faction == faction:
        return step
    step = _vacated(step, player)
    step = step.to(step.campaign.with_member(member.but(faction=faction)))
    if not before.begun:
        return step
    if member.faction:
        step = step.to(_without_move(step.campaign, player))
        message = N_("{name} now plays for “{faction}”.")
        step = journal.note(step, before.master_name, message, name=member.name, faction=name)
    return unseal(step) if player == before.master else step


def gone(step: Step, player: int) -> Step:
    """Without this player, or this applicant."""
    if member := step.campaign.members.get(player):
        step = _vacated(step, player)
        campaign = _without_move(step.campaign, player)
        if campaign.begun and member.faction:
            campaign = campaign.but(former=campaign.former | {player: member})
        step = step.to(campaign.but(deputy=None) if campaign.deputy == player else campaign)
    campaign = step.campaign
    return step.to(
        campaign.but(
            members={id: m for id, m in campaign.members.items() if id != player},
            applicants={id: m for id, m in campaign.applicants.items() if id != player},
        )
    )


def inherited(step: Step, player: int, faction: str, heir: int) -> Step:
    """With the heir in the faction, at the head of the forces that `player` had in it."""
    step = moved(step, heir, faction)
    if not step.campaign.begun:
        return step
    war = step.campaign.on_map
    forces = tuple(
        force.but(player=heir) if (force.player, force.faction) == (player, faction) else force
        for force in war.position.forces
    )
    earlier = war.heirs.get(faction, {})
    heirs = {old: heir if new == player else new for old, new in earlier.items()} | {player: heir}
    campaign = step.campaign.with_war(heirs=war.heirs | {faction: heirs})
    return step.to(campaign.with_position(forces=forces))


def _vacated(step: Step, player: int) -> Step:
    """What the player had under way ends, but for orders that are locked."""
    if step.campaign.war is None:
        return step
    if player == step.campaign.master and step.campaign.is_rival(player):
        step = unseal(step)  # Without a faction they see everything.
    campaign, war = step.campaign, step.campaign.on_map
    ended = {f.id for f in campaign.forces_of(player) if campaign.commanders(f) == [player]}
    if player in campaign.week.unsealed:
        campaign, ended = campaign.with_locked(player), set()
    return step.to(
        campaign.with_war(
            orders={force: order for force, order in war.orders.items() if force not in ended},
            levies={id: levy for id, levy in war.levies.items() if id != player},
        )
    )


def _without_move(campaign: Campaign, player: int) -> Campaign:
    return campaign.with_sheet(player, move=None) if campaign.sheet(player).move else campaign
