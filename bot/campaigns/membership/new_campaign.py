"""Making a campaign in three steps: its name, its time zone and its weekly deadline."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from bot import text_input
from bot.campaigns.callbacks import KEPT_FOR
from bot.campaigns.context import CampaignContext
from bot.campaigns.membership.players import invite
from bot.dialog import Dialog, button
from bot.links import grid
from bot.prompts import Prompt, answers, ask
from club.campaigns.usecases.terms import CreateCampaignRequest, create
from rules.refusals import Missing
from rules.words import N_

OFFERED_DEADLINES = {"wed 23.59": N_("Wednesday 23:59"), "thu 23.59": N_("Thursday 23:59")}


class NewCampaignButton(CallbackData, prefix="new"):
    step: str = "name"
    draft: str = ""  # Names the terms settled so far.
    value: str = ""


async def on_command(message: Message, command: CommandObject, dialog: Dialog) -> None:
    await _name(dialog, "", command.args or "")


async def on_answer(message: Message, prompt: Prompt, dialog: Dialog) -> None:
    step, draft = prompt.known
    await STEPS[step](dialog, draft, message.text or "")


async def on_tap(query: CallbackQuery, callback_data: NewCampaignButton, dialog: Dialog) -> None:
    await STEPS[callback_data.step](dialog, callback_data.draft, callback_data.value)


async def _name(dialog: Dialog, draft: str, text: str) -> None:
    if not text.strip():
        prompt = Prompt(about="founding", known=("name", ""))
        await ask(dialog, prompt, dialog.line(N_("What is the campaign called?")))
        return
    zones = {zone: text_input.city(zone, dialog.language) for zone in text_input.COMMON_ZONES}
    line = N_("Which time zone does the club live in? Pick, or type: Europe/Berlin, UTC+3.")
    await _ask(dialog, "zone", CreateCampaignRequest(name=text), line, zones)


async def _zone(dialog: Dialog, draft: str, text: str) -> None:
    terms = (await _terms(dialog, draft)).but(time_zone=text_input.zone(text))
    offers = {value: dialog.words(label) for value, label in OFFERED_DEADLINES.items()}
    line = N_("When are moves due each week? Pick, or type: Tue 21:00.")
    await _ask(dialog, "due", terms, line, offers)


async def _due(dialog: Dialog, draft: str, text: str) -> None:
    weekday, at = text_input.weekly(text)
    terms = (await _terms(dialog, draft)).but(weekday=weekday, at=at)
    dialog = dialog.once(f"founding-{draft}")  # A double tap makes one campaign.
    await invite(CampaignContext(dialog, await create(dialog.club, dialog.actor, terms)))


STEPS = {"name": _name, "zone": _zone, "due": _due}


async def _ask(
    dialog: Dialog, step: str, terms: CreateCampaignRequest, line: str, offers: dict[str, str]
) -> None:
    draft = await dialog.club.store.tickets.issue("terms", terms, KEPT_FOR)
    buttons = [
        button(name, NewCampaignButton(step=step, draft=draft, value=v))
        for v, name in offers.items()
    ]
    await ask(
        dialog, Prompt(about="founding", known=(step, draft)), dialog.line(line), *grid(buttons)
    )


async def _terms(dialog: Dialog, draft: str) -> CreateCampaignRequest:
    if terms := await dialog.club.store.tickets.read("terms", draft, CreateCampaignRequest):
        return terms
    raise Missing(N_("This button is too old. Send /newcampaign again."))


def router() -> Router:
    router = Router(name="founding")
    router.message.filter(F.chat.type == "private")
    router.message.register(on_command, Command("newcampaign", ignore_case=True))
    router.message.register(on_answer, answers("founding"))
    router.callback_query.register(on_tap, NewCampaignButton.filter(F.step.in_(STEPS)))
    return router
