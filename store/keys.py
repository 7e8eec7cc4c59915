"""Key names. All that belongs to one record shares a hash tag, and so a cluster slot."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Keys:
    prefix: str

    def __call__(self, kind: str, name: object, *part: str) -> str:
        return ":".join((f"{self.prefix}{{{kind}:{name}}}", *part))

    def pattern(self, kind: str = "*", *part: str) -> str:
        return self(kind, "*", *part)

    @property
    def changes(self) -> str:
        """The channel that carries the key of whatever has just changed."""
        return f"{self.prefix}changes"

    @staticmethod
    def name_in(key: str) -> str:
        return key[key.index("{") + 1 : key.rindex("}")].partition(":")[2]
