"""The file that goes to the chat with a notice."""

from rules.mechs import Armlist
from store.notices import Notice
from templates.pdf import Pdf
from templates.sheets.armlist import armlist_pdf


async def attachment(notice: Notice) -> Pdf | None:
    if notice.kind != "armlist_pdf":
        return None
    content = notice.facts["content"]
    return await armlist_pdf(Armlist.model_validate(content) if content else None, notice.language)
