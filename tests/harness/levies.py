"""A campaign that is being set up, and rosters to raise its forces from."""

from tests.harness.war import rewrite

UNITS = [
    {"name": "Guards", "role": "troops", "type": "infantry", "points": 300, "models": 10},
    {"name": "Tank", "role": "heavy_support", "type": "vehicle", "points": 400},
    {"name": "Agent", "role": "elites", "type": "infantry", "points": 50, "spy": True},
]


async def back_to_setup(season):
    homes = {"red": "0202", "blue": "0802"}
    await rewrite(season, lambda campaign: campaign.with_war(stage="setup", homes=homes))
    return season


async def roster(player, units=UNITS):
    return (await player.post("/api/rosters", {"name": "Army", "units": units}))["id"]


async def levy(season, player, *indexes, units=UNITS, force=None, status=200):
    id = await roster(player, units)
    intake = {"force": force, "picks": [{"roster": id, "unit": index} for index in indexes]}
    return await player.post(f"{season.map}/levies/{player.id}/units", intake, status=status)


def levy_in(seen, player):
    levies = {id: each for c in seen["readiness"]["camps"] for id, each in c["levies"].items()}
    return levies[str(player.id)]
