"""How much a request may carry."""

from aiohttp import web

from rules.refusals import TooBig
from rules.words import N_
from webapp.requests import Handler

MB = 1024 * 1024
USUAL_MEGABYTES = 1
# By the start of the path. A roster carries the profiles of the file that it came from.
MORE_MEGABYTES = {"/api/rosters": 5}


@web.middleware
async def within_limit(request: web.Request, handler: Handler) -> web.StreamResponse:
    larger = (most for start, most in MORE_MEGABYTES.items() if request.path.startswith(start))
    limit = next(larger, USUAL_MEGABYTES)
    if (request.content_length or 0) > limit * MB:
        raise _too_big(limit)
    try:
        return await handler(request.clone(client_max_size=limit * MB))
    except web.HTTPRequestEntityTooLarge:  # It came in chunks, with no length to go by.
        raise _too_big(limit) from None


def _too_big(limit: int) -> TooBig:
    return TooBig("too_big", N_("That is too big to send: the limit is {limit} MB."), limit=limit)
