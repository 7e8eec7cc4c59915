"""Takes a message's photos from Telegram into a campaign, and says which could not be taken."""

from html import escape

from aiogram.types import Message, TelegramObject

from bot.dialog import Dialog
from bot.files import download
from club.campaigns.usecases.photos import sending
from club.campaigns.usecases.visit import Visit
from rules.photos import MOST_PHOTOS
from rules.words import N_, Refusal
from templates.languages import explain

TOO_MANY = N_("One text takes {limit} photos at most, so I have left out the rest.")
LEFT_OUT = N_("Left out photo {numbers}. {why}")
UNFIT_FILE = ("not_a_picture", "picture_too_large", "too_big")
AS_A_PHOTO = N_("Try sending it as a photo, not as a file.")
ONLY_PHOTOS = N_("I can keep only photos, so videos and other files are left out.")
NO_PLACE = N_(
    "I have not kept the photos. They go with results, questions, and the master’s news, answers "
    "and briefings."
)


async def store(dialog: Dialog, visit: Visit, room: int = MOST_PHOTOS) -> tuple[str, ...]:
    """The ids of those that were taken. One bad photo costs neither the others nor the text."""
    received, ids = dialog.received, []
    failed: dict[str, list[str]] = {}
    for number, photo in enumerate(received.photos[:room], 1):
        try:
            sending.check_size(photo.size)
            ids.append((await sending.upload(visit, await download(dialog.bot, photo.file_id))).id)
        except Refusal as refusal:
            failed.setdefault(_why(dialog, refusal), []).append(str(number))
    lines = [dialog.words(LEFT_OUT, numbers=", ".join(n), why=why) for why, n in failed.items()]
    if len(received.photos) > room:
        lines.append(dialog.words(TOO_MANY, limit=MOST_PHOTOS))
    if received.videos or received.files:
        lines.append(dialog.words(ONLY_PHOTOS))
        received.videos = received.files = 0
    received.accounted_for, received.stored = True, bool(ids)
    if lines:
        await dialog.send(escape("\n".join(lines), quote=False))
    return tuple(dict.fromkeys(ids))


def _why(dialog: Dialog, refusal: Refusal) -> str:
    """Telegram makes a small JPEG of what is sent as a photo, even of a HEIC."""
    why = explain(dialog.language, refusal)
    return f"{why} {dialog.words(AS_A_PHOTO)}" if refusal.code in UNFIT_FILE else why


async def tell_of_unused(dialog: Dialog, event: TelegramObject) -> None:
    """Follows every handler, so that nothing is dropped without a word."""
    received = dialog.received
    if received.photos and not received.accounted_for:
        await dialog.tell(NO_PLACE)
    elif received.videos and isinstance(event, Message) and (event.text or received.photos):
        await dialog.tell(ONLY_PHOTOS)
