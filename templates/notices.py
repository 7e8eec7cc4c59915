"""Puts a notice into words: Telegram's HTML, which the inbox shows as well."""

from club.campaigns.war.battles.dossiers import Dossier
from club.campaigns.war.news.reporting import Report
from store.notices import Notice
from templates.jinja import render
from templates.languages import voice


def notice_html(notice: Notice) -> str:
    template, facts = f"messages/notices/{notice.kind}.html", notice.facts
    if "report" in facts:
        report = Report.model_validate(facts["report"])
        facts = facts | {"report": report, "speak": voice(notice.language)}
    if "dossier" in facts:
        dossier = Dossier.model_validate(facts["dossier"])
        facts = facts | {"dossier": dossier, "speak": voice(notice.language)}
    return render(template, notice.language, zone=notice.zone, **facts)
