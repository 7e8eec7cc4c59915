"""A special mission that the master has put on a hex, and its garrison (C39)."""

from typing import Annotated

from pydantic import Field, StringConstraints

from rules.campaign.forces import Force, Id
from rules.movement import Movement
from rules.names import Name
from rules.photos import Photos
from rules.value import Value

GARRISON = "garrison"  # In a battle it stands where a faction's id would.
LONGEST_MISSION = 2_000
MOST_MISSIONS = 30
MOST_POINTS = 100_000
MOST_UNITS = 100

MissionText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_MISSION)]


class MissionLimits(Value):
    """For each side but the garrison."""

    points: int | None = Field(default=None, ge=1, le=MOST_POINTS)  # None is the usual (C29).
    units: int | None = Field(default=None, ge=1, le=MOST_UNITS)
    barred: tuple[Movement, ...] = Field(default=(), max_length=len(Movement))  # C34

    def admit(self, force: Force) -> bool:
        """Whether any of its units may take part."""
        return force.faction == GARRISON or any(u.type not in self.barred for u in force.units)


class MissionTerms(Value):
    """What all who know of a mission may read."""

    name: Name
    hidden: bool = False
    text: MissionText = ""
    photos: Photos = ()
    limits: MissionLimits = MissionLimits()
    reward: Name = ""  # The winner holds it as a find (C21).


class MissionSecrets(Value):
    attackers: MissionText = ""  # For a faction that has no text of its own.
    garrison: MissionText = ""
    factions: dict[Id, MissionText] = {}
    attackers_photos: Photos = ()
    garrison_photos: Photos = ()
    faction_photos: dict[Id, Photos] = {}

    def of(self, faction: str) -> str:
        return self.garrison if faction == GARRISON else self.factions.get(faction, self.attackers)

    def photos_of(self, faction: str) -> tuple[str, ...]:
        """Those of the text that it reads, and any that are for it alone."""
        if faction == GARRISON:
            return self.garrison_photos
        common = () if faction in self.factions else self.attackers_photos
        return (*common, *self.faction_photos.get(faction, ()))


class SpecialMission(MissionTerms):
    secrets: MissionSecrets = MissionSecrets()
    garrison: Force | None = None  # It is never among the position's forces, so nothing moves it.
    entered_by: tuple[str, ...] = ()  # Factions.

    @property
    def every_photo(self) -> tuple[str, ...]:
        secrets = self.secrets
        apart = (id for ids in secrets.faction_photos.values() for id in ids)
        return (*self.photos, *secrets.attackers_photos, *secrets.garrison_photos, *apart)

    def is_known_to(self, side: tuple[str, ...]) -> bool:
        return not self.hidden or not set(side).isdisjoint(self.entered_by)


class KnownMission(MissionTerms):
    """As with any enemy, what is in the garrison is learnt in battle (C37)."""

    garrison: str | None  # Its name.

    @classmethod
    def of(cls, mission: SpecialMission) -> "KnownMission":
        terms = {field: getattr(mission, field) for field in MissionTerms.model_fields}
        return cls(**terms, garrison=mission.garrison.title if mission.garrison else None)
