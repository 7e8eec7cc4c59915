"""The part of the map that is public, which a master who plays can edit with orders open (C37).

Nothing here reads a force, a flag, a find or a home, so not even a refusal betrays one.
"""

from club.campaigns.engine import journal, map_edits
from club.campaigns.engine.commit import require
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.usecases.map.map_editor import STALE, EditorView, SaveMapRequest
from club.campaigns.usecases.visit import Visit
from rules.campaign.board import Board
from rules.campaign.hexes import Hex
from rules.campaign.maps.layout import Layout
from rules.refusals import Conflict
from rules.words import N_, Refusal

MOST_NAMED_HEXES = 30
ONLY_TERRAIN = N_("Flags, finds, homes and the map’s size are changed in the full editor.")


async def look(visit: Visit) -> EditorView:
    campaign, _ = await visit.open()
    require(campaign, visit.actor, "master")
    return _editor_view(campaign)


async def save(visit: Visit, painting: SaveMapRequest) -> EditorView:
    def decide(step: Step) -> Step:
        require(step.campaign, visit.actor, "master")
        before, war, board = step.campaign, step.campaign.on_map, painting.layout.board
        if painting.version != war.edits:
            raise Conflict("stale", STALE)
        if painting.layout != Layout(board=board) or board.size != war.position.board.size:
            raise Refusal("only_terrain", ONLY_TERRAIN)
        painting.layout.check()
        edited = before.with_position(board=board)
        step = step.to(edited.with_war(alignment=painting.alignment, edits=war.edits + 1))
        if not (before.playing and (hexes := _changed(war.position.board, board))):
            return step
        # The editor is somebody's rival, so the others read of every stroke.
        named = ", ".join(hexes[:MOST_NAMED_HEXES]) + ("…" if hexes[MOST_NAMED_HEXES:] else "")
        message = N_("Changed the terrain or places in: {hexes}.")
        step = journal.note(step, visit.actor.name, message, hexes=named)
        return map_edits.apply_edit(before, step)

    return await visit.commit(decide, _editor_view)


def _changed(old: Board, new: Board) -> list[Hex]:
    places = {hex for hex in old.places | new.places if old.places.get(hex) != new.places.get(hex)}
    return sorted(places | (old.mountains ^ new.mountains) | (old.rivers ^ new.rivers))


def _editor_view(campaign: Campaign) -> EditorView:
    war = campaign.on_map
    return EditorView(
        id=campaign.id,
        version=war.edits,
        factions=campaign.factions,
        turn=war.position.turn,
        layout=Layout(board=war.position.board),
        alignment=war.alignment,
        backdrop=war.backdrop,
    )
