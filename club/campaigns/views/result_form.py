"""A result that is being filled in, read together with its battle as that stands now."""

from dataclasses import dataclass
from hashlib import sha256

from club.campaigns.model.campaign import Campaign
from club.campaigns.views.forecast import ChoiceView, Forecast, forecast
from club.campaigns.views.results import ForceLine, Reported, ResultSheet, SideLine
from club.campaigns.views.secrecy import Viewer, battle_seen
from club.context import Say
from rules.campaign.aftermath import fallbacks
from rules.campaign.filled_result import FilledResult
from rules.campaign.results import Result
from rules.words import Refusal


@dataclass(frozen=True)
class ResultForm:
    battle: str
    sheet: ResultSheet
    filled: FilledResult
    forecast: Forecast | None  # None while it is undecided, or makes no sense.
    problem: Refusal | None  # Why it makes none.
    may_leave: frozenset[str]  # C31: the forces that could declare a retreat, or have.

    @property
    def result(self) -> Result:
        return self.filled.result

    @property
    def forces(self) -> list[ForceLine]:
        """Those that there is something to ask about."""
        forces = self.sheet.forces
        return [each for each in forces if each.units_at_risk or each.id in self.may_leave]

    @property
    def choices(self) -> list[ChoiceView]:
        return self.forecast.choices if self.forecast else []

    @property
    def overtaken_by(self) -> Reported | None:
        """Someone else's report, made since this one was begun."""
        return None if self.filled.stamp == self.sheet.stamp else self.sheet.reported

    @property
    def sendable(self) -> bool:
        """A report may leave a choice for later, and a ruling may not."""
        if self.forecast is None or self.is_bare_copy:
            return False
        return self.forecast.complete or not self.filled.ruling

    @property
    def is_bare_copy(self) -> bool:
        """An amendment that amends nothing yet. To send it would be to confirm the report."""
        return bool(self.filled.stamp) and not (self.filled.touched or self.filled.ruling)

    @property
    def mark(self) -> str:
        """Names all that its summary shows, so that nothing is sent unseen."""
        shown = self.filled.model_dump_json(include={"result", "ruling"}) + self.sheet.stamp
        return sha256(shown.encode()).hexdigest()[:8]

    def has_losses(self, force: ForceLine) -> bool:
        return any(unit.id in self.result.lost for unit in force.units)

    def is_wiped_out(self, force: ForceLine) -> bool:
        return all(self.result.lost.get(unit.id) == unit.at_risk for unit in force.units_at_risk)

    def sharing_win(self, side: SideLine, *, wins: bool) -> FilledResult:
        """To untick the last winner is not to say that it was a draw."""
        sides = (each for each in self.sheet.sides if each.shares)
        won = [s for s in sides if (wins if s == side else s.is_among(self.result.winners))]
        return self.filled.won_by([id for each in won for id in each.factions]).but(
            decided=bool(won)
        )


def result_form(
    campaign: Campaign, viewer: Viewer, id: str, sheet: ResultSheet, filled: FilledResult, say: Say
) -> ResultForm:
    filled = filled.but(result=_fitted(filled.result, sheet))
    foreseen, problem = None, None
    try:
        if filled.decided:
            foreseen = forecast(campaign, viewer, id, filled.result, say, ruling=filled.ruling)
    except Refusal as refusal:
        problem = refusal
    able = (force.id for force in sheet.forces if force.can_leave)
    may_leave = frozenset(f for f in able if _has_way_out(campaign, viewer, id, filled, f))
    return ResultForm(id, sheet, filled, foreseen, problem, may_leave | {*filled.result.withdrawn})


def _has_way_out(
    campaign: Campaign, viewer: Viewer, id: str, filled: FilledResult, force: str
) -> bool:
    war, leaving = campaign.on_map, Result(lost=filled.result.lost, withdrawn=(force,))
    battle = war.whole(battle_seen(campaign, viewer, id))
    try:
        return force in fallbacks(war.position, battle, leaving, war.rules, ruling=filled.ruling)
    except Refusal:
        return False


def _fitted(result: Result, sheet: ResultSheet) -> Result:
    """A correction may have taken away what it names, and with it the means to untick that."""
    forces, factions = {f.id for f in sheet.forces}, {f.faction for f in sheet.forces}
    most = {unit.id: unit.at_risk for force in sheet.forces for unit in force.units_at_risk}
    return result.but(
        winners=tuple(id for id in result.winners if id in factions),
        lost={id: min(models, most[id]) for id, models in result.lost.items() if id in most},
        withdrawn=tuple(id for id in result.withdrawn if id in forces),
        retreats={id: hex for id, hex in result.retreats.items() if id in forces},
    )
