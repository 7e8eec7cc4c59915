"""The campaign so far, as one viewer knew it (C37). Turns that were rolled back are gone."""

from collections.abc import Sequence

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.names import Names
from club.campaigns.model.tallies import Holding, holdings, ranks
from club.campaigns.model.war import PlayedTurn
from club.campaigns.model.week import Post
from club.campaigns.text import reports
from club.campaigns.text.events import Line, line
from club.campaigns.text.receipts import ForceReceipt, receipt
from club.campaigns.views.secrecy import Viewer, known_by, known_factions, known_part, knows
from club.context import Say
from rules.campaign.events import Event, Kind
from rules.campaign.forces import Force
from rules.campaign.game_state import GameState
from rules.campaign.knowledge import Known
from rules.campaign.orders import Order
from rules.campaign.plans import Plans
from rules.value import Value
from rules.words import Refusal


class Moment(Value):
    turn: int | None  # The turn that had ended, with its battles settled. None is the start.
    holdings: dict[str, Holding]


class StoryStanding(Holding):
    faction: str
    rank: int  # Equals share one.


class StoryView(Value):
    turns: list[int]
    moments: list[Moment]
    standings: list[StoryStanding]


class ChapterView(Value):
    turn: int
    known: Known  # As the turn left the map.
    orders: dict[str, list[ForceReceipt]]  # By faction.
    report: list[Line]
    rewritten: dict[str, str]  # By faction: the report that the master sent in its place.
    sequel: list[Line]  # The results and corrections that came before the next turn.
    news: list[Post]


class PastPlans(Plans):
    """A published turn's orders, judged as they were then. Nothing later reaches them."""

    def __init__(self, turn: PlayedTurn) -> None:
        orders = {order.force: order for order in turn.orders}
        for_units = {order.unit: order for order in turn.unit_orders}
        super().__init__(
            GameState(position=turn.before, rules=turn.rules, orders=orders, unit_orders=for_units)
        )
        refusals = (e for e in turn.events if e.kind is Kind.REFUSED and e.rule == "C12")
        self._refused = {event.force: event.why for event in refusals}

    def objection(self, order: Order, force: Force) -> Refusal | None:
        why = self._refused.get(force.id)
        return Refusal("refused", why.message, **why.facts) if why else None


def story_view(
    campaign: Campaign, viewer: Viewer, before_turns: list[dict[str, Holding]]
) -> StoryView:
    numbers = sorted(campaign.on_map.played)
    counts = [*before_turns, holdings(campaign.on_map.position)]
    moments = [
        Moment(turn=turn, holdings=_seen(count, campaign, viewer))
        for turn, count in zip([None, *numbers], counts, strict=True)
    ]
    return StoryView(turns=numbers, moments=moments, standings=_standings(moments[-1].holdings))


def chapter_view(
    campaign: Campaign,
    viewer: Viewer,
    turn: PlayedTurn,
    sequel: Sequence[Event],
    news: list[Post],
    say: Say,
) -> ChapterView:
    known = known_by(viewer, turn.after, turn.events, turn.rules)
    sequel = known_by(viewer, turn.after, sequel, turn.rules).events
    names = Names.of(campaign).but(places=turn.after.board.places)
    names = names.with_garrisons(turn.after, [*known.events, *sequel])
    then = PastPlans(turn)
    rewritten = reports.own_reports(turn, campaign, say)
    return ChapterView(
        turn=turn.before.turn,
        known=known,
        orders={
            id: [receipt(f, then, names, say) for f in turn.before.forces if f.faction == id]
            for id in known_factions(campaign, viewer)
        },
        report=[line(event, names, say) for event in known.events],
        rewritten={id: text for id, text in known_part(viewer, rewritten).items() if text},
        sequel=[line(event, names, say) for event in sequel],
        news=news,
    )


def _seen(count: dict[str, Holding], campaign: Campaign, viewer: Viewer) -> dict[str, Holding]:
    """Every faction is listed, as being left out would betray that one has no forces."""
    held = {faction.id: count.get(faction.id, Holding()) for faction in campaign.factions}
    return {id: each if knows(viewer, id) else each.but(fielded=None) for id, each in held.items()}


def _standings(held: dict[str, Holding]) -> list[StoryStanding]:
    return [
        StoryStanding(**dict(held[id]), faction=id, rank=rank) for id, rank in ranks(held).items()
    ]
