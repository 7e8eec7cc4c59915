"""The turn's close: who fields too much (C36), and whose alliance is over (C6)."""

from rules.campaign.events import Event, Kind
from rules.campaign.phases.theatre import Theatre
from rules.campaign.position import Position


def close(theatre: Theatre) -> Position:
    position = theatre.position()
    theatre.events += overstretched(position)
    remaining = [_part(theatre, alliance) for alliance in position.alliances]
    alliances = tuple(alliance for alliance in remaining if len(alliance) > 1)
    return position.but(turn=position.turn + 1, alliances=alliances, leaving=())


def overstretched(position: Position) -> list[Event]:
    return [
        Event(kind=Kind.OVER_UPKEEP, rule="C36", faction=faction, upkeep=upkeep)
        for faction, upkeep in position.upkeep().items()
        if upkeep.over
    ]


def _part(theatre: Theatre, alliance: tuple[str, ...]) -> tuple[str, ...]:
    for faction in sorted(set(alliance).intersection(theatre.before.leaving)):
        if alliance := tuple(ally for ally in alliance if ally != faction):
            ended = Event(kind=Kind.ALLIANCE_ENDED, rule="C6", faction=faction, others=alliance)
            theatre.events.append(ended.but(public=True))
    return alliance
