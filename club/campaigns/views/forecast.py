"""What a result would do to the map, and what it leaves for this viewer to choose (C18, C31)."""

from collections.abc import Iterator

from club.campaigns.model.arrangements import check_losses
from club.campaigns.model.campaign import Campaign
from club.campaigns.text.results import retreat_label, said, summary
from club.campaigns.views.permissions import factions_spoken_for, judges
from club.campaigns.views.secrecy import Viewer, battle_seen
from club.context import Say
from rules.campaign.aftermath import fallbacks, open_choices
from rules.campaign.hexes import Hex
from rules.campaign.position import Battle
from rules.campaign.results import Result
from rules.campaign.verdict import Verdict
from rules.citations import cited
from rules.value import Value
from rules.words import N_


class Retreat(Value):
    force: str
    to: Hex | None
    options: tuple[Hex, ...]
    why: str
    yours: bool  # C31: the viewer picks it, as its owner or in a ruling.
    rule: str | None = None  # Behind `why`.


class ChoiceOption(Value):
    id: str  # A hex, or a faction.
    label: str


class ChoiceView(Value):
    force: str | None  # That falls back. Without one, it asks who stays.
    title: str
    why: str = ""
    rule: str | None = None  # Behind `why`.
    options: list[ChoiceOption]
    picked: str | None


class Forecast(Value):
    lines: list[str]
    retreats: list[Retreat]
    rivals: tuple[str, ...]  # C18: winners of whom only one side can stay.
    choices: list[ChoiceView]  # What a form asks this viewer: only what the rules leave open.
    complete: bool  # Nothing is left to choose.


def forecast(
    campaign: Campaign, viewer: Viewer, id: str, result: Result, say: Say, *, ruling: bool
) -> Forecast:
    war = campaign.on_map
    battle = war.whole(battle_seen(campaign, viewer, id))
    position, ruling = war.position, ruling and judges(campaign, battle, viewer)
    lines = said(summary(campaign, battle, result, ruling=ruling), say)
    if not ruling:
        check_losses(campaign, battle, result)
    retreats = _retreats(campaign, viewer, battle, result, say, ruling=ruling)
    rivals = Verdict(position, battle, result.but(stays=None)).rivals
    return Forecast(
        lines=lines,
        retreats=retreats,
        rivals=rivals,
        choices=list(_choices(campaign, result, rivals, retreats, say)),
        complete=not open_choices(position, battle, result, war.rules, ruling=ruling),
    )


def choices_left_to(
    campaign: Campaign, viewer: Viewer, battle: Battle, result: Result, say: Say
) -> list[ChoiceView]:
    """Those that a reported result still waits for from this viewer."""
    own = factions_spoken_for(campaign, battle, viewer)
    rivals = Verdict(campaign.on_map.position, battle, result).rivals
    retreats = _retreats(campaign, viewer, battle, result, say, ruling=False) if own else []
    asked = _choices(campaign, result, () if own.isdisjoint(rivals) else rivals, retreats, say)
    return [choice for choice in asked if not choice.picked]


def _retreats(
    campaign: Campaign, viewer: Viewer, battle: Battle, result: Result, say: Say, *, ruling: bool
) -> list[Retreat]:
    position = campaign.on_map.position
    ways = fallbacks(position, battle, result, campaign.on_map.rules, ruling=ruling)
    own = factions_spoken_for(campaign, battle, viewer)
    own.add(campaign.faction_in(battle, viewer.person))
    return [
        Retreat(
            force=force.id,
            to=way.to,
            options=(*position.board.around(force.at), force.at)
            if ruling and way.why
            else way.options,
            why=say(way.why.message, **way.why.facts) if way.why else "",
            rule=cited(way.why.message) if way.why else None,
            yours=ruling or force.faction in own,
        )
        for force, way in ((position.force(id), way) for id, way in ways.items())
    ]


def _choices(
    campaign: Campaign, result: Result, rivals: tuple[str, ...], retreats: list[Retreat], say: Say
) -> Iterator[ChoiceView]:
    if stayers := rivals or tuple(filter(None, [result.stays])):
        factions = [ChoiceOption(id=id, label=campaign.faction(id).name) for id in stayers]
        title = say(N_("Who stays in the hex?"))
        yield ChoiceView(force=None, title=title, options=factions, picked=result.stays)
    for retreat in (each for each in retreats if each.yours and len(each.options) > 1):
        force, stands = campaign.on_map.position.force(retreat.force), N_("Stays and fights on")
        hexes = [
            ChoiceOption(
                id=hex,
                label=say(stands) if hex == force.at else retreat_label(campaign, force, hex),
            )
            for hex in retreat.options
        ]
        yield ChoiceView(
            force=force.id,
            title=say(N_("Where does “{name}” fall back?"), name=force.title),
            why=retreat.why,
            rule=retreat.rule,
            options=hexes,
            picked=retreat.to,
        )
