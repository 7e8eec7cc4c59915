"""A result that someone is still filling in, and what each answer does to it."""

from collections.abc import Collection, Mapping
from typing import Self

from rules.campaign.results import Result
from rules.value import Value


class FilledResult(Value):
    result: Result
    stamp: str  # Of the report that stood when it was begun, or "" for none.
    ruling: bool = False
    decided: bool = False  # A draw has to be said too: a blank form says nothing.
    touched: bool = False  # Until it is, there is nothing to come back to.

    def with_result(self, **changes: object) -> Self:
        return self.but(result=Result.model_validate(dict(self.result) | changes), touched=True)

    def won_by(self, factions: Collection[str]) -> Self:
        """None of them is a draw."""
        return self._with_verdict(winners=tuple(sorted(factions)), holder=None).but(decided=True)

    def held_by(self, faction: str | None, *, razed: bool) -> Self:
        """C32: if nobody holds the building, who won has yet to be said."""
        held = self._with_verdict(holder=faction, razed=razed, winners=())
        return held.but(decided=faction is not None)

    def losing(self, models: Mapping[str, int]) -> Self:
        lost = self.result.lost | dict(models)
        return self.with_result(lost={unit: count for unit, count in lost.items() if count})

    def withdrawing(self, force: str, *, leaves: bool) -> Self:
        others = set(self.result.withdrawn) - {force}
        return self._with_verdict(withdrawn=tuple(sorted({*others, force} if leaves else others)))

    def choosing(self, force: str | None, option: str) -> Self:
        """Where a force falls back (C31) or, without one, who stays (C18)."""
        if force:
            return self.with_result(retreats=self.result.retreats | {force: option})
        return self if option == self.result.stays else self.with_result(stays=option, retreats={})

    def _with_verdict(self, **changes: object) -> Self:
        """Who falls back depends on who won and who is left, so those picks are made anew."""
        same = self.result.but(**changes) == self.result
        return self.with_result(**changes, **({} if same else {"retreats": {}, "stays": None}))
