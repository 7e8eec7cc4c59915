"""Posting a notice, and following its delivery."""

import asyncio

from store.notices import StoredNotice


async def post(club, chat, text):
    facts = {"campaign": "Siege", "week": 1, "text": text}
    notice = StoredNotice(chat=chat.id, kind="news", at=club.now(), facts=facts, language="en")
    await club.store.mailboxes.post(notice, text[:20])


async def until_unreachable(siege, chat):
    while await siege.club.store.mailboxes.reachable(chat.id):  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def until_delivered(siege, chat):
    """The bot notes what a reply to a notice means just after sending it."""
    while await siege.notices(chat):
        pass
