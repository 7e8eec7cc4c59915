"""/briefing: a player reads their faction's (C1), and the master writes any."""

from dataclasses import replace

from aiogram import Router

from bot.campaigns.buttons import BriefingButton
from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.photo_texts import Written, amended, send_photos, show_with_photos
from bot.campaigns.routing import CampaignRouter
from bot.links import grid
from club.campaigns.usecases import briefings
from club.campaigns.usecases.briefings import Briefing
from club.campaigns.views.map import MapView
from club.campaigns.views.secrecy import knows
from rules.refusals import Missing
from rules.words import N_


async def briefing(context: CampaignContext, data: BriefingButton) -> None:
    seen = await context.visit.look()
    if not seen.viewer.master:
        await _read(context, seen, data)
    elif not data.faction:
        await _choose_faction(context, seen, N_("Which faction’s briefing?"))
    elif context.has_content or data.without:
        await _write(context, seen, data)
    else:
        await _ask(context, seen, data.faction)


async def _read(context: CampaignContext, seen: MapView, data: BriefingButton) -> None:
    if context.has_content or data.faction:
        raise Missing(N_("Only the master writes briefings."))
    if seen.viewer.faction is None:
        raise Missing(N_("Pick a faction first. See /campaign."))
    saved = await briefings.read(context.visit, seen.viewer.faction)
    html = context.page(
        "briefing", faction=_name(seen, seen.viewer.faction), saved=saved, asking=False
    )
    await show_with_photos(context, html, saved.photos)


async def _choose_faction(context: CampaignContext, seen: MapView, line: str) -> None:
    factions = [faction for faction in seen.factions if knows(seen.viewer, faction.id)]
    if not factions:
        raise Missing(N_("There are no factions yet. Add them with /factions."))
    written = {id for id, text in seen.briefings.items() if text.strip()}
    written |= {id for id, photos in seen.briefing_photos.items() if photos}
    choices = {
        f"✓ {each.name}" if each.id in written else each.name: BriefingButton(faction=each.id)
        for each in factions
    }
    buttons = await context.choices_keeping_text(choices.items())
    await context.dialog.show(context.titled(line), *grid(buttons), context.back)


async def _ask(context: CampaignContext, seen: MapView, faction: str) -> None:
    saved = await briefings.read(context.visit, faction)
    removal = BriefingButton(faction=faction, without=Written(saved.text, saved.photos).stamp)
    await context.ask(
        BriefingButton(faction=faction),
        context.page("briefing", faction=_name(seen, faction), saved=saved, asking=True),
        [context.button(N_("Remove the photos"), removal)] if saved.photos else [],
    )
    await send_photos(context, saved.photos)


async def _write(context: CampaignContext, seen: MapView, data: BriefingButton) -> None:
    saved = await briefings.read(context.visit, data.faction)
    old = Written(saved.text, saved.photos)
    if data.without and data.without != old.stamp:
        raise old_button()
    text, photos = Written(old.text, ()) if data.without else await amended(context, old)
    written = Briefing(text=text, photos=photos, version=saved.version)
    await briefings.write(context.visit, data.faction, written)
    done = N_("The briefing is saved. Whose is next?")
    if seen.stage == "playing" and not data.without and (text, photos) != old:
        telling = replace(context, dialog=context.dialog.step("tell"))
        await briefings.tell_faction(telling.visit, data.faction)
        done = N_("The briefing is saved, and is on its way to the faction. Whose is next?")
    await _choose_faction(context.emptied(), await context.visit.look(), done)


def _name(seen: MapView, faction: str) -> str:
    return next(each.name for each in seen.factions if each.id == faction)


def router() -> Router:
    router = CampaignRouter("anyone inside")
    router.command(BriefingButton, briefing)
    return router
