"""What the bot last asked someone, for as long as their next text may answer it."""

from datetime import timedelta

from store.records import V
from store.store import Store

LIFETIME = timedelta(minutes=30)


async def keep(store: Store, chat: int, prompt: V) -> None:
    await store.redis.set(store.keys("prompt", chat), prompt.model_dump_json(), ex=LIFETIME)


async def read(store: Store, chat: int, kind: type[V]) -> V | None:
    data = await store.redis.get(store.keys("prompt", chat))
    return kind.model_validate_json(data) if data else None


async def forget(store: Store, chat: int) -> None:
    await store.redis.delete(store.keys("prompt", chat))
