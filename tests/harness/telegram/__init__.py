"""A strict stand-in for the Bot API, served over HTTP on loopback.

    async with Telegram() as telegram:  # Point the bot at telegram.url, with telegram.token.
        anna = telegram.person("Anna")
        anna.say("/start")
        hello = await anna.gets("Hello")
        await anna.tap(hello, "Help")

It knows only what Telegram documents, and is no proof of how the real service behaves.
"""

from tests.harness.telegram.chats import Group, Message, Person
from tests.harness.telegram.rates import Rates
from tests.harness.telegram.server import Telegram

__all__ = ["Group", "Message", "Person", "Rates", "Telegram"]
