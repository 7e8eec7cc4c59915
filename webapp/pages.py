"""Serves the browser client: its one page, and the files that `npm run build` wrote."""

import json
import secrets
from pathlib import Path

from aiohttp import web

from club.players import READS_RUSSIAN
from templates.jinja import render

routes = web.RouteTableDef()

STATIC = Path(__file__).parent / "static"
POLICY = (
    "default-src 'self'; script-src 'self' 'nonce-{nonce}'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors https://web.telegram.org"  # Telegram's web clients show the app in a frame.
)


@routes.get(r"/static/{name:[\w-]+\.js}")
async def get_script(request: web.Request) -> web.FileResponse:
    """A name holds its content's hash. aiohttp sends the .br or .gz copy where it is accepted."""
    path = STATIC / request.match_info["name"]
    if not path.is_file():
        raise web.HTTPNotFound
    return web.FileResponse(path, headers={"Cache-Control": "public, max-age=31536000, immutable"})


@routes.get(r"/{screen:(?!api/|static/|print/|shared/)[\w/-]*}")
async def get_page(request: web.Request) -> web.Response:
    nonce = secrets.token_urlsafe()
    bundles = json.loads((STATIC / "manifest.json").read_bytes())
    facts = {"nonce": nonce, "bundles": bundles, "reads_russian": sorted(READS_RUSSIAN)}
    response = web.Response(
        text=render("pages/index.html", "en", **facts),
        content_type="text/html",
        headers={
            "Cache-Control": "no-cache",
            "Content-Security-Policy": POLICY.format(nonce=nonce),
        },
    )
    response.enable_compression()
    return response
