"""A battle's brief, for a screen and for print."""

from club.campaigns.model.briefs import PARTS, BriefSide, Ruling
from club.campaigns.model.campaign import Campaign
from club.campaigns.text.briefs import brief_of
from club.campaigns.views.battle_options import BattleOptions, options
from club.campaigns.views.secrecy import Viewer, battle_seen
from club.context import Say
from rules.campaign.brief import Part
from rules.campaign.hexes import Hex
from rules.value import Value


class BriefSideView(BriefSide):
    stance: str


class BriefView(Value):
    id: str
    at: Hex
    hexes: tuple[Hex, ...]
    title: str
    sides: list[BriefSideView]
    marks: dict[Part, str]
    rules: list[Ruling]
    photos: tuple[str, ...]  # Of its missions.
    arrivals: dict[int, int]  # C30: by game turn, the face that brings a reserve in.
    options: BattleOptions


def brief_view(campaign: Campaign, viewer: Viewer, id: str, say: Say) -> BriefView:
    battle = battle_seen(campaign, viewer, id)
    told = brief_of(campaign, battle, viewer.person)
    return BriefView(
        id=battle.id,
        at=battle.at,
        hexes=told.hexes,
        title=told.title(say),
        sides=[BriefSideView(**dict(side), stance=told.stance(side, say)) for side in told.sides],
        marks={part: say(words) for part, words in PARTS.items()},
        rules=told.rulings(say),
        photos=told.photos,
        arrivals=campaign.on_map.rules.checks.arrivals(0),
        options=options(campaign, battle, viewer),
    )
