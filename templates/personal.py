"""A person's own data as one file."""

import asyncio
import json

from club.personal.copying import OwnData
from templates.notices import inbox_html

FILENAME = "adjutant-my-data.json"


async def own_data_file(data: OwnData) -> bytes:
    return await asyncio.to_thread(_write, data)


def _write(data: OwnData) -> bytes:
    """A notice goes in as it was worded: its facts may hold more than its reader was told."""
    fields = data.model_dump(mode="json", exclude={"inbox"})
    inbox = [{"at": notice.at.isoformat(), "html": inbox_html(notice)} for notice in data.inbox]
    return json.dumps(fields | {"inbox": inbox}, ensure_ascii=False, indent=1).encode()
