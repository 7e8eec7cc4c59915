"""A campaign's button as Telegram holds it, and the typed text that may wait for its tap."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from operator import attrgetter
from typing import TypeVar

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton

from bot.dialog import Dialog, button
from bot.prompts import Prompt
from bot.received import ReceivedPhoto
from club.buttons import CampaignButton, short_id
from rules.refusals import Conflict, Missing
from rules.value import Value
from rules.words import N_

T = TypeVar("T")

KEPT_FOR = timedelta(days=7)


class MenuCallback(CallbackData, prefix="do"):
    """What follows the tap takes the menu's place."""

    verb: str
    campaign: str = ""
    packed: str = ""  # The fields of the verb's `CampaignButton`.
    kept: str = ""  # Names a `KeptText`.


class NoticeCallback(MenuCallback, prefix="go"):
    """Under a notice or a receipt, which must stay in the chat."""


class KeptText(Value):
    text: str
    campaign: str = ""  # A button has no room for both this and the text's token.
    photos: tuple[ReceivedPhoto, ...] = ()


def campaign_button(
    label: str, data: CampaignButton, campaign: str = "", *, kept: str = "", replaces: bool = True
) -> InlineKeyboardButton:
    kind = MenuCallback if replaces else NoticeCallback
    return button(label, kind(verb=data.verb, campaign=campaign, packed=data.pack(), kept=kept))


def button_prompt(campaign: str, data: CampaignButton) -> Prompt:
    """Its answer goes to the handler of `data`."""
    return Prompt(about=data.verb, known=(campaign, data.pack()))


def old_button() -> Conflict:
    return Conflict("old_button", N_("This button is out of date. See /campaign."))


def find(among: Iterable[T], short: str, id_of: Callable[[T], str] = attrgetter("id")) -> T:
    """What a button names by its `short_id`."""
    for each in among:
        if short_id(id_of(each)) == short:
            return each
    raise old_button()


async def keep_text(dialog: Dialog, text: str, campaign: str = "") -> str:
    """With the photos that it came with."""
    kept = KeptText(text=text, campaign=campaign, photos=dialog.received.photos)
    dialog.received.accounted_for = True
    return await dialog.club.store.tickets.issue(f"text-{dialog.actor.id}", kept, KEPT_FOR)


async def kept_text(dialog: Dialog, token: str) -> KeptText:
    if kept := await dialog.club.store.tickets.read(f"text-{dialog.actor.id}", token, KeptText):
        return kept
    raise Missing(N_("This button is too old. Send the text again."))
