"""A player's deadlines as a feed that a calendar subscribes to."""

from aiohttp import web
from icalendar import Calendar, Event

from club import account
from rules.words import N_
from templates.languages import say
from webapp.requests import club_of

routes = web.RouteTableDef()

SUMMARY = N_("{campaign}: the move of week {week} is due")


@routes.get("/calendar/{token}.ics")
async def feed(request: web.Request) -> web.Response:
    club = club_of(request)
    player, deadlines = await account.calendar(club, request.match_info["token"])
    calendar = Calendar()
    calendar.add("prodid", "-//Adjutant//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", say(player.language, N_("Adjutant")))
    for deadline in deadlines:
        event = Event()
        event.add("uid", f"{deadline.campaign_id}-{deadline.week}@adjutant")
        event.add("dtstamp", club.now())
        event.add("dtstart", deadline.at)
        event.add("summary", say(player.language, SUMMARY, **dict(deadline)))
        calendar.add_component(event)
    return web.Response(body=calendar.to_ical(), content_type="text/calendar", charset="utf-8")
