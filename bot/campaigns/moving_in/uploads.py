"""A file that answers one of these prompts: a spreadsheet, a map or a list."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.types import Document, Message

from bot.campaigns.context import CampaignContext
from bot.campaigns.moving_in import lists, menu
from bot.campaigns.moving_in.buttons import ChooseMapButton, PasteListButton
from bot.campaigns.routing import campaigns_as, find_campaign
from bot.dialog import Dialog
from bot.files import download
from bot.prompts import Prompt
from club.buttons import CampaignButton, MoveInButton
from rules.campaign.moving_in.column_words import Holds, label_of
from rules.rosters.reading import Reading, check_size

Reader = Callable[[CampaignContext, Any, bytes], Awaitable[None]]

READERS: dict[type[CampaignButton], Reader] = {
    MoveInButton: menu.read,
    ChooseMapButton: menu.read_map,
    PasteListButton: lists.read,
}
KINDS = {kind.verb: kind for kind in READERS}


async def is_awaited(message: Message, open_prompt: Prompt | None) -> dict[str, Prompt] | bool:
    if re.match(rf"(?i)/{MoveInButton.verb}\b", message.caption or ""):
        return {"prompt": Prompt(about=MoveInButton.verb, known=("", ""))}
    return {"prompt": open_prompt} if open_prompt and open_prompt.about in KINDS else False


async def read_unasked(dialog: Dialog, reading: Reading, content: bytes) -> bool:
    """For what came as a roster, with players and hexes, from a master who is setting up."""
    headings = (str(each.facts.get("heading", "")) for each in reading.remarks)
    if not {Holds.PLAYER, Holds.HEX} <= set(map(label_of, headings)):
        return False
    match [each for each in await campaigns_as(dialog, "master") if each.stage != "playing"]:
        case [campaign]:
            await menu.read(CampaignContext(dialog, campaign), MoveInButton(), content)
            return True
    return False


async def on_document(message: Message, document: Document, prompt: Prompt, dialog: Dialog) -> None:
    kind, (campaign, packed) = KINDS[prompt.about], prompt.known
    if context := await find_campaign(dialog, "master", kind.verb, campaign, ""):
        check_size(document.file_size or 0)
        content = await download(dialog.bot, document.file_id)
        await READERS[kind](context, kind.unpack(packed), content)
