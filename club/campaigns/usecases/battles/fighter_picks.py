"""Picking who fights unit by unit (C29). The ticks are their maker's own until they are sent."""

from dataclasses import dataclass

from club.campaigns.model.arrangements import engagement
from club.campaigns.usecases.battles import arrangements
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.battle_options import FighterChoice, options
from club.campaigns.views.secrecy import battle_seen
from rules.rosters.unit import total
from rules.value import Value
from store.forms import StoredForm


class FighterTicks(Value):
    by_unit: dict[str, bool] = {}


@dataclass(frozen=True)
class TickedSide:
    choice: FighterChoice
    ticked: list[str]  # Units. Until a pick is made, all of them are.
    points: int | float
    fits: bool


async def read(visit: Visit, id: str) -> list[TickedSide]:
    """The sides that the viewer may pick for."""
    campaign, viewer = await visit.open()
    battle = battle_seen(campaign, viewer, id)
    ticks, sides = await _ticks(visit, id), engagement(campaign, battle).sides

    def ticked(choice: FighterChoice) -> TickedSide:
        ids = [u.id for u in choice.units if ticks.get(u.id, u.picked or not choice.made)]
        side = next(each for each in sides if choice.units[0].id in each.parts)
        units = [unit for unit in side.eligible if unit.id in ids]
        points = total(unit.points for unit in units)
        return TickedSide(choice, ids, points, fits=bool(units) and side.fits(units))

    return [ticked(choice) for choice in options(campaign, battle, viewer).picks]


async def tick(visit: Visit, id: str, unit: str, *, fights: bool) -> None:
    await _stored(visit, id).keep(FighterTicks(by_unit=await _ticks(visit, id) | {unit: fights}))


async def send(visit: Visit, id: str, side: TickedSide) -> None:
    await arrangements.pick(visit, id, side.ticked)
    await _stored(visit, id).forget()


async def _ticks(visit: Visit, id: str) -> dict[str, bool]:
    return (await _stored(visit, id).read() or FighterTicks()).by_unit


def _stored(visit: Visit, id: str) -> StoredForm[FighterTicks]:
    return StoredForm(visit.club.store, visit.actor.id, f"fighters-{visit.id}-{id}", FighterTicks)
