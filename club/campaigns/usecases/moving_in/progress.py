"""A sheet on its way into a campaign. A preview and the commit go through the same steps."""

from dataclasses import dataclass, field
from typing import TypeVar

from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.last_spreadsheet import LastSpreadsheet
from club.campaigns.usecases.moving_in.pending import PendingSpreadsheet
from club.campaigns.views.secrecy import Viewer
from club.context import Say
from rules.campaign.events import Phrase
from rules.campaign.forces import Force
from rules.campaign.hexes import Hex
from rules.campaign.moving_in.spreadsheet import Notes, Spreadsheet

K = TypeVar("K")


@dataclass
class MovingIn:
    step: Step
    viewer: Viewer
    pending: PendingSpreadsheet
    sheet: Spreadsheet
    last: LastSpreadsheet
    say: Say  # In the campaign's language.
    people: dict[str, int] = field(default_factory=dict)  # By the name in the sheet.
    forces: list[Force] = field(default_factory=list)
    hexes: set[Hex] = field(default_factory=set)  # Those that the sheet describes.
    notes: Notes = field(default_factory=lambda: Notes("forces"))
    effects: list[Phrase] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)
    kept_earlier: bool | None = None  # None if the last sheet had nothing that this one lacks.

    @property
    def campaign(self) -> Campaign:
        return self.step.campaign

    def to(self, campaign: Campaign) -> None:
        self.step = self.step.to(campaign)

    def tell(self, message: str, /, **facts: int | float | str) -> None:
        self.effects.append(Phrase(message=message, facts=facts))

    def warn(self, message: str, /, **facts: int | float | str) -> None:
        self.warnings.append(Phrase(message=message, facts=facts))

    def dropped(self, earlier: set[K], named: set[K]) -> set[K]:
        """Of the last sheet's. One that shares nothing with it is taken for a further part."""
        if not (named and earlier - named) or self.pending.is_list or not self.viewer.all_seeing:
            return set()
        keep = self.pending.choices.keep_earlier
        keep = earlier.isdisjoint(named) if keep is None else keep
        self.kept_earlier = keep and self.kept_earlier is not False
        return set() if keep else earlier - named
