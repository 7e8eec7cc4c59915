"""Puts a notice into words: Telegram's HTML, which the inbox shows as well."""

from club.campaigns.text.reports import report_lines
from club.notice_kinds import read_notice
from rules.words import N_
from store.containing import contained
from store.notices import StoredNotice
from templates.jinja import render
from templates.languages import say, voice


def notice_html(notice: StoredNotice) -> str:
    template, language = f"messages/notices/{notice.kind}.html", notice.language
    helpers = {"zone": notice.zone, "speak": voice(language), "report_lines": report_lines}
    read = read_notice(notice)
    return render(template, language, **helpers, notice=read, private=notice.chat > 0, **dict(read))


def inbox_html(notice: StoredNotice) -> str:
    """One notice that cannot be worded must not hide the others."""
    with contained(f"a {notice.kind} notice"):
        return notice_html(notice)
    return say(notice.language, N_("This notice cannot be shown."))
