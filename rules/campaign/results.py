"""«Итоги субботы»: how a battle ended, as its players report it."""

from typing import Annotated

from pydantic import Field

from rules.campaign.forces import Id
from rules.campaign.hexes import Hex
from rules.photos import Photos
from rules.rosters.unit import MOST_MODELS
from rules.value import Value

LONGEST_NOTES = 2_000


class Result(Value):
    winners: tuple[Id, ...] = ()  # Factions. None of them is a draw.
    holder: Id | None = None  # C32: the faction that holds the building, and so wins.
    razed: bool = False  # C32: the building was destroyed, so the usual victory rules apply.
    lost: dict[Id, Annotated[int, Field(ge=0, le=MOST_MODELS)]] = {}  # By unit: models lost here.
    withdrawn: tuple[Id, ...] = ()  # C31: forces that declared a retreat and left the table.
    retreats: dict[Id, Hex] = {}  # C31: by force, its owner's pick where no direction is set.
    stays: Id | None = None  # C18: of several winners, the faction that keeps the hex.
    notes: str = Field(default="", max_length=LONGEST_NOTES)
    # Left out when there are none, as a report's stamp is made from this.
    photos: Photos = Field(default=(), exclude_if=lambda photos: not photos)

    def noting(self, more: str) -> "Result":
        """With one more line of notes. It refuses notes that would be too long."""
        return Result.model_validate(dict(self) | {"notes": f"{self.notes}\n{more}".strip()})

    def needing_consent(self) -> "Result":
        """Neither the notes and photos (C5) nor an owner's retreat (C31) does."""
        return self.but(
            winners=tuple(sorted(set(self.winners))),
            withdrawn=tuple(sorted(set(self.withdrawn))),
            lost={unit: models for unit, models in sorted(self.lost.items()) if models},
            retreats={},
            notes="",
            photos=(),
        )
