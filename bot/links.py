"""Addresses of the bot and the app, and the buttons that open them."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo

HELLO = "hello"  # The payload of a /start that only opens the private chat.

Row = list[InlineKeyboardButton]


@dataclass
class Links:
    public_url: str | None
    local_url: str | None = None  # Where the app is for a browser on the server itself.
    bot_name: str | None = None  # Known once Telegram has answered.
    has_main_app: bool = False
    has_inline_mode: bool = False

    def start(self, payload: str) -> str:
        return f"https://t.me/{self.bot_name}?start={payload}"

    def into_app(self, payload: str) -> str:
        """From any chat: straight to the app if BotFather knows it, or else by way of /start."""
        direct = f"https://t.me/{self.bot_name}?startapp={payload}"
        return direct if self.has_main_app else self.start(payload)

    def app(self, path: str = "/") -> WebAppInfo | None:
        """Telegram opens a Mini App only over HTTPS."""
        if self.public_url and urlsplit(self.public_url).scheme == "https":
            return WebAppInfo(url=self.public_url + path)
        return None

    def app_button(self, label: str, path: str = "/") -> Row:
        """For a private chat only. The row is empty when there is no app to open."""
        app = self.app(path)
        return [InlineKeyboardButton(text=label, web_app=app)] if app else []

    def private_chat_button(self, label: str) -> Row:
        """Leads from a group to the private chat."""
        return [InlineKeyboardButton(text=label, url=self.start(HELLO))] if self.bot_name else []


def keyboard(*rows: Row) -> InlineKeyboardMarkup | None:
    filled = [row for row in rows if row]
    return InlineKeyboardMarkup(inline_keyboard=filled) if filled else None


def grid(buttons: Row, width: int = 2) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
