"""One update's side of a conversation: who is speaking, where, and how to answer them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton, InputFile, InputMediaPhoto, Message

from bot.links import Links, Row, keyboard
from bot.received import Received
from bot.replies import Replies, Reply
from bot.splitting import MESSAGE_LENGTH, length
from club.context import Actor, Club
from club.players import Settings
from rules.words import N_
from store.records import Once
from templates.jinja import render
from templates.languages import say

NO_CHAT = 0  # In inline mode Telegram does not say where.
CAPTION_LENGTH = 1024
WRITE_TO_THE_BOT = N_("Write to the bot")


def button(label: str, data: CallbackData) -> InlineKeyboardButton:
    return InlineKeyboardButton(text=label, callback_data=data.pack())


@dataclass(frozen=True)
class Dialog:
    bot: Bot
    links: Links
    club: Club
    actor: Actor
    settings: Settings
    chat: int
    topic: int | None = None
    tapped: Message | None = None  # The message whose button was pressed.
    inline_message: str | None = None  # Or its id, if it was sent in inline mode.
    replies: Replies | None = None  # For a tap in a group, whose answer must not wait.
    received: Received = field(default_factory=Received)  # With the message, or a kept text.

    @property
    def language(self) -> str:
        return self.settings.language or self.actor.language

    @property
    def private(self) -> bool:
        return self.chat > 0

    def once(self, key: str) -> "Dialog":
        """What is done with this takes effect once for `key`, whichever update asks for it."""
        return replace(self, actor=replace(self.actor, once=Once(f"chat-{self.actor.id}-{key}")))

    def step(self, name: str) -> "Dialog":
        """For one of several changes that an update makes to the same record."""
        return self.once(f"{self.actor.once.key}-{name}") if self.actor.once else self

    def words(self, message: str, /, **facts: object) -> str:
        """Plain text, for a button or a toast."""
        return say(self.language, message, **facts)

    def line(self, message: str, /, **facts: object) -> str:
        return escape(self.words(message, **facts), quote=False)

    def page(self, template: str, /, **facts: object) -> str:
        return render(f"messages/chat/{template}.html", self.language, **facts)

    def button(self, label: str, data: CallbackData) -> InlineKeyboardButton:
        return button(self.words(label), data)

    def app_button(self, label: str, path: str = "/") -> Row:
        return self.links.app_button(self.words(label), path) if self.private else []

    def private_chat_button(self) -> Row:
        return self.links.private_chat_button(self.words(WRITE_TO_THE_BOT))

    async def send(self, html: str, *rows: Row, picture: InputFile | None = None) -> None:
        await self._reply(self._send(html, rows, picture))

    async def tell(self, message: str, /, *rows: Row, **facts: object) -> None:
        await self.send(self.line(message, **facts), *rows)

    async def show(self, html: str, *rows: Row, picture: InputFile | None = None) -> int | None:
        """In place of the menu that was tapped, or else as a new message. In private, gives its id.

        Telegram cannot take a picture off a message, so it stays unless another is given.
        """
        edits = (self.chat, self.tapped.message_id) if self.tapped else self.inline_message
        return await self._reply((self._edit if edits else self._send)(html, rows, picture), edits)

    async def _reply(self, reply: Reply, edits: Hashable | None = None) -> int | None:
        return await (self.replies.send(reply, edits) if self.replies else reply)

    async def _send(self, html: str, rows: Sequence[Row], picture: InputFile | None) -> int | None:
        """`ApiSession` gives no message for one that was sent and could not be read back."""
        chat, topic, markup = self.chat, self.topic, keyboard(*rows)
        if picture and length(html) <= CAPTION_LENGTH:
            sent = await self.bot.send_photo(
                chat, picture, caption=html or None, message_thread_id=topic, reply_markup=markup
            )
            return sent.message_id if sent else None
        if picture:
            await self.bot.send_photo(chat, picture, message_thread_id=topic)
        sent = await self.bot.send_message(chat, html, message_thread_id=topic, reply_markup=markup)
        return sent.message_id if sent else None

    async def _edit(self, html: str, rows: Sequence[Row], picture: InputFile | None) -> int | None:
        menu: dict[str, Any] = {
            "chat_id": self.chat if self.tapped else None,
            "message_id": self.tapped.message_id if self.tapped else None,
            "inline_message_id": self.inline_message,
            "reply_markup": keyboard(*rows),
        }
        captioned = picture or (self.tapped and (self.tapped.photo or self.tapped.document))
        if self.tapped and length(html) > (CAPTION_LENGTH if captioned else MESSAGE_LENGTH):
            return await self._send(html, rows, picture)
        try:
            if not captioned:
                await self.bot.edit_message_text(html, **menu)
            elif picture:
                media = InputMediaPhoto(media=picture, caption=html)
                await self.bot.edit_message_media(media, **menu)
            else:
                await self.bot.edit_message_caption(caption=html, **menu)
        except TelegramBadRequest as refusal:
            if "not modified" not in refusal.message:
                if self.inline_message:
                    raise
                return await self._send(html, rows, picture)
        return self.tapped.message_id if self.tapped else None
