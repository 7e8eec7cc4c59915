"""All that a battle's sides may know of it. It is put into words when its reader is known."""

from club.campaigns.model.names import Names
from club.context import Say
from rules.campaign.brief import Part
from rules.campaign.brief_clauses import Clause
from rules.campaign.hexes import Hex
from rules.photos import PhotoId
from rules.value import Value, Versioned
from rules.words import N_

TITLES = {False: N_("The battle in {hex}"), True: N_("The assassination in {hex}")}
PARTS = {
    Part.REINFORCES: N_("reinforcement"),
    Part.SPIES: N_("spy, outside the limit"),
    Part.STAYS_OUT: N_("did not get in"),
    Part.BARRED: N_("kept out by the mission"),
}


class BriefUnit(Value):
    name: str
    points: int | float
    models: int
    alive: int
    part: Part


class BriefForce(Value):
    name: str
    at: Hex
    players: tuple[str, ...]
    points: int | float
    units: tuple[BriefUnit, ...]


class BriefSide(Value):
    name: str
    factions: tuple[str, ...]
    defends: tuple[Hex, ...]
    points: int | float  # C29: those that count against the limit.
    limit: int
    army: bool
    reserves: int  # C30: how many of its units start in reserve.
    forces: tuple[BriefForce, ...]


class Ruling(Value):
    """A clause in words."""

    rule: str
    title: str
    about: str
    text: str


class Brief(Versioned):
    """It names no force or unit by id, so a notice may carry it."""

    format = 2

    id: str
    hexes: tuple[Hex, ...]  # Its own, then that of the battle that it is joined to.
    names: Names
    sides: tuple[BriefSide, ...]
    missions: tuple[str, ...]  # C34
    clauses: tuple[Clause, ...]
    assassination: bool = False  # C26
    secrets: tuple[str, ...] = ()  # C39: for its reader's side alone.
    photos: tuple[PhotoId, ...] = ()  # Of the missions and of those secrets.

    def title(self, say: Say) -> str:
        places = " + ".join(self.names.hex(hex, say) for hex in self.hexes)
        return say(TITLES[self.assassination], hex=places)

    def stance(self, side: BriefSide, say: Say) -> str:
        if side.defends and len(self.hexes) > 1:
            return say(N_("defence of {hex}"), hex=", ".join(side.defends))
        return say(N_("defence") if side.defends else N_("attack"))

    def mark(self, unit: BriefUnit, say: Say) -> str:
        return say(PARTS[unit.part]) if unit.part in PARTS else ""

    def rulings(self, say: Say) -> list[Ruling]:
        mission = say(N_("The master’s mission"))
        told = [Ruling(rule="C34", title=mission, about="", text=text) for text in self.missions]
        secret = say(N_("For your side only"))
        told += [Ruling(rule="C39", title=secret, about="", text=text) for text in self.secrets]
        for clause in self.clauses:
            text = " ".join(say(phrase.message, **phrase.facts) for phrase in clause.said)
            title = say(clause.title)
            told.append(Ruling(rule=clause.rule, title=title, about=clause.about, text=text))
        return told


class PrintedBrief(Value):
    campaign: str
    dossier: Brief
