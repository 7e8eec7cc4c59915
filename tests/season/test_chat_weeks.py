"""Three weeks in chat alone, and the enemy's chat is the same whatever my secret orders are."""

import asyncio
import inspect
import os
import random
import re
import secrets
from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import astuple
from functools import cache, partial
from hashlib import sha256
from itertools import count

import pytest

from bot.connection import Access
from bot.service import connect
from club.campaigns.usecases.photos import sending
from club.context import Club
from store import connection
from store.tasks import stop
from templates.languages import voice
from tests.bot.conftest import UNHURRIED
from tests.harness.club import Caller, Clock
from tests.harness.pictures import skip_drawing
from tests.harness.telegram import Telegram
from tests.season import secret_orders, three_weeks
from tests.season.chat_club import ChatClub
from tests.season.chatting import Recorder, photos_in
from tests.season.secret_orders import REPLY, SKETCH
from tests.season.three_weeks import ANSWER, BATTLE, NEWS, QUESTION
from webapp.app import make_app

SEED = os.environ.get("SEASON_SEED", "winter")


def seed_ids(patch, clock):
    """A campaign's own ids and dice follow the seed and the time, and not how many went before.

    Gives a list that all other ids are put on.
    """
    token_hex, issued, streams = secrets.token_hex, [], cache(random.Random)

    def token(size):
        module = inspect.currentframe().f_back.f_globals["__name__"]
        if module.startswith("club.campaigns."):
            return streams(f"{SEED} {module} {clock()}").randbytes(size).hex()
        issued.append(token_hex(size))
        return issued[-1]

    async def photo_id(visit, picture):
        return sha256(picture).hexdigest()[: sending.ID_LENGTH]

    patch.setattr(secrets, "token_hex", token)
    patch.setattr(sending, "_id_for", photo_id)
    return issued


@pytest.fixture
def play(redis_url, aiohttp_client, site, quick_resizing, tmp_path):
    """Plays the three weeks in a new club, with a new bot and a new Telegram."""
    plays = count(1)

    async def three_weeks_with(midweek):
        async with AsyncExitStack() as stack:
            patch, number = stack.enter_context(pytest.MonkeyPatch.context()), next(plays)
            skip_drawing(patch)
            issued = seed_ids(patch, clock := Clock())

            store = await stack.enter_async_context(connection.connect(redis_url, f"{number}:"))
            stack.push_async_callback(store.redis.flushall)
            club = Club(store, clock, voice)
            http = await aiohttp_client(make_app(club, site))
            stack.push_async_callback(http.close)
            telegram = await stack.enter_async_context(Telegram())
            telegram.rates, telegram.now = None, lambda: club.now().timestamp()
            # So the campaign has another id, and no cache can answer one play with another's.
            telegram.next_id = count(number * 100_000).__next__
            access = Access(telegram.token, telegram.url)
            service = await stack.enter_async_context(connect(club, access, None, pace=UNHURRIED))
            recorder = Recorder(telegram, service, store, patch)
            stack.push_async_callback(stop, asyncio.create_task(service.run()))

            chats = ChatClub(club, lambda *who: Caller(http, club.now, *who), recorder, SEED)
            chats.random_ids = issued
            stack.callback(recorder.write_transcripts, tmp_path / f"play-{number}")
            await three_weeks.play(chats, midweek)
            return chats

    return three_weeks_with


async def test_three_weeks_in_chat_alone(play):
    club = await play(secret_orders.nothing)
    master, anya, boris = club.master, club.anya, club.boris

    assert photos_in(master.chat) == {QUESTION}
    assert photos_in(anya.chat) == NEWS | {ANSWER}
    assert photos_in(boris.chat) == NEWS | BATTLE
    assert photos_in(club.vera.chat) == photos_in(club.group) == NEWS
    assert "Приказы тайные" in club.group.messages[1].text
    for player in (anya, boris):
        unasked = [
            shown.text for shown in club.recorder.shown[player.chat] if shown.how == "notice"
        ]
        unasked = [text for text in unasked if text]  # An album is part of the notice above it.
        turns = [n for n, text in enumerate(unasked) if "сводка за ход" in text]
        assert len(turns) == 3
        assert turns[1] - turns[0] <= 7


def as_seen(club, chat):
    """All that the chat has shown, in order, with random ids numbered as they first appear."""
    ids = {club.id, *club.random_ids}
    numbers = defaultdict(count().__next__)

    def numbered(found):
        return f"<id {numbers[found[0]]}>"

    random_id = re.compile("|".join(sorted(ids, key=len, reverse=True)))
    shown = (part for each in club.recorder.shown[chat] for part in astuple(each))
    return random_id.sub(numbered, "\n".join(shown))


async def test_the_enemys_chat_is_the_same_whatever_my_secret_orders_are(play):  # C37
    async def watched(anyas_doings, club, week):
        await anyas_doings(club, week)
        await secret_orders.the_enemy_looks_around(club)

    plain = await play(partial(watched, secret_orders.nothing))
    sly = await play(partial(watched, secret_orders.scheming))

    assert as_seen(sly, sly.anya.chat) != as_seen(plain, plain.anya.chat)
    assert {SKETCH, REPLY} <= photos_in(sly.master.chat) | photos_in(sly.anya.chat)
    assert as_seen(sly, sly.boris.chat) == as_seen(plain, plain.boris.chat)
    assert as_seen(sly, sly.gleb.chat) == as_seen(plain, plain.gleb.chat)
    assert as_seen(sly, sly.group) == as_seen(plain, plain.group)
