"""What Telegram last said of the bot, for the processes that do not ask it themselves."""

from contextlib import AbstractContextManager

from rules.value import Value
from store.live import Watch
from store.store import Store


class Identity(Value):
    name: str | None = None
    has_main_app: bool = False
    has_inline_mode: bool = False


class KnownIdentity:
    def __init__(self, store: Store, bot_token: str) -> None:
        self._store = store
        self._key = store.keys("server", "bot", bot_token.partition(":")[0])

    async def put(self, identity: Identity) -> None:
        await self._store.redis.set(self._key, identity.model_dump_json())
        await self._store.redis.publish(self._store.keys.changes, self._key)

    async def get(self) -> Identity:
        return Identity.model_validate_json(await self._store.redis.get(self._key) or "{}")

    def watch(self) -> AbstractContextManager[Watch]:
        return self._store.live.watch(self._key)
