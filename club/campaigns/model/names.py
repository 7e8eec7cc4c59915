"""The names that a report or a brief needs, to be worded later."""

from collections.abc import Iterable

from club.campaigns.model.campaign import Campaign
from club.context import Say
from rules.campaign.board import PLACE_NAMES, Place
from rules.campaign.events import Event
from rules.campaign.hexes import Hex
from rules.campaign.knowledge import KnownBattle
from rules.campaign.missions import GARRISON
from rules.campaign.position import Position
from rules.value import Value
from rules.words import N_


class Names(Value):
    """Of factions and places. All are known to the reader, so a notice may carry them."""

    factions: dict[str, str]
    places: dict[Hex, Place]
    garrisons: dict[Hex, str] = {}  # Only those that the reader has met (C39).

    @classmethod
    def of(cls, campaign: Campaign) -> "Names":
        factions = {faction.id: faction.name for faction in campaign.factions}
        return cls(factions=factions, places=campaign.on_map.position.board.places)

    def only(self, hexes: Iterable[Hex | None]) -> "Names":
        return self.but(places={hex: self.places[hex] for hex in hexes if hex in self.places})

    def with_garrisons(self, position: Position, told: Iterable[Event | KnownBattle]) -> "Names":
        """Those that take part in what the reader is told."""
        met = {each.at for each in told if GARRISON in _factions_in(each)}
        named = {force.at: force.name for force in position.garrisons() if force.at in met}
        return self.but(garrisons=named)

    def faction(self, id: str, say: Say, at: Hex = "") -> str:
        if id == GARRISON:
            return say(N_("“{name}”"), name=self.garrisons.get(at) or say(N_("Garrison")))
        return say(N_("“{name}”"), name=self.factions.get(id, id))

    def several(self, ids: Iterable[str], say: Say, at: Hex = "") -> str:
        return ", ".join(self.faction(id, say, at) for id in ids)

    def title(self, hex: Hex, say: Say) -> str:
        place = self.places[hex]
        return place.name or say(PLACE_NAMES[place.kind])

    def hex(self, hex: Hex, say: Say) -> str:
        return f"{hex} ({self.title(hex, say)})" if hex in self.places else hex


def _factions_in(told: Event | KnownBattle) -> tuple[str, ...]:
    if isinstance(told, KnownBattle):
        return told.factions
    return (told.faction, *told.others, *(contact.faction for contact in told.seen))
