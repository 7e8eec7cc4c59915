"""What the bot has read for someone, for as long as it waits to be kept."""

from datetime import timedelta

from store.records import V
from store.store import Store

LIFETIME = timedelta(days=1)


async def keep(store: Store, player: int, id: int | str, preview: V) -> None:
    key = store.keys("preview", f"{player}-{id}")
    await store.redis.set(key, preview.model_dump_json(), ex=LIFETIME)


async def read(store: Store, player: int, id: int | str, kind: type[V]) -> V | None:
    data = await store.redis.get(store.keys("preview", f"{player}-{id}"))
    return kind.model_validate_json(data) if data else None


async def forget(store: Store, player: int, id: int | str) -> None:
    await store.redis.delete(store.keys("preview", f"{player}-{id}"))
