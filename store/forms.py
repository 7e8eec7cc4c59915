"""A form that someone is filling in by buttons, for as long as they may come back to it.

The keys lie under the person's `prompt`, and so are deleted with it.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Generic

from store.records import V
from store.store import Store

LIFETIME = timedelta(days=14)


@dataclass(frozen=True)
class StoredForm(Generic[V]):
    store: Store
    person: int
    name: str
    kind: type[V]

    async def read(self) -> V | None:
        data = await self.store.redis.get(self._key)
        return self.kind.model_validate_json(data) if data else None

    async def keep(self, filled: V) -> None:
        await self.store.redis.set(self._key, filled.model_dump_json(), ex=LIFETIME)

    async def forget(self) -> None:
        await self.store.redis.delete(self._key)

    @property
    def _key(self) -> str:
        return self.store.keys("prompt", self.person, f"form-{self.name}")
