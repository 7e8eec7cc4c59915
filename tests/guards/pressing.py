"""Hands updates straight to the bot's routers, and gathers what the stand-in is then told."""

from dataclasses import dataclass, field
from datetime import timedelta
from uuid import uuid4

from aiogram.types import Update

from bot.campaigns.callbacks import KeptText
from club import importing, inline_rolls
from club.campaigns.usecases.terms import CreateCampaignRequest
from club.context import Actor
from rules.rosters import Roster
from rules.rosters.reading import Reading
from store.records import Once
from tests.guards import army_buttons, buttons
from tests.guards.furnished import MARKUP, PEOPLE, SECRET
from tests.harness.telegram.chats import Message

RIGHTFUL = {"ANYONE": "red", "BY_LINK": "blue", "PLAYERS": "red", "RED": "red", "MASTER": "master"}
RIGHTFUL |= {"ERASING": "red"}
ENTRIES = [(group, press) for group in RIGHTFUL for press in getattr(buttons, group)]


@dataclass
class Heard:
    calls: list = field(default_factory=list)
    complaints: list = field(default_factory=list)  # Refusals, and the apology for a crash.


class Chats:
    def __init__(self, furnished, telegram, bot, dispatcher):
        self.furnished, self.telegram = furnished, telegram
        self.bot, self.dispatcher = bot, dispatcher
        self.people = {
            who: telegram.person(MARKUP, language="en", started=True, user_id=id)
            for who, id in PEOPLE.items()
        }
        self.group, self.heard = telegram.group(MARKUP, *self.people.values()), Heard()

    async def furnish(self):
        """Adds what only a chat holds: Red's unsent text and unkept import, and two offers."""
        club, facts, day = self.furnished.club, self.furnished.facts, timedelta(days=1)
        roster = Roster(name=SECRET, units=[{"name": SECRET, "points": 10}])
        pending = importing.PendingImport(id=1, reading=Reading(roster=roster), text=SECRET)
        await importing.hold(club, Actor(PEOPLE["red"], MARKUP), pending)
        offer = inline_rolls.InlineRollOffer(typed="d6 # <q a>&lt;", language="en")
        facts["offer"] = await inline_rolls.offer(club, offer)
        facts["kept"] = await club.store.tickets.issue("text-2", KeptText(text=SECRET), day)
        facts["terms"] = await club.store.tickets.issue(
            "terms", CreateCampaignRequest(name=MARKUP), day
        )
        await army_buttons.keep_pickings(self.furnished)
        boxes, red = club.store.mailboxes, PEOPLE["red"]
        told = [each.notice for each in await boxes.everything(red)]
        # Posted again, as the others' turn messages may have the id of the first.
        await boxes.post(next(each for each in told if each.kind == "turn_report"), "again")
        facts["turn_message"] = (await boxes.latest(red, 1))[0].id
        await self.furnished.remember()
        return self

    async def press(self, who, data, where="private"):
        person, id = self.people[who], str(self.telegram.next_id())
        chat = person if where == "private" else self.group
        menu = Message(self.telegram.next_id(), chat, "A menu", "A menu")
        chat.messages.append(menu)
        query = {"id": id, "from": person.user, "chat_instance": "1", "data": data}
        if where == "inline":
            self.telegram.inline.messages[id] = menu
        query |= {"inline_message_id": id} if where == "inline" else {"message": menu.as_json()}
        self.telegram.answers[id] = None
        return await self._feed({"callback_query": query})

    async def say(self, who, text, where="private"):
        said = self.people[who].say(text, to=None if where == "private" else self.group)
        return await self._feed({"message": said})

    async def _feed(self, content):
        self.heard, start = Heard(), len(self.telegram.calls)
        update = Update.model_validate({"update_id": 1} | content, context={"bot": self.bot})
        parts = [update.message] if update.message else []
        await self.dispatcher.feed_update(self.bot, update, once=Once(uuid4().hex), parts=parts)
        self.heard.calls = self.telegram.calls[start:]
        return self.heard
