"""The two kinds of link: a revocable token that a record keeps, and a signed one that expires."""

import hmac
import secrets
from datetime import timedelta

from club.context import Club
from rules.refusals import Missing
from rules.words import N_

SECRET_LENGTH = 32  # 128 bits, in hex.
DEAD_LINK = N_("This link no longer works. Ask for a new one.")


def new_token(record_id: str) -> str:
    """The record keeps it, and revokes it by keeping another."""
    return secrets.token_hex(SECRET_LENGTH // 2) + record_id


def record_id(token: str) -> str:
    if len(token) <= SECRET_LENGTH or not (token.isascii() and token.isalnum()):
        raise Missing(DEAD_LINK)
    return token[SECRET_LENGTH:]


def check_token(given: str, kept: str | None) -> None:
    if not (kept and given.isascii() and hmac.compare_digest(given, kept)):
        raise Missing(DEAD_LINK)


async def sign(club: Club, purpose: str, id: str, lifetime: timedelta) -> str:
    return await _signed(club, purpose, id, str(int((club.now() + lifetime).timestamp())))


async def signed_id(club: Club, purpose: str, token: str) -> str:
    """The id that `sign` was given, if the token is whole and has not expired."""
    id, _, rest = token.partition("-")
    expires = rest.partition("-")[0]
    check_token(token, await _signed(club, purpose, id, expires) if token.isascii() else None)
    if int(expires) < club.now().timestamp():
        raise Missing(DEAD_LINK)
    return id


async def _signed(club: Club, purpose: str, id: str, expires: str) -> str:
    key = await club.store.tickets.signing_key()
    signature = hmac.new(key, f"{purpose} {id} {expires}".encode(), "sha256").hexdigest()
    return f"{id}-{expires}-{signature[:SECRET_LENGTH]}"
