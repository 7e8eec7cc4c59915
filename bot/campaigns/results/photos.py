"""Photos of a battle: sent at any step of its form, or as a reply to a message about it."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from aiogram.types import Message

from bot.campaigns.context import CampaignContext
from bot.campaigns.photo_texts import send_photos
from bot.campaigns.questions import is_addressed
from bot.campaigns.quoted import quoted_buttons
from bot.campaigns.results import status
from bot.campaigns.results.buttons import AddPhotosButton, ShowPhotosButton
from bot.campaigns.results.common import FORM_PROMPT
from bot.campaigns.results.form_steps import FormSteps
from bot.campaigns.routing import MOST_CHOICES, find_campaign
from bot.dialog import Dialog
from bot.prompts import Prompt
from bot.received import Received
from club.buttons import CampaignButton
from club.campaigns.usecases.battles import result_forms, results
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.result_form import ResultForm
from club.context import Actor, Club
from rules.refusals import Missing
from rules.words import N_, Refusal

Filter = Callable[..., Awaitable[dict[str, str] | bool]]


async def add(context: CampaignContext, data: AddPhotosButton) -> None:
    """To the form that is open or, without one, to the report that stands."""
    visit = context.visit
    if not (battle := data.battle or await _only_battle(context)):
        return
    sheet = await results.read(visit, battle)
    if form := await result_forms.opened(visit, battle):
        await add_to_form(context, form, context.text)
    elif not (sheet.reported and sheet.fights):
        form = await result_forms.begin(visit, battle, ruling=not sheet.fights and sheet.judges)
        await add_to_form(context, form, context.text)
    elif photos := await context.store_photos(sheet.room_for_photos):
        await results.add_photos(visit, battle, photos, context.text)
        await status.show(context, battle, N_("The photos are added."))


async def add_to_form(context: CampaignContext, form: ResultForm, caption: str = "") -> None:
    result = form.result.noting(caption)
    new = await context.store_photos(form.sheet.room_for_photos - len(result.photos))
    filled = form.filled.with_result(notes=result.notes, photos=result.photos + new)
    saved = await result_forms.save(context.visit, form.battle, filled)
    receipt = context.dialog.words(N_("The photos are added.")) if new else ""
    await FormSteps(context, saved, receipt).resume()


async def show(context: CampaignContext, data: ShowPhotosButton) -> None:
    await send_photos(context, (await results.read(context.visit, data.battle)).photos)


async def on_photo(message: Message, dialog: Dialog, campaign: str, battle: str) -> None:
    verb, text = AddPhotosButton.verb, message.text or ""
    if context := await find_campaign(dialog, "anyone inside", verb, campaign, text):
        await add(context, AddPhotosButton(battle=battle))


def meant_for_a_result(kinds: Mapping[str, type[CampaignButton]]) -> Filter:
    """A filter that gives its handler the `campaign` and the `battle`."""

    async def check(
        message: Message, club: Club, received: Received, open_prompt: Prompt | None
    ) -> dict[str, str] | bool:
        if not received.photos or (message.text or "").startswith("/"):
            return False
        if message.reply_to_message:
            return _quoted_result(message, kinds) or False
        if not open_prompt or open_prompt.about != FORM_PROMPT or is_addressed(message):
            return False
        campaign, battle = open_prompt.known
        with suppress(Refusal):  # The form's prompt outlives a battle that another has settled.
            visit = Visit(club, Actor(message.chat.id, name=""), campaign)
            if any(line.id == battle for line in await results.listed(visit)):
                return {"campaign": campaign, "battle": battle}
        return False

    return check


def _quoted_result(
    message: Message, kinds: Mapping[str, type[CampaignButton]]
) -> dict[str, str] | None:
    """A message is about one result if all its buttons that name a battle name the same."""
    named = set()
    for tap in quoted_buttons(message):
        with suppress(ValueError, KeyError):  # It names no battle.
            named.add((tap.campaign, dict(kinds[tap.verb].unpack(tap.packed))["battle"]))
    found = [{"campaign": campaign, "battle": battle} for campaign, battle in named if battle]
    return found[0] if len(found) == 1 else None


async def _only_battle(context: CampaignContext) -> str | None:
    """None if it had to ask which. The photos wait for the answer."""
    lines = [line for line in await results.listed(context.visit) if line.fights]
    if not lines:
        raise Missing(status.NO_BATTLE)
    if len(lines) == 1:
        return lines[0].id
    choices = ((line.title, AddPhotosButton(battle=line.id)) for line in lines[:MOST_CHOICES])
    rows = [[button] for button in await context.choices_keeping_text(choices)]
    await context.dialog.show(context.titled(status.WHICH_BATTLE), *rows)
    return None
