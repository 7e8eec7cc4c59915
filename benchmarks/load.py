"""Phones at a table. They speak HTTP by hand, as a client library costs more than the server."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from time import perf_counter, process_time
from typing import NamedTuple

ROLL = b'{"expression":"2d6+3","nonce":"5f0c2a9be1d34c77"}'
LENGTH = re.compile(rb"(?i)content-length: (\d+)")
KEYS = count()


@dataclass(frozen=True)
class Client:
    table: str
    authorization: str

    def head(self, method: str, route: str) -> bytes:
        return (
            f"{method} /api/tables/{self.table}/{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: {self.authorization}\r\nAccept-Language: ru\r\n"
        ).encode()


class Burst(NamedTuple):
    rate: float  # Rolls a second.
    busy: float  # The share of a core that sending them took.


async def roll(port: int, clients: Sequence[Client], rolls: int) -> Burst:
    """Each client sends its next roll when the last is answered, until `rolls` have been made."""
    left = iter(range(rolls))

    async def keep_rolling(
        client: Client, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        head = client.head("POST", "rolls")
        head += b"Content-Type: application/json\r\nContent-Length: %d\r\n" % len(ROLL)
        for _ in left:
            writer.write(b"%sIdempotency-Key: %d\r\n\r\n%s" % (head, next(KEYS), ROLL))
            length = LENGTH.search(await _accepted(reader))
            assert length, "The reply does not say how long it is."
            await reader.readexactly(int(length[1]))

    async with AsyncExitStack() as connections:
        lines = [await _connect(port, connections) for _ in clients]
        start, spent = perf_counter(), process_time()
        await asyncio.gather(
            *(keep_rolling(client, *line) for client, line in zip(clients, lines, strict=True))
        )
        seconds = perf_counter() - start
        return Burst(rolls / seconds, (process_time() - spent) / seconds)


async def follow(port: int, client: Client, connections: AsyncExitStack) -> None:
    """Open the table's stream, and return when its first event has come."""
    reader, writer = await _connect(port, connections)
    writer.write(client.head("GET", "events") + b"\r\n")
    await _accepted(reader)
    await reader.readuntil(b"data: ")


async def _connect(
    port: int, connections: AsyncExitStack
) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    connections.callback(writer.close)
    return reader, writer


async def _accepted(reader: asyncio.StreamReader) -> bytes:
    """A reply's head. A refusal is quick, and so must never be counted."""
    head = await reader.readuntil(b"\r\n\r\n")
    if not head.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(f"The server refused: {(head + await reader.read(500)).decode()}")
    return head
