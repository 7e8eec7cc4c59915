"""The commands that Telegram offers and /help lists, and the menu button."""

import logging

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeDefault,
    BotCommandScopeUnion,
    MenuButtonCommands,
    MenuButtonWebApp,
)

from bot.links import Links
from rules.words import N_
from templates.languages import say

log = logging.getLogger(__name__)

FOR_PLAYERS = {
    "campaign": N_("What I owe, and by when"),
    "map": N_("The campaign’s map"),
    "forces": N_("My army"),
    "battle": N_("My battle’s brief"),
    "briefing": N_("My faction’s briefing"),
    "mission": N_("Missions"),
    "move": N_("This week’s move"),
    "results": N_("Saturday’s results"),
    "hold": N_("All hold"),
    "ask": N_("Ask the master"),
    "rules": N_("The rules"),
    "roll": N_("Roll dice: 2d6, 20d6 4+"),
    "odds": N_("The odds of a roll"),
    "match": N_("Challenge to Mech Battalion"),
    "record": N_("My wins and losses"),
    "armlists": N_("An armlist as a PDF"),
    "import": N_("Import a roster"),
    "app": N_("Open the app"),
    "login": N_("Sign in from a browser"),
    "settings": N_("Time zone, reminders, language"),
    "leave": N_("Leave the campaign"),
    "photos": N_("My photos in the campaign"),
    "mydata": N_("Download or delete my data"),
    "help": N_("All commands"),
}
FOR_MASTERS = {
    "newcampaign": N_("New campaign"),
    "movein": N_("Move in from a spreadsheet"),
    "invite": N_("The invite link"),
    "factions": N_("Add factions"),
    "players": N_("Applicants and players"),
    "seats": N_("Seats by name, and their links"),
    "desk": N_("What needs the master"),
    "draft": N_("Look at the draft, and publish it"),
    "questions": N_("Players’ questions"),
    "missing": N_("Who has not handed in"),
    "answer": N_("Answer a player"),
    "news": N_("News for everyone"),
    "digest": N_("Battles in the group’s digest"),
    "judge": N_("Rule on a battle"),
    "battles": N_("Mark who has a battle"),
    "next": N_("Open the next week"),
    "deadline": N_("Change the weekly deadline"),
    "extend": N_("Extend the deadline"),
    "skip": N_("Skip a week"),
    "pause": N_("Pause until a date"),
    "resume": N_("End the pause"),
}
IN_GROUPS = {
    "roll": FOR_PLAYERS["roll"],
    "odds": FOR_PLAYERS["odds"],
    "match": FOR_PLAYERS["match"],
    "record": FOR_PLAYERS["record"],
    "map": FOR_PLAYERS["map"],
    "rules": FOR_PLAYERS["rules"],
    "link": N_("Announce my campaign here"),
    "unlink": N_("Stop announcing it here"),
    "help": FOR_PLAYERS["help"],
}
LANGUAGES = {None: "ru", "ru": "ru", "en": "en"}  # Telegram's code, or None for any other.


def for_players(links: Links) -> dict[str, str]:
    """Without those that lead to an app which players cannot reach."""
    missing = {"app": not links.app(), "login": not links.public_url}
    return {name: words for name, words in FOR_PLAYERS.items() if not missing.get(name)}


async def publish(bot: Bot, links: Links) -> None:
    scopes: list[tuple[BotCommandScopeUnion, dict[str, str]]] = [
        (BotCommandScopeDefault(), for_players(links) | FOR_MASTERS),
        (BotCommandScopeAllGroupChats(), IN_GROUPS),
    ]
    for scope, offered in scopes:
        for code, language in LANGUAGES.items():
            commands = [
                BotCommand(command=name, description=say(language, description))
                for name, description in offered.items()
            ]
            await bot.set_my_commands(commands, scope, code)
    app = links.app()
    # One button serves every language. It is reset when the address has gone.
    menu = MenuButtonWebApp(text=say("ru", N_("Adjutant")), web_app=app) if app else None
    try:
        await bot.set_chat_menu_button(menu_button=menu or MenuButtonCommands())
    except TelegramBadRequest as refusal:
        log.error("Telegram refused the menu button. Check PUBLIC_URL. %s", refusal.message)
