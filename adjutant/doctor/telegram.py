"""Does Telegram know the token, and has BotFather been told what Adjutant needs?"""

from collections.abc import Iterator

from aiogram.types import User

from adjutant.doctor.finding import Finding
from adjutant.settings import Settings
from adjutant.telegram import access_of
from bot.connection import identify, make_bot
from rules.words import Refusal


async def check_bot(settings: Settings) -> list[Finding]:
    try:
        async with make_bot(access_of(settings)) as bot:
            me = await identify(bot)
    except Refusal as refusal:
        return [Finding("FAIL", "Token", str(refusal))]
    botfather = list(_botfather(me, settings)) or [Finding("ok", "BotFather", "Nothing to change.")]
    return [Finding("ok", "Token", f"The bot is @{me.username}."), *botfather]


def _botfather(me: User, settings: Settings) -> Iterator[Finding]:
    if me.can_join_groups is False:
        advice = "The bot cannot join the club's group. Send /setjoingroups and choose Enable."
        yield Finding("FAIL", "BotFather", advice)
    if not me.supports_inline_queries:
        yield Finding(
            "note",
            "BotFather",
            f"Nobody can roll in other chats with @{me.username} 2d6. Send /setinline, and then "
            "/setinlinefeedback with 100%, so that a roll needs no tap.",
        )
    if settings.public_url and not me.has_main_web_app:
        yield Finding(
            "note",
            "BotFather",
            "Links in groups cannot open the app directly. In /mybots, choose Bot Settings, "
            f"Configure Mini App, Enable Mini App, and send {settings.public_url}",
        )
