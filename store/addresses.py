"""The forms of a Redis URL: one server, Sentinel or a cluster. They are those pydocket reads."""

import re
from dataclasses import dataclass
from typing import Any, Literal, Self
from urllib.parse import parse_qsl, urlencode, urlsplit

from redis.asyncio.connection import parse_url

Layout = Literal["single", "sentinel", "cluster"]

EXAMPLES: dict[Layout, str] = {
    "single": "redis://127.0.0.1:6379/0",
    "sentinel": "redis+sentinel://host1:26379,host2:26379/mymaster",
    "cluster": "redis+cluster://host1:6379,host2:6379",
}
# redis-py would take a database that is no number for database 0.
PATHS: dict[Layout, str] = {
    "single": r"(?P<db>/[0-9]*)?",
    "sentinel": r"/(?P<master>[^/]+)(?P<db>/[0-9]*)?",
    "cluster": r"(?P<db>/0?)?",
}
URL = re.compile(
    r"(?P<scheme>rediss?)(\+[a-z]+)?://(?P<login>[^/?#]*@)?(?P<hosts>[^/?#]+)"
    r"(?P<path>[^?#]*)(?P<query>\?[^#]*)?"
)


@dataclass(frozen=True, repr=False)
class Address:
    layout: Layout
    servers: list[str]  # A plain URL for each host that is named.
    master: str = ""  # The name by which the sentinels know it.

    @classmethod
    def parse(cls, url: str) -> Self:
        """The `ValueError` never repeats the URL, which may hold a password."""
        scheme = url.partition("://")[0]
        layout: Layout = next((name for name in EXAMPLES if f"+{name}" in scheme), "single")
        try:
            address = cls._read(url, layout)
        except ValueError:
            raise ValueError(f"should look like {EXAMPLES[layout]}") from None
        if any(name.startswith("retry") for name in _query(address.servers[0])):
            raise ValueError("should have no retry option, as a resent write could count twice")
        return address

    @classmethod
    def _read(cls, url: str, layout: Layout) -> Self:
        if url.startswith("unix://") and urlsplit(url).path:
            return cls(layout, [url])
        parts = URL.fullmatch(url)
        path = parts and re.fullmatch(PATHS[layout], parts["path"])
        if not (parts and path) or (parts[2] or "") != _suffix(layout) or url.split() != [url]:
            raise ValueError
        start, end = f"{parts['scheme']}://{parts['login'] or ''}", path["db"] or ""
        servers = [
            start + host + end + (parts["query"] or "") for host in parts["hosts"].split(",")
        ]
        named = all(each.hostname and each.port != 0 for each in map(urlsplit, servers))
        if not named or (layout == "single" and len(servers) > 1):
            raise ValueError
        return cls(layout, servers, path.groupdict().get("master", ""))

    def url_of(self, host: str, port: int) -> str:
        """A plain URL for one of the servers that hold data."""
        first = urlsplit(self.servers[0])
        place = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        login, at, _ = first.netloc.rpartition("@")
        query = {k: v for k, v in _query(self.servers[0]).items() if not k.startswith("sentinel_")}
        return first._replace(netloc=login + at + place, query=urlencode(query)).geturl()

    @property
    def options(self) -> dict[str, Any]:
        """For a connection to any server that holds data, wherever it turns out to be."""
        options: dict[str, Any] = dict(parse_url(self.servers[0]))
        for name in ("host", "port", "connection_class", "sentinel_username", "sentinel_password"):
            options.pop(name, None)
        return options | ({"ssl": True} if self.servers[0].startswith("rediss:") else {})

    @property
    def sentinels(self) -> list[tuple[str, int]]:
        return [(each.hostname or "", each.port or 26379) for each in map(urlsplit, self.servers)]

    @property
    def sentinel_options(self) -> dict[str, Any]:
        """Sentinels have a login of their own, and share the servers' TLS."""
        query = _query(self.servers[0])
        login = {name: query.get(f"sentinel_{name}") for name in ("username", "password")}
        return login | {name: v for name, v in self.options.items() if name.startswith("ssl")}


def _suffix(layout: Layout) -> str:
    return "" if layout == "single" else f"+{layout}"


def _query(url: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(url).query))
