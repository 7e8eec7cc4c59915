"""Puts a notice into words: Telegram's HTML, which the inbox shows as well."""

from store.notices import Notice
from templates.jinja import render


def notice_html(notice: Notice) -> str:
    template = f"messages/notices/{notice.kind}.html"
    return render(template, notice.language, zone=notice.zone, **notice.facts)
