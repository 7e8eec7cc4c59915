"""A reported result in words: what it says, and what it would do to the map."""

from collections.abc import Iterator

from club.campaigns.model.arrangements import engagement
from club.campaigns.model.battles import faction_name, forces_in, unmanned
from club.campaigns.model.briefs import TITLES
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.text.scoreboard import unit_names
from club.context import Say
from rules.campaign.aftermath import fallbacks, open_choices, settle
from rules.campaign.claims import State
from rules.campaign.events import Phrase
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex, toward
from rules.campaign.missions import GARRISON
from rules.campaign.position import Battle
from rules.campaign.results import Result
from rules.campaign.scoreboard import Scoreboard
from rules.campaign.tabletop import Tabletop
from rules.campaign.verdict import Verdict
from rules.words import N_

ARROWS = "↑↗↘↓↙↖"  # Clockwise from north, as `toward` counts.
AS_TEXT = "\ufe0e"  # Or a phone draws an arrow as an emoji.


def title(campaign: Campaign, battle: Battle, say: Say) -> str:
    names, battles = Names.of(campaign), campaign.on_map.one_result(battle)
    hexes = " + ".join(names.hex(each.at, say) for each in battles)
    return say(TITLES[bool(battle.targets)], hex=hexes)


def retreat_label(campaign: Campaign, force: Force, to: Hex) -> str:
    """For a neighbouring hex. It reads the same in any language."""
    arrow = next(arrow for way, arrow in enumerate(ARROWS) if toward(force.at, way) == to)
    place = campaign.on_map.position.board.places.get(to)
    return f"{arrow}{AS_TEXT} {to} {place.name if place else ''}".rstrip()


def said(phrases: list[Phrase], say: Say) -> list[str]:
    return [say(phrase.message, **phrase.facts) for phrase in phrases]


def summary(
    campaign: Campaign, battle: Battle, result: Result, *, ruling: bool = False
) -> list[Phrase]:
    """C37: it speaks of the forces in the battle only, so every side in it may read it."""
    names = unit_names(Tabletop(engagement(campaign, battle), Scoreboard())) if result.lost else {}
    losses = [
        _losses(campaign, force, result, names)
        for force in forces_in(campaign, battle)
        if any(result.lost.get(unit.id) for unit in force.units)
    ]
    return [
        *_verdict(campaign, battle, result),
        *(losses or [_phrase(N_("No models were lost."))]),
        *_retreats(campaign, battle, result, ruling),
        *_hex(campaign, battle, result, ruling),
    ]


def _verdict(campaign: Campaign, battle: Battle, result: Result) -> Iterator[Phrase]:
    if result.holder and not result.razed:
        name = faction_name(campaign, battle, result.holder)
        yield _phrase(N_("“{name}” holds the building, and so wins."), name=name)
        return
    if result.razed:
        yield _phrase(N_("The building is destroyed."))
    names = ", ".join(faction_name(campaign, battle, id) for id in result.winners)
    yield _phrase(N_("Victory: {names}."), names=names) if names else _phrase(N_("It is a draw."))


def _losses(campaign: Campaign, force: Force, result: Result, names: dict[str, str]) -> Phrase:
    if all(result.lost.get(unit.id, 0) >= unit.alive for unit in force.units):
        return _about(campaign, force, N_("{force} ({faction}) is wiped out."))
    units = ", ".join(
        f"{names.get(unit.id, unit.name)} {result.lost[unit.id]}/{unit.alive}"
        for unit in force.units
        if result.lost.get(unit.id)
    )
    return _about(campaign, force, N_("{force} ({faction}) loses models: {units}."), units=units)


def _retreats(campaign: Campaign, battle: Battle, result: Result, ruling: bool) -> Iterator[Phrase]:
    war = campaign.on_map
    for id, fallback in fallbacks(war.position, battle, result, war.rules, ruling=ruling).items():
        force = war.position.force(id)
        if fallback.to == force.at:
            message = N_("{force} ({faction}) stays and fights on.")
        elif fallback.to:
            message = N_("{force} ({faction}) falls back to {to}.")
        elif fallback.options:
            message = N_("{force} ({faction}) falls back where its owner picks.")
        else:
            message = N_("{force} ({faction}) has no way out, so the master decides.")
        yield _about(campaign, force, message, to=fallback.to or "")
        if fallback.why and not fallback.to:
            yield fallback.why


def _hex(campaign: Campaign, battle: Battle, result: Result, ruling: bool) -> Iterator[Phrase]:
    war = campaign.on_map
    choices = open_choices(war.position, battle, result, war.rules, ruling=ruling)
    if result.stays:
        yield _phrase(N_("“{name}” stays in the hex."), name=campaign.faction(result.stays).name)
    if any(choice.kind == "stays" for choice in choices):
        yield _phrase(N_("The winners have yet to choose who stays."))
    if choices:
        return
    verdict = Verdict(war.position, battle, result)
    if verdict.mission and verdict.mission.reward and (winner := verdict.mission_winner):
        name, reward = campaign.faction(winner.faction).name, verdict.mission.reward
        yield _phrase(N_("“{name}” gets the reward: {reward}."), name=name, reward=reward)
    flags = settle(war.position, battle, result, war.rules, ruling=ruling).after.flags
    for hex, flag in flags.items():
        if flag != war.position.flags.get(hex):
            name = campaign.faction(flag).name
            yield _phrase(N_("The flag of “{name}” goes up in {at}."), name=name, at=hex)


def _about(campaign: Campaign, force: Force, message: str, /, **facts: str) -> Phrase:
    mission = campaign.on_map.position.missions[force.at] if force.faction == GARRISON else None
    whose = mission or campaign.faction(force.faction)
    return _phrase(message, force=force.title, faction=whose.name, **facts)


def _phrase(message: str, /, **facts: str) -> Phrase:
    return Phrase(message=message, facts=dict(facts))


WHY: dict[State, str] = {
    "unreported": N_("Nobody has reported the result."),
    "unconfirmed": N_("The result is not confirmed yet."),
    "choosing": N_("The result is agreed, but a player has a choice to make."),
    "stuck": N_("The result is agreed, but it leaves a choice to the master."),
    "disputed": N_("The result is disputed."),
    "outdated": N_("The map has changed, and the report no longer fits it."),
    "agreed": N_("The result is agreed, and will count at the deadline."),
}
NO_PLAYER = N_("A faction in this battle has no player to answer for it, so the judge decides.")


def waiting_for_judge(campaign: Campaign) -> list[tuple[Battle, str]]:
    """The battles that wait on their judge, each with the reason, from the catalogue."""
    war = campaign.on_map
    return [
        (battle, status(campaign, battle))
        for battle in war.results()
        if campaign.week.closed
        or war.progress(battle).state in ("disputed", "stuck")
        or unmanned(campaign, battle)
    ]


def status(campaign: Campaign, battle: Battle) -> str:
    """From the catalogue."""
    return NO_PLAYER if unmanned(campaign, battle) else WHY[campaign.on_map.progress(battle).state]
