"""People who use only the chat, and a record of all that each chat has shown."""

import json
import random
from dataclasses import dataclass
from hashlib import sha256

from store.updates import Updates
from tests.harness.pictures import picture


@dataclass(frozen=True)
class Shown:
    """A message as it stood, a toast, or what the person did."""

    how: str  # "answer", "edit", "notice", "toast" or "person"
    text: str
    html: str = ""
    buttons: str = ""  # As JSON, with their data.
    file: str = ""  # Its name and its digest.


def photo(width):
    """A photo that can be known by its width, as resizing changes its bytes."""
    return picture("jpeg", (width, 100))


def photos_in(chat):
    """By their widths. A drawn picture is 8 pixels wide."""
    return {each.photo["width"] for each in chat.messages if each.photo} - {8}


class Recorder:
    """Lets the bot finish each step, and then delivers the notices, so nothing races."""

    def __init__(self, telegram, service, store, patch):
        self.telegram, self.service, self.store = telegram, service, store
        self.shown, self.changed, self._handled = {}, {}, set()
        finish = Updates.finish

        async def finish_and_tell(updates, update):
            await finish(updates, update)
            self._handled.add(json.loads(update)["update_id"])
            telegram.notify()

        patch.setattr(Updates, "finish", finish_and_tell)

    async def settle(self):
        waiting = {update["update_id"] for update in self.telegram.updates}
        await self.telegram.until(lambda: waiting <= self._handled, lambda: "the bot's turn")
        for chat in self.telegram.chats.values():
            self._record(chat, "answer")
            if await self.store.mailboxes.unsent(chat.id):
                await self.service.deliver(chat.id)
                self._record(chat, "notice")

    def note(self, chat, shown):
        self.shown.setdefault(chat, []).append(shown)

    def _record(self, chat, how):
        for message in chat.unread:
            message.read, file = True, message.file
            self.changed.setdefault(chat, []).append(message)
            named = f"{file.name} {sha256(file.content).hexdigest()}" if file else ""
            buttons = json.dumps(message.markup, ensure_ascii=False) if message.buttons else ""
            kind = "edit" if message.edit_date else how
            self.note(chat, Shown(kind, message.text, message.html, buttons, named))

    def write_transcripts(self, folder):
        folder.mkdir()
        for chat in self.shown:
            (folder / f"{chat.id}.txt").write_text(self.transcript(chat), encoding="utf-8")

    def transcript(self, chat):
        marks = {"answer": "BOT", "edit": "BOT, edited", "notice": "BOT, unasked", "toast": "TOAST"}
        parts = []
        for shown in self.shown[chat]:
            if shown.how == "person":
                parts.append(f">>> {shown.text}")
                continue
            rows = json.loads(shown.buttons or "{}").get("inline_keyboard", [])
            head = marks[shown.how] + (" (picture)" if shown.file else "")
            labels = [" ".join(f"[{button['text']}]" for button in row) for row in rows]
            parts.append("\n".join([f"--- {head}", shown.text, *labels]))
        return "\n\n".join(parts)


class Chatter:
    """Each step gives the last message that the bot then sent or changed."""

    def __init__(self, person, recorder, seed):
        self.chat, self.id, self.recorder, self.seed = person, person.id, recorder, seed

    @property
    def last(self):
        return self.latest("")

    def latest(self, words):
        changed = self.recorder.changed[self.chat]
        found = next((each for each in reversed(changed) if words in each.text), None)
        assert found, f"No {words!r} among {[each.text for each in changed[-4:]]}"
        return found

    async def says(self, text, *, to=None, reply_to=None):
        self.chat.say(text, to=to, reply_to=reply_to)
        return await self._did(f"(a reply) {text}" if reply_to else text, to)

    async def sends(self, *widths, caption=None, reply_to=None):
        if len(widths) > 1:
            self.chat.send_album([*map(photo, widths)], caption, reply_to=reply_to)
        else:
            self.chat.send_photo(photo(*widths), caption, reply_to=reply_to)
        return await self._did(f"(photos: {len(widths)}) {caption or ''}")

    async def taps(self, *labels, under=None):
        menu = under or self.last
        for label in labels:
            assert any(label in each for each in menu.labels), (label, menu.text, menu.labels)
            pressed, query = menu.button(label)["text"], self.chat.press(menu, label)
            menu = await self._did(f"[{pressed}]")
            if toast := await self.chat.telegram.answer_to(query):
                self.recorder.note(self.chat, Shown("toast", toast))
        return menu

    async def picks(self, wanted):
        """Taps any button whose label is `wanted`. Which one does not depend on earlier picks."""
        offered = [label for label in self.last.labels if wanted(label)]
        assert offered, (self.last.text, self.last.labels)
        await self.taps(label := random.Random(f"{self.seed} {offered}").choice(offered))
        return label

    async def _did(self, what, where=None):
        self.recorder.note(where or self.chat, Shown("person", what))
        await self.recorder.settle()
        return self.last
