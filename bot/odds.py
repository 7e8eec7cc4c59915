"""/odds in any chat."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import Message

from bot.talk import Talk
from club.odds import chances
from rules.dice import parse
from templates.odds import TEXT_BARS, odds_message


def router() -> Router:
    odds = Router(name="odds")
    odds.message.register(tell_odds, Command("odds", ignore_case=True))
    return odds


async def tell_odds(_: Message, command: CommandObject, talk: Talk) -> None:
    if not command.args:
        await talk.send(talk.page("odds_help"))
        return
    expression = parse(command.args)
    chart = await chances(talk.actor, expression.formula, TEXT_BARS)
    await talk.send(odds_message(expression, chart, talk.language))
