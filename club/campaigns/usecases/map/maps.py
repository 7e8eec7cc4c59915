"""Where a campaign's map comes from, and its file. Its finds are the master's secret (C37)."""

from datetime import timedelta

from pydantic import Field

from club import links
from club.campaigns.engine import map_edits
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.map.map_layouts import carried_over, laid, layout_of
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.map import MapView
from club.campaigns.views.permissions import require_whole_map
from club.campaigns.views.secrecy import Viewer
from club.context import Club
from rules.campaign.board import Board, Side
from rules.campaign.maps import generator
from rules.campaign.maps.file import read_map, write_map
from rules.campaign.maps.layout import Layout
from rules.campaign.maps.ready import READY, ready
from rules.value import Value
from rules.words import N_, Refusal

EXPORT = "export map"
EXPORT_LIFETIME = timedelta(minutes=10)


class Recipe(Value):
    factions: int = Field(ge=generator.FEWEST_FACTIONS, le=generator.MOST_FACTIONS)
    seed: str = Field(default="", max_length=64)


class MapRequest(Value):
    """Exactly one of these."""

    ready: str | None = None
    generate: Recipe | None = None
    blank: tuple[Side, Side] | None = None
    layout: Layout | None = None


class ReadyMap(Value):
    id: str
    name: str
    layout: Layout


class ReadyMaps(Value):
    maps: list[ReadyMap]


async def make(visit: Visit, source: MapRequest) -> MapView:
    """Give the campaign a map, or another in place of the one it has."""
    layout = await preview(visit, source)

    def decide(step: Step, viewer: Viewer) -> Step:
        require_whole_map(viewer)
        taken = carried_over(step.campaign, layout) if step.campaign.begun else layout
        campaign = laid(step.campaign, taken, visit.club.voice(step.campaign.language))
        return map_edits.record_edit(step.campaign, step.to(campaign), map_edits.MAP)

    return await visit.change_map(decide)


async def preview(visit: Visit, source: MapRequest) -> Layout:
    """Its names are in the campaign's language, as every player will read them."""
    say = visit.club.voice((await open_as_maker(visit)).language)
    match [given for _, given in source if given is not None]:
        case [str(id)]:
            return ready(id, say)
        case [Recipe() as recipe]:
            return generator.generate(recipe.factions, recipe.seed, say)
        case [(columns, rows)]:
            return Layout(board=Board(size=(columns, rows)))
        case [Layout() as layout]:
            return layout
    raise Refusal("no_source", N_("Choose one way to make the map."))


async def ready_maps(visit: Visit) -> ReadyMaps:
    say = visit.club.voice((await open_as_maker(visit)).language)
    maps = [ReadyMap(id=id, name=visit.say(READY[id].name), layout=ready(id, say)) for id in READY]
    return ReadyMaps(maps=maps)


async def read_file(visit: Visit, data: bytes) -> Layout:
    await open_as_maker(visit)
    return read_map(data)


async def export_token(visit: Visit) -> str:
    """Telegram downloads a file only by a link, which cannot carry the sign-in."""
    return await links.sign(visit.club, EXPORT, (await open_as_maker(visit)).id, EXPORT_LIFETIME)


async def exported(club: Club, token: str) -> tuple[str, str]:
    """The campaign's name, and its map's file."""
    campaign = await club.store.load(Campaign, await links.signed_id(club, EXPORT, token))
    return campaign.name, write_map(layout_of(campaign))


async def open_as_maker(visit: Visit) -> Campaign:
    campaign, viewer = await visit.open()
    require_whole_map(viewer)
    return campaign
