"""The file that goes to the chat with a notice."""

from rules.mechs import Armlist
from rules.rosters import Roster
from store.notices import Notice
from templates.pdf import Pdf
from templates.sheets.armlist import armlist_pdf
from templates.sheets.roster import roster_pdf


async def attachment(notice: Notice) -> Pdf | None:
    content, language = notice.facts.get("content"), notice.language
    match notice.kind:
        case "armlist_pdf":
            return await armlist_pdf(Armlist.model_validate(content) if content else None, language)
        case "roster_pdf":
            return await roster_pdf(Roster.model_validate(content) if content else None, language)
    return None
