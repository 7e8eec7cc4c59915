"""A battle as a row of a list, for those who may see it (C37)."""

from datetime import datetime
from hashlib import sha256

from club.campaigns.model.battles import factions_in, unmanned
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.dates import fixture_of, zone_of
from club.campaigns.text.briefs import brief_of, title_of
from club.campaigns.views.battle_options import BattleOptions, options
from club.campaigns.views.permissions import judges, owes_result, speaks_for
from club.campaigns.views.secrecy import Viewer, sees
from club.context import Say
from rules.campaign.claims import State, mark
from rules.campaign.hexes import Hex
from rules.campaign.position import Battle
from rules.value import Value
from rules.words import N_


class BattleLine(Value):
    id: str
    at: Hex
    title: str
    factions: list[str]
    mine: bool  # The viewer commands a force in it.
    state: State  # Of its result.
    mark: str  # Changes whenever its report or an answer to it does.
    owed: bool  # Its result waits for the viewer.
    asks: str  # What the viewer has yet to arrange, or how its result stands.
    revision: str  # It changes when the brief does, for this viewer.
    date: datetime | None
    proposed: datetime | None
    zone: str  # The viewer's, for those two.
    match: bool  # A Mech Battalion match decides it.


def battle_lines(campaign: Campaign, viewer: Viewer, say: Say) -> list[BattleLine]:
    seen = (b for b in campaign.on_map.position.battles if sees(campaign, b, viewer))
    return [_line(campaign, battle, viewer, say) for battle in seen]


def _line(campaign: Campaign, battle: Battle, viewer: Viewer, say: Say) -> BattleLine:
    open_to, fixture = options(campaign, battle, viewer), fixture_of(campaign, battle)
    brief = brief_of(campaign, battle, viewer.person).model_dump_json() + open_to.model_dump_json()
    owed = owes_result(campaign, battle, viewer)
    return BattleLine(
        id=battle.id,
        at=battle.at,
        title=title_of(campaign, battle, say),
        factions=factions_in(campaign, battle),
        mine=bool(speaks_for(campaign, battle, viewer)),
        state=campaign.on_map.progress(battle).state,
        mark=mark(campaign.on_map.claims.get(battle.id)),
        owed=owed,
        asks=_asks(campaign, battle, viewer, open_to, say, owed=owed),
        revision=sha256(brief.encode()).hexdigest()[:12],
        date=fixture.date,
        proposed=fixture.proposal.at if fixture.proposal else None,
        zone=zone_of(campaign, viewer.person),
        match=fixture.skirmish is not None,
    )


def _asks(
    campaign: Campaign,
    battle: Battle,
    viewer: Viewer,
    open_to: BattleOptions,
    say: Say,
    *,
    owed: bool,
) -> str:
    state = campaign.on_map.progress(battle).state
    stuck = state == "stuck" or (not owed and unmanned(campaign, battle))
    if (stuck or state == "disputed") and judges(campaign, battle, viewer):
        return say(N_("It waits for your ruling"))
    if stuck:
        return say(N_("It waits for the judge"))
    if state == "disputed":
        return say(N_("The result is in dispute"))
    if state not in ("unreported", "outdated"):
        return say(N_("The result waits for you") if owed else N_("The result is reported"))
    if any(joint.state == "asked" for joint in open_to.joints):
        return say(N_("A joint battle is proposed"))
    if any(pick.own and not pick.made for pick in open_to.picks):
        return say(N_("Pick who fights"))
    return say(N_("Report the result")) if owed else ""
