"""What the bot remembers in order to know a repeat: digests of texts, and albums.

The keys lie under the person's `prompt`, and so are deleted with it.
"""

import hashlib
from datetime import timedelta
from typing import Any

from store.store import Store

TEXTS_KEPT = timedelta(days=30)
ALBUMS_KEPT = timedelta(days=1)


async def keep_text(store: Store, person: int, message: int, text: str) -> None:
    await store.redis.set(_key(store, person, f"text-{message}"), _digest(text), ex=TEXTS_KEPT)


async def has_text(store: Store, person: int, message: int, text: str) -> bool:
    return bool(await store.redis.get(_key(store, person, f"text-{message}")) == _digest(text))


async def album_began(store: Store, person: int, album: str, message: int) -> int:
    """The first message of this album that was asked about."""
    key = _key(store, person, f"album-{album}")
    earlier: Any = await store.redis.set(key, message, nx=True, get=True, ex=ALBUMS_KEPT)
    return int(earlier or message)


def _key(store: Store, person: int, name: str) -> str:
    return store.keys("prompt", person, name)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
