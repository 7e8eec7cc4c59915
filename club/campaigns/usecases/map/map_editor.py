"""The map as the document that the master's editor saves while they paint."""

import zlib
from collections.abc import Iterator

from club.campaigns.engine import map_edits
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign, Faction
from club.campaigns.model.war import Alignment
from club.campaigns.usecases.map.map_layouts import laid, layout_of
from club.campaigns.usecases.map.maps import open_as_maker
from club.campaigns.usecases.people.factions import COLOURS
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.permissions import require_whole_map
from club.campaigns.views.secrecy import viewer_of
from club.context import Say
from rules.campaign.forces import Contact, contacts_of
from rules.campaign.maps.layout import Layout, walks
from rules.refusals import Conflict
from rules.value import Value
from rules.words import N_

DIGEST_BITS = 24
STALE = N_("The map has changed since you opened it.")


class SaveMapRequest(Value):
    version: int
    layout: Layout
    alignment: Alignment = Alignment()


class EditorView(Value):
    id: str
    version: int
    factions: tuple[Faction, ...]
    colours: tuple[str, ...] = COLOURS  # For seats that have no faction yet.
    turn: int = 1
    layout: Layout | None = None
    alignment: Alignment = Alignment()
    backdrop: str | None = None
    contacts: tuple[Contact, ...] = ()  # Where forces stand.
    upkeep: dict[str, int] = {}  # C36: what each faction's places yield.
    warnings: list[str] = []


async def look(visit: Visit) -> EditorView:
    return _editor_view(await open_as_maker(visit), visit.say)


async def save(visit: Visit, painting: SaveMapRequest) -> EditorView:
    def decide(step: Step) -> Step:
        campaign = step.campaign
        require_whole_map(viewer_of(campaign, visit.actor.id, visit.eyes))
        if painting.version != _version(campaign):
            raise Conflict("stale", STALE)
        campaign = laid(campaign, painting.layout, visit.club.voice(campaign.language))
        painted = step.to(campaign.with_war(alignment=painting.alignment))
        return map_edits.record_edit(step.campaign, painted, map_edits.MAP)

    return await visit.commit(decide, lambda saved: _editor_view(saved, visit.say))


def _version(campaign: Campaign) -> int:
    """It grows with each edit, and also differs once a turn moves a flag or the seats shift."""
    if campaign.war is None:
        return 0
    digest = zlib.crc32(layout_of(campaign).model_dump_json().encode())
    return (campaign.war.edits << DIGEST_BITS) + digest % (1 << DIGEST_BITS)


def _editor_view(campaign: Campaign, say: Say) -> EditorView:
    bare = EditorView(id=campaign.id, version=_version(campaign), factions=campaign.factions)
    if (war := campaign.war) is None:
        return bare
    return bare.but(
        turn=war.position.turn,
        layout=layout_of(campaign),
        alignment=war.alignment,
        backdrop=war.backdrop,
        contacts=contacts_of(war.position.forces, lambda force: ()),
        upkeep={faction: upkeep.limit for faction, upkeep in war.position.upkeep().items()},
        warnings=list(_warnings(campaign, say)) if war.stage == "setup" else [],
    )


def _warnings(campaign: Campaign, say: Say) -> Iterator[str]:
    war = campaign.on_map
    homes = list(war.homes.values())
    if homeless := [faction.name for faction in campaign.factions if faction.id not in war.homes]:
        yield say(N_("No home on the map yet: {factions}."), factions=", ".join(homeless))
    if homes and (cut_off := set(homes) - walks(war.position.board, homes[0]).keys()):
        message = N_("Infantry cannot walk from the home in {start} to the one in {end}.")
        yield say(message, start=homes[0], end=min(cut_off))
