"""A turn's events in words. They say no more than the events hold (C37)."""

from collections import Counter
from collections.abc import Sequence

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.model.war import PlayedTurn
from club.campaigns.text.refits import summary
from club.campaigns.text.sentences import sentences
from club.context import Say
from rules.campaign.actions import action_of
from rules.campaign.board import Place
from rules.campaign.events import Event, Kind
from rules.campaign.forces import SeenUnit
from rules.campaign.hexes import Hex
from rules.campaign.knowledge import Known, known_to
from rules.campaign.position import Upkeep
from rules.citations import cited
from rules.value import Value, memoised
from rules.words import N_, Counted


class Line(Value):
    kind: Kind
    text: str
    rule: str
    reason_rule: str | None = None  # Behind the reason that it gives, such as for a refused order.
    faction: str
    at: Hex | None
    roll: str | None
    dice: tuple[int, ...]
    need: int | None
    photos: tuple[str, ...] = ()  # Of a battle's result.


FROM_THE_EVENT = Line.model_fields.keys() - {"text", "reason_rule"}


def lines(events: Sequence[Event], campaign: Campaign, say: Say) -> list[Line]:
    names = Names.of(campaign).with_garrisons(campaign.on_map.position, events)
    return [line(event, names, say) for event in events]


def line(event: Event, names: Names, say: Say) -> Line:
    facts = _facts(event, names, say)
    said = [say(sentence, **facts) for sentence in sentences(event, event.at in names.places)]
    if event.why:
        # A correction's words come before the master's reason for it.
        where = 1 if event.kind is Kind.CORRECTED else len(said)
        said.insert(where, say(event.why.message, **facts | event.why.facts))
    shared = {field: getattr(event, field) for field in FROM_THE_EVENT}
    reason_rule = cited(event.why.message) if event.why else None
    return Line(text=" ".join(said), reason_rule=reason_rule, **shared)


def news(turn: PlayedTurn, campaign: Campaign, say: Say) -> str:
    """C4: what changed hands, and who holds what. Battles are known only to those in them."""
    public = public_part(turn)
    names = Names.of(campaign).but(places=public.board.places)
    told = [line(event, names, say).text for event in public.events]
    if not any(event.kind is Kind.CAPTURED for event in public.events):
        told.append(say(N_("No place changed hands.")))
    heading = say(N_("Turn {turn} is over."), turn=turn.before.turn)
    return "\n".join([heading, *told, "", standings(public, campaign, say)]).strip()


@memoised
def public_part(turn: PlayedTurn) -> Known:
    """Its events begin with the places that the week's battles took."""
    taken = (event for event in turn.prelude if event.kind is Kind.CAPTURED)
    return known_to(None, turn.after, (*taken, *turn.events), turn.rules)


def standings(public: Known, campaign: Campaign, say: Say) -> str:
    names = Names.of(campaign).factions
    return "\n".join(
        f"{names.get(faction, faction)}: {tally(places, say)}"
        for faction, places in holdings(public).items()
    )


def tally(places: Sequence[Place], say: Say) -> str:
    return say(
        N_("{places}, {points}"),
        places=Counted("{n} place", "{n} places", len(places)),
        points=Counted("{n} point", "{n} points", sum(place.points for place in places)),
    )


def holdings(known: Known) -> dict[str, list[Place]]:
    """Each faction's places, the richest faction first."""
    held: dict[str, list[Place]] = {}
    for hex, place in sorted(known.board.places.items()):
        if hex in known.flags:
            held.setdefault(known.flags[hex], []).append(place)
    return dict(sorted(held.items(), key=lambda item: -sum(place.points for place in item[1])))


def _facts(event: Event, names: Names, say: Say) -> dict[str, object]:
    at, upkeep = event.at or "", event.upkeep or Upkeep()
    place = say(N_("“{name}”"), name=names.title(at, say)) if at in names.places else ""
    refitted = zip(event.gone, event.units, strict=False) if event.kind is Kind.REFITTED else ()
    return {
        "force": event.name,
        "faction": names.faction(event.faction, say, at),
        "others": names.several(event.others, say, at),
        "at": names.hex(at, say),
        "place": f"{place} ({at})",
        "start": names.hex(event.path[0], say) if event.path else "",
        "action": say(action.name) if (action := action_of(event)) else "",
        "count": event.count,
        "find": event.find.name if event.find else "",
        "units": _units([unit.seen() for unit in event.units]),
        "gone": _units([unit.seen() for unit in event.gone]),
        "seen": "; ".join(
            f"{names.faction(contact.faction, say, contact.at)} — {_units(contact.units)}"
            for contact in event.seen
            if contact.units
        ),
        "changes": " ".join(summary(old, new, say) for old, new in refitted),
        "text": event.text,
        "fielded": upkeep.fielded,
        "limit": upkeep.limit,
    }


def _units(units: Sequence[SeenUnit]) -> str:
    """`2 × Guardsmen (10), Chimera`: in brackets, the models of each."""
    alike = Counter(f"{u.name} ({u.models})" if u.models > 1 else u.name for u in units)
    return ", ".join(f"{count} × {unit}" if count > 1 else unit for unit, count in alike.items())
