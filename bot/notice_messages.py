"""A notice as a Telegram message: its words, its buttons, and its picture, PDF or photos."""

from contextlib import suppress
from dataclasses import dataclass, replace
from html import escape

from aiogram import Bot
from aiogram.methods import SendDocument, SendMessage, SendPhoto, TelegramMethod
from aiogram.types import BufferedInputFile, InlineKeyboardMarkup, Message

from bot import captions
from bot.dialog import CAPTION_LENGTH
from bot.failures import no_file
from bot.links import Links, keyboard
from bot.notice_buttons import buttons_for
from bot.photos import sending
from bot.sent_maps import SentMaps
from bot.splitting import length
from club.campaigns.usecases.photos import storage
from club.context import Club
from club.notice_kinds import read_notice
from rules.photos import MOST_PHOTOS
from rules.refusals import Missing
from rules.words import N_
from store.containing import contained
from store.notices import StoredNotice
from templates.attachments import AttachedFile, attachment, photo
from templates.languages import say
from templates.map.picture import Picture
from templates.notices import notice_html
from templates.pdf import Pdf

NO_MAP = N_("Telegram did not take the file with the map. Try /map.")


@dataclass(frozen=True)
class NoticeMessage:
    notice: StoredNotice
    html: str
    markup: InlineKeyboardMarkup | None
    file: Picture | Pdf | AttachedFile | None
    photos: tuple[str, ...] = ()
    as_text: "NoticeMessage | None" = None  # The whole words, should its map be refused.

    def to(self, **address: int | None) -> "NoticeMessage":
        return replace(self, notice=self.notice.but(**address))

    def without_file(self, links: Links) -> "NoticeMessage":
        if self.as_text:
            return replace(self.as_text, notice=self.notice)
        excuse = escape(say(self.notice.language, no_file(links)), quote=False)
        return replace(self, html=f"{self.html}\n{excuse}".strip(), file=None, photos=())

    def parts(self) -> list["NoticeMessage"]:
        """The words are their photos' caption if they can be, and else go first, whole.

        An album takes no buttons. One that only opens the app is not worth a second message.
        """
        rows = self.markup.inline_keyboard if self.markup else []
        acts = any(button.callback_data for row in rows for button in row)
        apart = self.file or length(self.html) > CAPTION_LENGTH or (acts and len(self.photos) > 1)
        if not (self.photos and (apart or len(self.photos) > MOST_PHOTOS)):
            return [self]
        albums = sending.in_albums(self.photos)
        bare = replace(self, html="", markup=None, file=None, as_text=None)
        return [replace(self, photos=()), *(replace(bare, photos=album) for album in albums)]

    async def send(self, bot: Bot, club: Club, maps: SentMaps) -> list[Message]:
        notice = self.notice
        if self.photos:
            call = sending.call_to(notice.chat, notice.topic, self.html or None, self.markup)
            sent = await sending.send(bot, club, notice.facts["id"], self.photos, call)
            if sent is not None or not self.html:
                return sent or []
        method = self.call()
        if isinstance(method, SendPhoto) and self.file:
            message = await maps.send(bot, method, self.file.data)
        else:
            message = await bot(method)
        return [message] if message else []

    def call(self) -> TelegramMethod[Message]:
        chat, topic, html, markup = self.notice.chat, self.notice.topic, self.html, self.markup
        if self.file is None:
            return SendMessage(
                chat_id=chat, message_thread_id=topic, text=html, reply_markup=markup
            )
        file = BufferedInputFile(self.file.data, self.file.filename)
        if isinstance(self.file, Picture):
            return SendPhoto(
                chat_id=chat, message_thread_id=topic, photo=file, caption=html, reply_markup=markup
            )
        return SendDocument(
            chat_id=chat, message_thread_id=topic, document=file, caption=html, reply_markup=markup
        )


async def compose(club: Club, links: Links, notice: StoredNotice, id: str) -> NoticeMessage:
    """`id` is its place in the mailbox."""
    rows, read = await buttons_for(club, links, notice), read_notice(notice)
    photos = await storage.still_stored(club, notice.facts.get("id", ""), read.photo_ids())
    words = NoticeMessage(notice, notice_html(notice), keyboard(*rows), None, tuple(photos))
    if not read.one_message:
        return replace(words, file=await photo(club, notice) or await attachment(notice))
    if not (picture := await _map_of(club, notice)):
        return words
    excuse = escape(say(notice.language, NO_MAP), quote=False)
    as_text = replace(words, html=f"{words.html}\n\n{excuse}", photos=())
    message = replace(words, file=picture, as_text=as_text)
    if length(words.html) <= CAPTION_LENGTH:
        return message
    markup = keyboard(captions.whole_text_row(notice.language, id), *rows)
    return replace(message, html=captions.shortened(words.html, notice.language), markup=markup)


async def _map_of(club: Club, notice: StoredNotice) -> Picture | None:
    """The words go even if it cannot be drawn, or its turn has been rolled back."""
    with contained(f"the map of a {notice.kind} notice"), suppress(Missing):
        return await photo(club, notice)
    return None
