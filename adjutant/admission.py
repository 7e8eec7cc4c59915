"""Gives the club the door that CLUB_MEMBERS and CLUB_GROUP ask for."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from adjutant.settings import Settings
from club.context import Club
from club.door import Door


@asynccontextmanager
async def with_door(club: Club, settings: Settings) -> AsyncIterator[Club]:
    people = settings.club_members
    if settings.trial or not (people or settings.club_group):
        yield club
    elif settings.club_group:
        from adjutant.telegram import club_group  # aiogram takes seconds to import.

        async with club_group(settings, settings.club_group) as group:
            yield replace(club, door=Door(club.store, club.now, people, group))
    else:
        yield replace(club, door=Door(club.store, club.now, people))
