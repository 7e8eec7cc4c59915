"""The master makes the map, and goes on editing it (C7). Its finds are a secret (C37)."""

import secrets

from pydantic import Field

from club.campaigns import factions
from club.campaigns.campaign import Campaign, Faction
from club.campaigns.step import Step
from club.campaigns.war.seeing import MapView
from club.campaigns.war.state import War
from club.campaigns.war.viewers import Viewer
from club.campaigns.war.visits import Visit
from rules.campaign.board import Board, Side
from rules.campaign.maps import generator
from rules.campaign.maps.layout import Layout
from rules.campaign.position import Position
from rules.refusals import Missing
from rules.value import Value
from rules.words import N_, Refusal


class Recipe(Value):
    factions: int = Field(ge=generator.FEWEST_FACTIONS, le=generator.MOST_FACTIONS)
    seed: str = Field(default="", max_length=64)


class Source(Value):
    """Where a map comes from: exactly one of these."""

    generate: Recipe | None = None
    blank: tuple[Side, Side] | None = None
    layout: Layout | None = None


async def make(visit: Visit, source: Source) -> MapView:
    """Give the campaign a map, or another in place of the one it has."""
    campaign = await _open(visit)
    layout, seed = _drawn(visit, campaign, source), secrets.token_hex(16)

    def decide(step: Step, viewer: Viewer) -> Step:
        _require_all_seeing(viewer)
        war = step.campaign.war or War(seed=seed, position=Position(board=layout.board))
        return step.to(_laid(visit, step.campaign.but(war=war), layout))

    return await visit.act(decide)


async def _open(visit: Visit) -> Campaign:
    campaign, viewer = await visit.open()
    _require_all_seeing(viewer)
    return campaign


def _require_all_seeing(viewer: Viewer) -> None:
    if not viewer.all_seeing:
        raise Missing


def _drawn(visit: Visit, campaign: Campaign, source: Source) -> Layout:
    say = visit.club.voice(campaign.language)
    match [given for _, given in source if given is not None]:
        case [Recipe() as recipe]:
            return generator.generate(recipe.factions, recipe.seed, say)
        case [Layout() as layout]:
            return layout
        case [(columns, rows)]:
            return Layout(board=Board(size=(columns, rows)))
    raise Refusal("no_source", N_("Choose one way to make the map."))


def _laid(visit: Visit, campaign: Campaign, layout: Layout) -> Campaign:
    layout.check()
    campaign = _with_seats(visit, campaign, layout.seats)
    ids, war = [faction.id for faction in campaign.factions], campaign.on_map
    for force in war.position.forces:
        if not layout.board.has(force.at):
            message = N_("That would leave the force in {hex} off the map.")
            raise Refusal("stranded", message, hex=force.at)
    flags = {hex: ids[seat] for hex, seat in layout.flags.items()}
    return campaign.with_position(board=layout.board, finds=layout.finds, flags=flags).with_war(
        homes={id: home for id, home in zip(ids, layout.homes, strict=False) if home},
        edits=war.edits + 1,
    )


def _with_seats(visit: Visit, campaign: Campaign, seats: int) -> Campaign:
    """Factions are founded for the seats that have none."""
    say, seated = visit.club.voice(campaign.language), list(campaign.factions)
    taken = {faction.name.casefold() for faction in seated}
    for number in range(len(seated) + 1, seats + len(seated) + 1):
        name = say(N_("Faction {number}"), number=number)
        if len(seated) < seats and name.casefold() not in taken:
            colour = min(factions.COLOURS, key=[faction.colour for faction in seated].count)
            seated.append(Faction(id=secrets.token_hex(4), name=name, colour=colour))
    return campaign.but(factions=tuple(seated))
