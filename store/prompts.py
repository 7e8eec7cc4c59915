"""What the bot has asked someone: last of all, or in a `message` that they may reply to."""

from datetime import timedelta

from store.records import V
from store.store import Store

LIFETIME = timedelta(minutes=30)
REPLIES_FOR = timedelta(days=90)


async def keep(store: Store, chat: int, prompt: V, message: int | None = None) -> None:
    lifetime = REPLIES_FOR if message else LIFETIME
    await store.redis.set(_key(store, chat, message), prompt.model_dump_json(), ex=lifetime)


async def read(store: Store, chat: int, kind: type[V], message: int | None = None) -> V | None:
    data = await store.redis.get(_key(store, chat, message))
    return kind.model_validate_json(data) if data else None


async def forget(store: Store, chat: int) -> None:
    await store.redis.delete(_key(store, chat, None))


def _key(store: Store, chat: int, message: int | None) -> str:
    return store.keys("prompt", chat, *([f"reply-{message}"] if message else []))
