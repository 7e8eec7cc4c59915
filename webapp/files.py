"""Answering with a file, and the links by which an outside browser asks for one."""

from typing import Literal
from urllib.parse import quote

from aiohttp import web

from club.players import language_of
from rules.value import Value
from templates.pdf import Pdf
from webapp.requests import language

PRIVATE = {"Cache-Control": "no-store", "X-Robots-Tag": "noindex"}


class FileLink(Value):
    link: str


def link_language(request: web.Request) -> str:
    """An outside browser may speak another language than the app that opened it."""
    asked = request.query.get("lang")
    return language_of(asked) if asked else language(request)


def file_headers(disposition: Literal["inline", "attachment"], name: str) -> dict[str, str]:
    return PRIVATE | {"Content-Disposition": f"{disposition}; filename*=UTF-8''{quote(name)}"}


def pdf_reply(pdf: Pdf) -> web.Response:
    headers = file_headers("inline", pdf.filename)
    return web.Response(body=pdf.data, content_type="application/pdf", headers=headers)
