"""The master's special missions. Players read those that they know of in the map."""

from club.campaigns.usecases.map import missions
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.missions import MissionsView
from webapp.arguments import Body
from webapp.routing import Routes
from webapp.war import MAP

routes = Routes("Special missions")

MISSIONS = MAP + "/missions"


@routes.get(MISSIONS)
async def list_missions(visit: Visit) -> MissionsView:
    """Every special mission, with its secret texts and its garrison."""
    return await missions.read(visit)


@routes.post(MISSIONS)
async def place_mission(visit: Visit, body: Body[missions.SpecialMissionRequest]) -> MapView:
    """Put a special mission on a hex that has none."""
    return await missions.save(visit, body, new=True)


@routes.put(MISSIONS)
async def change_mission(visit: Visit, body: Body[missions.SpecialMissionRequest]) -> MapView:
    """Change the special mission in a hex. Garrison units that are not `kept` leave."""
    return await missions.save(visit, body, new=False)


@routes.delete(MISSIONS + "/{hex}")
async def remove_mission(visit: Visit, hex: str) -> MapView:
    """Take a special mission off the map, with its garrison."""
    return await missions.remove(visit, hex)
