import pytest

from bot import middleware, service
from bot.connection import Access, make_bot
from bot.links import Links
from tests.guards.furnished import Furnished
from tests.guards.pressing import Chats
from tests.harness.pictures import skip_drawing


@pytest.fixture
async def furnished(club, caller, new_war):
    return await Furnished(club, caller).furnish(new_war)


@pytest.fixture
async def chats(furnished, telegram, club, monkeypatch):
    async def complain(trouble, *where, tell=middleware._show_error):
        chats.heard.complaints.append(trouble.text)
        await tell(trouble, *where)

    monkeypatch.setattr(middleware, "_show_error", complain)
    skip_drawing(monkeypatch)
    telegram.rates, links = None, Links("https://club.example", None)
    links.bot_name = telegram.me["username"]
    async with make_bot(Access(telegram.token, telegram.url)) as bot:
        chats = Chats(furnished, telegram, bot, service._dispatcher(club, links))
        yield await chats.furnish()
