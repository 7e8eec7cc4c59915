"""A campaign's house rules: players read them, and the master adds, changes and removes them."""

from dataclasses import replace

from aiogram import F, Router
from aiogram.types import CallbackQuery, Message

from bot.dialog import Dialog, button
from bot.links import Row
from bot.prompts import Prompt, answers, ask
from bot.rules.buttons import HouseRuleTap, OpenRules
from bot.splitting import split
from club.campaigns.usecases import house_rules
from club.campaigns.usecases.house_rules import HouseRuleRequest
from club.campaigns.usecases.visit import Visit
from rules.refusals import Missing
from rules.words import N_

WORDING = "house_rule"  # The prompt that asks for a rule's text.


async def on_list(query: CallbackQuery, callback_data: HouseRuleTap, dialog: Dialog) -> None:
    await _list(dialog, callback_data.campaign)


async def on_edit(query: CallbackQuery, callback_data: HouseRuleTap, dialog: Dialog) -> None:
    """Asks for a rule's text, or whether to remove it."""
    tap = callback_data
    house = (await house_rules.read(_visit(dialog, tap.campaign))).house
    if not house.editable:
        raise Missing
    old = None if tap.verb == "add" else house_rules.find(house.rules, tap.rule)
    removing = tap.verb == "ask_remove"
    html = dialog.page("ask_house_rule", old=old, house=house, removing=removing)
    back = [dialog.button(N_("Back"), HouseRuleTap(verb="list", campaign=tap.campaign))]
    if removing:
        remove = HouseRuleTap(verb="remove", campaign=tap.campaign, rule=tap.rule)
        await dialog.show(html, back, [dialog.button(N_("Remove"), remove)])
    else:
        prompt = Prompt(about=WORDING, known=(tap.campaign, old.id if old else ""))
        await ask(dialog, prompt, html, back)


async def on_wording(message: Message, prompt: Prompt, dialog: Dialog) -> None:
    campaign, rule = prompt.known
    visit, asked = _visit(dialog, campaign), HouseRuleRequest(text=message.text or "")
    await (house_rules.change(visit, rule, asked) if rule else house_rules.add(visit, asked))
    await _list(dialog, campaign)


async def on_remove(query: CallbackQuery, callback_data: HouseRuleTap, dialog: Dialog) -> None:
    await house_rules.remove(_visit(dialog, callback_data.campaign), callback_data.rule)
    await _list(dialog, callback_data.campaign)


async def _list(dialog: Dialog, id: str) -> None:
    campaign = await house_rules.read(_visit(dialog, id))
    house, rows = campaign.house, []
    if house.editable:
        rows = [
            _edits(dialog, id, rule.id, place) for place, rule in enumerate(house.rules, start=1)
        ]
        if len(house.rules) < house.most:
            add = HouseRuleTap(verb="add", campaign=id)
            rows.append([dialog.button(N_("Add a house rule"), add)])
    *earlier, last = split(dialog.page("house_rules", campaign=campaign))
    for html in earlier:
        await dialog.show(html)
        dialog = replace(dialog, tapped=None)
    await dialog.show(last, *rows, [dialog.button(N_("All the rules"), OpenRules(campaign=id))])


def _edits(dialog: Dialog, campaign: str, rule: str, place: int) -> Row:
    change = HouseRuleTap(verb="change", campaign=campaign, rule=rule)
    remove = HouseRuleTap(verb="ask_remove", campaign=campaign, rule=rule)
    return [
        button(dialog.words(N_("Change no. {place}"), place=place), change),
        button(dialog.words(N_("Remove no. {place}"), place=place), remove),
    ]


def _visit(dialog: Dialog, campaign: str) -> Visit:
    return Visit(dialog.club, dialog.actor, campaign)


def router() -> Router:
    router = Router(name="house rules")
    router.message.filter(F.chat.type == "private")
    router.callback_query.filter(F.message.chat.type == "private")
    router.message.register(on_wording, answers(WORDING))
    router.callback_query.register(on_list, HouseRuleTap.filter(F.verb == "list"))
    router.callback_query.register(on_remove, HouseRuleTap.filter(F.verb == "remove"))
    router.callback_query.register(on_edit, HouseRuleTap.filter())
    return router
