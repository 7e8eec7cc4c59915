"""Routes for seats. One is claimed as an invite is, and given away or removed as a player is."""

from club.campaigns.usecases.people import seats
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from webapp.arguments import Body
from webapp.campaigns import CAMPAIGN
from webapp.routing import Routes

routes = Routes("Master's desk")

SEAT = CAMPAIGN + "/seats/{seat:[0-9]{1,18}}"


@routes.post(CAMPAIGN + "/seats")
async def add_seats(visit: Visit, body: Body[seats.NewSeatsRequest]) -> CampaignView:
    """Make seats by name. Each gets an `invite` of its own, in its row of the desk."""
    return await seats.add(visit, body)


@routes.put(SEAT)
async def rename_seat(visit: Visit, seat: int, body: Body[seats.SeatNameRequest]) -> CampaignView:
    """Rename a seat."""
    return await seats.rename(visit, seat, body)


@routes.post(SEAT + "/invite")
async def renew_seat_link(visit: Visit, seat: int) -> CampaignView:
    """Replace a seat's link."""
    return await seats.renew_link(visit, seat)


@routes.put(SEAT + "/sheet")
async def hand_in_for_seat(
    visit: Visit, seat: int, body: Body[seats.SeatPaperRequest]
) -> CampaignView:
    """Write down a seat's move or results, while the map is on paper."""
    return await seats.hand_in(visit, seat, body)
