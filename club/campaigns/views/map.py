"""The map as one viewer may see it (C37). Nothing in it moves when an enemy acts in secret."""

from datetime import datetime

from club.campaigns.model.campaign import Campaign, Faction
from club.campaigns.model.names import Names
from club.campaigns.model.war import Alignment, Offer, Stage
from club.campaigns.text.events import Line, lines
from club.campaigns.text.receipts import ForceReceipt, UnitReceipt, receipt, unit_receipts
from club.campaigns.views.battles import BattleLine, battle_lines
from club.campaigns.views.campaign import PlayerView, players_of
from club.campaigns.views.musters import MusterView, muster_views
from club.campaigns.views.permissions import obeys
from club.campaigns.views.readiness import Readiness, readiness
from club.campaigns.views.secrecy import (
    Viewer,
    faction_viewer,
    known_by,
    known_campaign,
    known_factions,
    known_offers,
    known_part,
    knows,
)
from club.context import Say
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.knowledge import Known
from rules.campaign.orders import Order
from rules.campaign.plans import plans_of
from rules.campaign.rulebook import Rulebook
from rules.photos import Photos
from rules.value import Value, memoised


class MapView(Value):
    id: str
    name: str
    stage: Stage
    week: int
    deadline: datetime
    closed: bool
    ready: bool | None  # This viewer, for the week to close early.
    factions: tuple[Faction, ...]
    players: list[PlayerView]
    viewer: Viewer
    rules: Rulebook
    backdrop: str | None
    alignment: Alignment
    known: Known
    report: list[Line]  # The last turn's events.
    battles: list[BattleLine]
    commands: list[str]  # The forces that obey this viewer.
    ahead: list[Force]  # C5: those in a battle, where its reported result would leave them.
    orders: dict[str, Order]
    receipt: list[ForceReceipt]
    unit_orders: dict[str, UnitReceipt]  # C36: by unit.
    musters: list[MusterView]  # C27: of factions that have no force left.
    offers: list[Offer]
    readiness: Readiness
    homes: dict[str, Hex]
    briefings: dict[str, str]
    briefing_photos: dict[str, Photos]


def map_view(campaign: Campaign, viewer: Viewer, say: Say) -> MapView:
    campaign = known_campaign(campaign, viewer)
    shared = _faction_view(campaign, faction_viewer(viewer), say)
    return shared.but(**_personal_fields(campaign, viewer, say))


def map_json(campaign: Campaign, viewer: Viewer, say: Say) -> bytes:
    """`map_view` as JSON. What a faction shares, which is nearly all, is encoded once."""
    campaign, faction = known_campaign(campaign, viewer), faction_viewer(viewer)
    personal = _personal_fields(campaign, viewer, say)
    own = _faction_view(campaign, faction, say).but(**personal).model_dump_json(include={*personal})
    shared = _faction_json(campaign, faction, say, frozenset(personal))
    return b"%s,%s" % (own.encode()[:-1], shared[1:])


def _personal_fields(campaign: Campaign, viewer: Viewer, say: Say) -> dict[str, object]:
    forces = [force for force in campaign.on_map.position.forces if knows(viewer, force.faction)]
    return {
        "viewer": viewer,
        "ready": campaign.is_ready(viewer.person),
        "battles": battle_lines(campaign, viewer, say),
        "commands": [force.id for force in forces if obeys(campaign, force, viewer)],
        "readiness": readiness(campaign, viewer, say),
    }


@memoised
def _faction_json(campaign: Campaign, viewer: Viewer, say: Say, without: frozenset[str]) -> bytes:
    return _faction_view(campaign, viewer, say).model_dump_json(exclude={*without}).encode()


@memoised
def _faction_view(campaign: Campaign, viewer: Viewer, say: Say) -> MapView:
    """All that is the same for a faction's players. The personal fields are left empty."""
    war = campaign.on_map
    known = known_by(viewer, war.position, war.events, war.rules)
    forces = [force for force in known.forces if knows(viewer, force.faction)]
    plans, names = plans_of(war), Names.of(campaign)
    factions = known_factions(campaign, viewer) if campaign.playing else []
    return MapView(
        id=campaign.id,
        name=campaign.name,
        stage=war.stage,
        week=campaign.week.number,
        deadline=campaign.week.deadline,
        closed=campaign.week.late,
        ready=None,
        factions=campaign.factions,
        players=players_of(campaign),
        viewer=viewer,
        rules=war.rules,
        backdrop=war.backdrop,
        alignment=war.alignment,
        known=known,
        report=lines(known.events, campaign, say),
        battles=[],
        commands=[],
        ahead=[plans.ahead[force.id] for force in forces if force.id in plans.ahead],
        orders={force.id: war.orders[force.id] for force in forces if force.id in war.orders},
        receipt=[receipt(force, plans, names, say) for force in forces],
        unit_orders=unit_receipts(forces, plans, say),
        musters=muster_views(plans, factions, say),
        offers=known_offers(campaign, viewer),
        readiness=Readiness(),
        homes=known_part(viewer, war.homes),
        briefings=known_part(viewer, war.briefings),
        briefing_photos=known_part(viewer, war.briefing_photos),
    )
