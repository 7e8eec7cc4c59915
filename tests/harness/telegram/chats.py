"""People and groups: what a test does in Telegram, and what it sees there."""

import hashlib
import hmac
import json
import re
import time
from dataclasses import dataclass, field
from urllib.parse import urlencode

from tests.harness.pictures import picture
from tests.harness.telegram.errors import ApiError, require
from tests.harness.telegram.inline import content_of
from tests.harness.telegram.markup import units

# Whoever really writes, Telegram names one of these as the sender.
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "GroupChat"}
AS_A_CHANNEL = {"id": 136817688, "is_bot": True, "first_name": "Channel"}
TELEGRAM_ITSELF = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
CHANNEL = {"id": -1009000000001, "type": "channel", "title": "Club news"}
LONGEST_TEXT = 4096


@dataclass
class SentFile:
    id: str
    name: str
    content: bytes = field(repr=False)

    def as_json(self):
        return {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.content)}


@dataclass(eq=False)
class Message:
    """A message from the bot. Edits change it in place."""

    id: int
    chat: "Chat" = field(repr=False)
    text: str
    html: str = field(repr=False)
    markup: dict | None = None
    topic: int | None = None
    file: SentFile | None = None
    quotes: dict | None = field(default=None, repr=False)
    read: bool = field(default=False, repr=False)
    inline_id: str | None = None  # All that the bot learns of a message sent in inline mode.
    edit_date: int | None = field(default=None, repr=False)
    album: str | None = None  # Its `media_group_id`.
    photo: dict | None = field(default=None, repr=False)  # Its size, if the file is a photo.

    @property
    def buttons(self):
        return [button for row in (self.markup or {}).get("inline_keyboard", []) for button in row]

    @property
    def labels(self):
        return [button["text"] for button in self.buttons]

    def button(self, label):
        found = [button for button in self.buttons if label in button["text"]]
        assert found, f"No button {label!r} among {self.labels}"
        return found[0]

    def report_edit(self):
        """The bot hears of each change to what was sent through it into its own chat."""
        if sent := self.chat.written.get(self.id):
            self.chat.report_edit(sent, text=self.text, edit_date=self.edit_date)

    def as_json(self):
        body = self.chat.envelope(self.id, self.chat.telegram.me, self.topic)
        if self.album:
            body["media_group_id"] = self.album
        if self.edit_date:
            body["edit_date"] = self.edit_date
        body["caption" if self.file else "text"] = self.text
        if self.photo:
            body["photo"] = [self.file.as_json() | self.photo]
        elif self.file:
            body["document"] = self.file.as_json() | {"file_name": self.file.name}
        if self.buttons:
            body["reply_markup"] = self.markup
        if self.quotes:
            body["reply_to_message"] = self.quotes
        return body


class Chat:
    takes_photos = True
    muted = False  # The bot is told neither when this begins nor when it ends.

    def __init__(self, telegram, chat_id):
        self.telegram = telegram
        self.id = chat_id
        self.messages = []  # From the bot, oldest first.
        self.written = {}  # By people, as sent to the bot.
        self.topics = set()
        self.closed_topics = set()  # None is General.
        telegram.chats[chat_id] = self

    @property
    def unread(self):
        return [message for message in self.messages if not message.read]

    def album_of(self, message):
        return [each for each in self.messages if message.album and each.album == message.album]

    async def gets(self, words="", *, within=20):
        """Wait for the oldest unread message with these words. An edit makes one unread again."""
        message = await self.telegram.until(
            lambda: next((m for m in self.unread if words in m.text), None),
            lambda: f"{words!r} among {[m.text for m in self.unread]}",
            within,
        )
        message.read = True
        return message

    def envelope(self, message_id, sender, topic=None):
        body = {"message_id": message_id, "date": self.telegram.date(), "chat": self.as_json()}
        in_topic = {"message_thread_id": topic, "is_topic_message": True} if topic else {}
        return body | {"from": sender} | in_topic

    def post(self, sender, text=None, *, topic=None, reply_to=None, **extra):
        body = self.envelope(self.telegram.next_id(), sender, topic) | extra
        if text is not None:
            body["text"] = text
        if command := re.match(r"/\w+(@\w+)?", text or ""):
            body["entities"] = [{"type": "bot_command", "offset": 0, "length": units(command[0])}]
        if reply_to:
            body["reply_to_message"] = reply_to.as_json()
        self.written[body["message_id"]] = body
        self.telegram.push(message=body)
        return body

    def report_edit(self, said, **changes):
        edited = self.written[said["message_id"]] = self.written[said["message_id"]] | changes
        self.telegram.push(edited_message=edited)

    def change_membership(self, by, old, new):
        def member(status):
            return {"user": self.telegram.me, "status": status, "until_date": 0}

        change = {"old_chat_member": member(old), "new_chat_member": member(new)}
        change |= {"chat": self.as_json(), "from": by, "date": self.telegram.date()}
        self.telegram.push(my_chat_member=change)


class Person(Chat):
    """A user, and their private chat with the bot."""

    def __init__(self, telegram, user_id, name, language, started):
        super().__init__(telegram, user_id)
        self.name = name
        self.user = {"id": user_id, "is_bot": False, "first_name": name, "language_code": language}
        self.started = started
        self.blocked = False

    def as_json(self):
        return {"id": self.id, "type": "private", "first_name": self.name}

    def check_open(self):
        require(not self.blocked, "bot was blocked by the user", 403)
        require(self.started, "bot can't initiate conversation with a user", 403)

    def say(self, text=None, *, to=None, anonymously=False, **extra):
        """Write to the bot, or `to` a group; `topic` and `reply_to` say where exactly."""
        if to is None:
            self.started, self.blocked = True, False
        if anonymously == "as a channel":
            return to.post(AS_A_CHANNEL, text, sender_chat=CHANNEL, **extra)
        if anonymously:
            return to.post(ANONYMOUS_ADMIN, text, sender_chat=to.as_json(), **extra)
        return (to or self).post(self.user, text, **extra)

    async def asks(self, text, words="", **where):
        """Say something, and wait for the answer with these words. What came before is skipped."""
        chat = where.get("to") or self
        for message in chat.unread:
            message.read = True
        self.say(text, **where)
        return await chat.gets(words)

    def paste(self, text, *, at_line_ends=False, **extra):
        """Send a text of any length. Some clients cut it blindly, and others at a line's end."""
        parts = []
        while text:
            cut = LONGEST_TEXT
            if at_line_ends and len(text) > cut:
                cut = text.rfind("\n", cut // 2, cut) + 1 or cut
            parts.append(self.say(text[:cut].strip(), **extra))
            text = text[cut:]
        return parts

    def forward(self, text, *, author=None, **extra):
        origin = {"type": "user", "date": 1, "sender_user": (author or self).user}
        return self.say(text, forward_origin=origin, **extra)

    def edit(self, said, text):
        chat = self.telegram.chats[said["chat"]["id"]]
        chat.report_edit(said, text=text, edit_date=self.telegram.date())

    def react(self, said, *, dated=True):
        """A reaction can reach the bot as an edit that changes nothing."""
        chat = self.telegram.chats[said["chat"]["id"]]
        chat.report_edit(said, **({"edit_date": self.telegram.date()} if dated else {}))

    def pin(self, message, **where):
        return self.say(pinned_message=message.as_json(), **where)

    def send_file(self, name, content, **extra):
        file = self.telegram.keep_file(name, content)
        return self.say(document=file.as_json() | {"file_name": name}, **extra)

    def send_photo(self, content=None, caption=None, *, as_file=False, **extra):
        """Telegram offers a photo in several sizes. Only the largest has this `content`."""
        content = content or picture("jpeg", (640, 480))
        extra |= {"caption": caption} if caption else {}
        if as_file:
            file = self.telegram.keep_file("IMG_0001.jpg", content)
            named = {"file_name": file.name, "mime_type": "image/jpeg"}
            return self.say(document=file.as_json() | named, **extra)
        sizes = {(90, 68): picture("jpeg", (90, 68)), (1280, 960): content}
        photo = [
            self.telegram.keep_file("photo.jpg", file).as_json() | {"width": w, "height": h}
            for (w, h), file in sizes.items()
        ]
        return self.say(photo=photo, **extra)

    def send_album(self, photos=2, caption=None, *, caption_on=0, **extra):
        """`photos` are files, or a count. Each is a message, and a client sends ten together."""
        sent = []
        for n, content in enumerate([None] * photos if isinstance(photos, int) else photos):
            if n % 10 == 0:
                album = {"media_group_id": str(self.telegram.next_id())}
            sent.append(self.send_photo(content, n == caption_on and caption, **album | extra))
        return sent

    def send_video(self, caption=None, **extra):
        video = self.telegram.keep_file("clip.mp4", b"video").as_json()
        extra |= {"caption": caption} if caption else {}
        return self.say(video=video | {"width": 640, "height": 480, "duration": 3}, **extra)

    async def tap(self, message, label):
        """Press a button and wait for the bot's answer: the toast's text, or ""."""
        return await self.telegram.answer_to(self.press(message, label))

    def press(self, message, label):
        """Press a button without waiting. Gives the query's id, for `telegram.answer_to`."""
        query = {"data": message.button(label)["callback_data"]}
        inline_id = message.inline_id
        query |= {"inline_message_id": inline_id} if inline_id else {"message": message.as_json()}
        query |= {"from": self.user, "chat_instance": str(message.chat.id)}
        return self.telegram.ask("callback_query", query)

    async def search(self, query, chat_type="group"):
        """Type an inline query and wait for what is offered."""
        assert self.telegram.me["supports_inline_queries"], "Inline mode is off."
        if offered := self.telegram.inline.cached(self, query):
            return offered
        asked = {"from": self.user, "query": query[:256], "offset": "", "chat_type": chat_type}
        offered = await self.telegram.answer_to(self.telegram.ask("inline_query", asked))
        offered.query = query
        self.telegram.inline.remember(self, offered)
        return offered

    def choose(self, offered, title="", *, to):
        """Send a result to a chat, which the bot need not be in."""
        result, inline = offered.result(title), self.telegram.inline
        message = Message(
            self.telegram.next_id(), to, *content_of(result), result.get("reply_markup")
        )
        to.messages.append(message)
        chosen = {"result_id": result["id"], "from": self.user, "query": offered.query}
        if message.buttons:
            message.inline_id = chosen["inline_message_id"] = f"AgAAA-inline_{message.id}"
            inline.messages[message.inline_id] = message
        if to is self:
            self.say(message.text, message_id=message.id, via_bot=self.telegram.me)
        if inline.feedback:
            self.telegram.push(chosen_inline_result=chosen)
        return message

    def block(self):
        self.blocked = True
        self.change_membership(self.user, "member", "kicked")

    def init_data(self, *, age=0, token=None, **extra):
        """What Telegram hands the Mini App when this person opens it."""
        fields = {"user": json.dumps(self.user), "auth_date": int(time.time() - age)}
        fields |= {"signature": "stand-in"} | extra
        key = hmac.digest(b"WebAppData", (token or self.telegram.token).encode(), hashlib.sha256)
        lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        return urlencode(fields | {"hash": hmac.digest(key, lines.encode(), hashlib.sha256).hex()})


class GroupChat(Chat):
    def __init__(self, telegram, chat_id, title, members, topics=()):
        super().__init__(telegram, chat_id)
        self.title = title
        self.members = list(members)  # The first one made the group.
        self.topics = set(topics)
        self.kicked = False
        self.successor = None

    def as_json(self):
        kind = "supergroup" if self.id < -(10**12) else "group"
        forum = {"is_forum": True} if self.topics else {}
        return {"id": self.id, "type": kind, "title": self.title} | forum

    def check_open(self):
        require(not self.kicked, f"bot was kicked from the {self.as_json()['type']} chat", 403)
        if self.successor:
            moved = "group chat was upgraded to a supergroup chat"
            raise ApiError(400, moved, migrate_to_chat_id=self.successor.id)

    def relay_channel_post(self, text):
        """Telegram copies each post of a channel into the group where it is discussed."""
        origin = {"type": "channel", "date": 1, "chat": CHANNEL, "message_id": 1}
        marks = {"sender_chat": CHANNEL, "forward_origin": origin, "is_automatic_forward": True}
        return self.post(TELEGRAM_ITSELF, text, **marks)

    def migrate(self, *, announce=False, by=None):
        """Become a supergroup. A bot that was down for a day never sees the announcement."""
        self.successor = GroupChat(self.telegram, self.id - 10**12, self.title, self.members)
        if announce:
            self.post((by or self.members[0]).user, migrate_to_chat_id=self.successor.id)
            self.successor.post(
                ANONYMOUS_ADMIN, sender_chat=self.successor.as_json(), migrate_from_chat_id=self.id
            )
        return self.successor

    def kick_bot(self):
        self.kicked = True
        self.change_membership(self.members[0].user, "member", "kicked")
