"""Logging to standard error, with the settings' secrets struck out."""

import logging
from urllib.parse import urlsplit

from adjutant.settings import Settings

CHATTY = ("aiogram", "docket")  # At INFO they log every update and every job.


def without_secrets(text: str, settings: Settings) -> str:
    if settings.bot_token:
        # Bot API addresses hold the token, so network errors quote it, at times as 123%3Aabc.
        bot_id, _, secret = settings.bot_token.partition(":")
        for colon in (":", "%3A"):
            text = text.replace(f"{bot_id}{colon}{secret}", "<BOT_TOKEN>")
    for url in (settings.redis_url, settings.telegram_proxy):
        if url and (password := urlsplit(url).password):
            text = text.replace(f":{password}@", ":<password>@")
    return text


class DiscreetFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.settings = settings

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record), self.settings)


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(settings))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in CHATTY:
        logging.getLogger(name).setLevel(logging.WARNING)
