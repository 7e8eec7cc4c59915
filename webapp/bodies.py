"""How much a request may carry."""

from aiohttp import web

from rules.refusals import TooBig
from rules.words import N_
from webapp.requests import Handler

MB = 1024 * 1024
# By the start of the path; the others have aiohttp's 1 MB.
# A roster carries the profiles of the file that it came from.
MORE_MEGABYTES = {"/api/rosters": 5, "/api/campaign-files": 25}


@web.middleware
async def given_limit(request: web.Request, handler: Handler) -> web.StreamResponse:
    """It comes first, so that all the others share the one copy of the request."""
    for start, most in MORE_MEGABYTES.items():
        if request.path.startswith(start):
            return await handler(request.clone(client_max_size=most * MB))
    return await handler(request)


@web.middleware
async def within_limit(request: web.Request, handler: Handler) -> web.StreamResponse:
    limit = request.client_max_size // MB
    if (request.content_length or 0) > request.client_max_size:
        raise _too_big(limit)
    try:
        return await handler(request)
    except web.HTTPRequestEntityTooLarge:  # It came in chunks, with no length to go by.
        raise _too_big(limit) from None


def _too_big(limit: int) -> TooBig:
    return TooBig("too_big", N_("That is too big to send: the limit is {limit} MB."), limit=limit)
