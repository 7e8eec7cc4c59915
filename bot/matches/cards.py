"""A challenge as a message: who plays, on what terms, and the ways in."""

from datetime import timedelta

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton

from bot.links import Row
from bot.talk import Talk
from club.matches.match import Match
from rules.words import N_

INVITE = "match_"
FRESH_FOR = timedelta(days=7)


class Join(CallbackData, prefix="join"):
    play: bool
    token: str


class Rematch(CallbackData, prefix="rematch"):
    match: str


def postable(talk: Talk, match: Match) -> bool:
    """Whether the speaker might want to show this match to a chat."""
    over = match.game and match.game.position.outcome
    fresh = talk.club.now() - match.used < FRESH_FOR
    return bool(talk.actor.id in match.players and match.invite and fresh and not over)


def label(talk: Talk, match: Match) -> str:
    size = talk.words(N_("{size} on {size}"), size=match.terms.size)
    others = [side.player.name for side in match.sides if side.player.id != talk.actor.id]
    return " · ".join([size, *others])


def link(talk: Talk, match: Match) -> str:
    return talk.links.into_app(f"{INVITE}{match.invite}")


def text(talk: Talk, match: Match) -> str:
    forward = talk.private and len(match.sides) == 1 and talk.actor.id in match.players
    return talk.page("challenge", match=match, link=link(talk, match) if forward else None)


def buttons(talk: Talk, match: Match) -> list[Row]:
    if talk.private and match.seats_player(talk.actor.id):
        may_accept = len(match.sides) == 1 and talk.actor.id not in match.players
        return [
            _ways_in(talk, match)[:1] if may_accept else [],
            talk.app_button(N_("Open the match"), f"/matches/{match.id}"),
        ]
    if not match.invite:
        return []
    opens = InlineKeyboardButton(text=talk.words(N_("Open the match")), url=link(talk, match))
    return [_ways_in(talk, match), [] if talk.private else [opens]]


async def show(talk: Talk, match: Match) -> None:
    await talk.show(text(talk, match), *buttons(talk, match))


def _ways_in(talk: Talk, match: Match) -> Row:
    token = match.invite or ""
    accept = talk.button(N_("Accept the challenge"), Join(play=True, token=token))
    watch = talk.button(N_("Watch the match"), Join(play=False, token=token))
    return [accept, watch] if len(match.sides) == 1 else [watch]
