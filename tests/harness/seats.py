"""Seats, in a season or in a war."""

from tests.harness.war import rewrite


async def add_seat(season, name, faction=None):
    """Its row of the desk."""
    made = {"seats": [{"name": name, "faction": faction}]}
    return (await season.master.post(f"{season.url}/seats", made))["desk"]["rows"][-1]


async def seat_for(war, faction):
    """A seat in place of the faction's player, with their forces."""
    [player] = (await war.stored()).players(faction)
    seat = await add_seat(war, f"{faction.title()} seat", faction)

    def replaced(campaign):
        forces = campaign.on_map.position.forces
        forces = [f.but(player=seat["id"]) if f.player == player else f for f in forces]
        members = {id: member for id, member in campaign.members.items() if id != player}
        return campaign.with_position(forces=tuple(forces)).but(members=members)

    await rewrite(war, replaced)
    return seat


async def claim(person, seat, status=200):
    return await person.post(f"/api/invites/{seat['invite']}", status=status)
