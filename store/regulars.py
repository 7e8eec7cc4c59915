"""Who was in the club's group when Telegram was last asked, for when it cannot be."""

from datetime import timedelta

from store.store import Store

REMEMBERED = timedelta(days=30)


async def note(store: Store, group: int, person: int, inside: bool) -> None:
    if inside:
        await store.redis.set(store.keys("regular", person), group, ex=REMEMBERED)
    else:
        await store.redis.delete(store.keys("regular", person))


async def was_inside(store: Store, group: int, person: int) -> bool:
    return bool(await store.redis.get(store.keys("regular", person)) == str(group))
