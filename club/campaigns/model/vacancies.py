"""Forces whose player has gone."""

from club.campaigns.model.campaign import Campaign
from rules.value import Value


class Vacancy(Value):
    """Until someone takes it, its forces obey the faction's other players, or the master."""

    player: int
    name: str
    faction: str


def vacancies(campaign: Campaign) -> list[Vacancy]:
    """Before play, those are the starting forces that a player left behind."""
    people = campaign.awaited | campaign.former | campaign.members
    if campaign.playing:
        forces = campaign.on_map.position.forces
    else:
        left = (each.levy for each in campaign.set_aside if each.levy and not campaign.begun)
        forces = tuple(force for levy in left for force in levy.forces)
    commands = {(force.player, force.faction) for force in forces if force.player is not None}
    return [
        Vacancy(player=player, name=people[player].name if player in people else "", faction=side)
        for player, side in sorted(commands)
        if campaign.faction_of(player) != side
    ]
