"""/mission: the text and photos of a special mission (C39), or of a battle's own (C34).

Whoever knows of one reads it, and whoever may set it writes it.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiogram import Router

from bot.campaigns.buttons import MissionButton
from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.photo_texts import Written, amended, send_photos, show_with_photos
from bot.campaigns.routing import MOST_CHOICES, CampaignRouter
from club.buttons import short_id
from club.campaigns.usecases.battles import arrangements, briefs
from club.campaigns.usecases.map import missions
from club.campaigns.views.battles import BattleLine
from club.campaigns.views.permissions import acts_as_master
from rules.campaign.missions import KnownMission
from rules.refusals import Missing
from rules.words import N_


@dataclass(frozen=True)
class MissionInChat:
    title: str
    written: Written
    save: Callable[[Written], Awaitable[object]] | None  # None for one who only reads it.


async def mission(context: CampaignContext, data: MissionButton) -> None:
    known, writing = await _known(context), context.has_content or data.without
    if writing:
        known = {key: each for key, each in known.items() if each.save}
    if not data.key:
        await _choose(context, known)
    elif data.key not in known:
        raise old_button()
    elif writing:
        await _write(context, known[data.key], data.without)
    else:
        await _show(context, known[data.key], data.key)


async def _known(context: CampaignContext) -> dict[str, MissionInChat]:
    seen = await context.visit.look()
    known = {
        at: _special(context, at, each, writes=acts_as_master(seen.viewer))
        for at, each in seen.known.missions.items()
    }
    for line in seen.battles[: MOST_CHOICES - len(known)]:
        if found := await _of_battle(context, line):
            known[short_id(line.id)] = found
    return known


def _special(
    context: CampaignContext, at: str, known: KnownMission, *, writes: bool
) -> MissionInChat:
    async def save(new: Written) -> object:
        words = arrangements.MissionWords(text=new.text, photos=new.photos)
        return await missions.reword(context.visit, at, words)

    written = Written(known.text, known.photos)
    return MissionInChat(f"{known.name} · {at}", written, save if writes else None)


async def _of_battle(context: CampaignContext, line: BattleLine) -> MissionInChat | None:
    now = (await briefs.read(context.visit, line.id)).options

    async def save(new: Written) -> object:
        words = arrangements.MissionWords(text=new.text, photos=new.photos)
        return await arrangements.set_mission(context.visit, line.id, words, now.reinforcements)

    written = Written(now.mission, now.mission_photos)
    found = MissionInChat(line.title, written, save if now.judges else None)
    return found if now.judges or any(written) else None


async def _choose(context: CampaignContext, known: dict[str, MissionInChat]) -> None:
    if not known and context.has_content:
        raise Missing(N_("There is no battle or special mission that you could write this for."))
    if not known:
        raise Missing(N_("You know of no mission."))
    choices = ((each.title, MissionButton(key=key)) for key, each in known.items())
    rows = [[button] for button in await context.choices_keeping_text(choices)]
    await context.dialog.show(context.titled(N_("Which mission?")), *rows, context.back)


async def _show(context: CampaignContext, shown: MissionInChat, key: str) -> None:
    saved = shown.written
    html = context.page("mission", title=shown.title, saved=saved, asking=bool(shown.save))
    if not shown.save:
        await show_with_photos(context, html, saved.photos)
        return
    removal = context.button(N_("Remove the photos"), MissionButton(key=key, without=saved.stamp))
    await context.ask(MissionButton(key=key), html, [removal] if saved.photos else [])
    await send_photos(context, saved.photos)


async def _write(context: CampaignContext, target: MissionInChat, without: str) -> None:
    old = target.written
    if not target.save or (without and without != old.stamp):
        raise old_button()
    arrangements.MissionWords(
        text=context.text
    )  # Too long a text is refused before any photo is kept.
    await target.save(Written(old.text, ()) if without else await amended(context, old))
    done = context.titled(N_("Saved: {mission}."), mission=target.title)
    await context.dialog.show(done, context.back)


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.command(MissionButton, mission)
    return router
