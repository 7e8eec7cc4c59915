"""What a force is told to do: the part of an order that is left without the force's name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.campaign.forces import MOST_EXTRAS
from rules.campaign.hexes import Hex
from rules.campaign.orders import Action
from rules.campaign.typed_orders.terms import Owner, Term
from rules.campaign.typed_orders.tokens import Gap
from rules.campaign.typed_orders.vocabulary import Sense
from rules.movement import Mode

PREPOSITIONS = (Sense.FROM, Sense.TO, Sense.AT, Sense.VIA)
ONWARD = (Sense.ARROW, Sense.THEN)
LINKS = (*PREPOSITIONS, *ONWARD, Sense.AND, Sense.WITH)
AIMED = ("attack", "espionage", Action.TAIL)  # An enemy may be named after these.


class NotAnOrder(Exception):
    """These terms make no order, or might make several."""


def require(condition: object) -> None:
    if not condition:
        raise NotAnOrder


@dataclass(frozen=True)
class TypedDeed:
    start: frozenset[Hex] = frozenset()  # Places may share a name.
    stops: tuple[Hex, ...] = ()
    mode: Mode | None = None
    actions: tuple[str, ...] = ()
    target: str | None = None
    text: str = ""


@dataclass
class _Mention:
    """Of a hex."""

    hexes: frozenset[Hex]
    role: Sense | None  # Its preposition.
    onward: bool  # After an arrow, a dash or “then”.
    bracketed: bool


@dataclass
class _DeedReader:
    owners: Mapping[str, Owner]
    mentions: list[_Mention] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)
    links: list[Sense] = field(default_factory=list)  # Those since the last term of another kind.
    last: Term | None = None
    mode: Mode | None = None
    target: str | None = None
    moves: bool = False
    holds: bool = False
    idle: bool = False
    arrived: bool = False  # C8: the move has ended, and no other comes after it.

    def take(self, term: Term) -> None:
        require(Gap.SEMICOLON not in term.gap or term.sense in (Sense.ACTION, Sense.NO_ACTION))
        if term.sense in LINKS:
            self.links.append(term.sense)
            return
        if term.sense is Sense.HEX:
            self._hex(term)
        elif term.sense is Sense.ACTION:
            self._action(term)
        elif term.sense in (Sense.OWNER, Sense.ENEMY):
            self._enemy(term)
        else:
            self._verb(term)
        then = term.sense in (Sense.MOVE, Sense.MODE) and Sense.THEN in self.links
        self.last, self.links = term, [Sense.THEN] if then else []

    def _verb(self, term: Term) -> None:
        require(term.sense is Sense.MODE or not self._prepositions)
        if term.sense is Sense.NO_ACTION:
            self.idle = True
        elif term.sense is Sense.HOLD:
            self._hold()
        elif term.sense is Sense.MODE:
            mode = Mode(*term.ids)
            require(self.mode in (None, mode))
            self.mode = mode
            if mode in (Mode.MARCH, Mode.LEAP):
                self._set_off()
        else:
            require(term.sense is Sense.MOVE and not self.actions)
            self._set_off()

    @property
    def _prepositions(self) -> list[Sense]:
        return [link for link in self.links if link in (*PREPOSITIONS, Sense.WITH)]

    @property
    def _has_end(self) -> bool:
        ends = [each for each in self.mentions if each.role not in (Sense.FROM, Sense.VIA)]
        return len(ends) > 1 or any(each.role or each.onward for each in ends)

    def _hold(self) -> None:
        """«В 0307 и стоят» is a move, but «в 0307 стоят» says where the force is."""
        if self._has_end and (self.moves or self.links or len(self.mentions) > 1):
            self.arrived = True
        else:
            self.holds = True

    def _set_off(self) -> None:
        require(not self.holds)
        self.moves = True

    def _action(self, term: Term) -> None:
        # «На поиск» is an action, but «к разведке» may be a way to another force.
        allowed = () if term.ambiguous else (Sense.TO, Sense.WITH)
        require(all(each in allowed for each in self._prepositions))
        self.actions += term.ids
        self.arrived = self._has_end

    def _enemy(self, term: Term) -> None:
        require(self.actions and self.actions[-1] in AIMED)
        if term.sense is Sense.OWNER:
            factions = {self.owners[id].faction for id in term.ids} - {None}
            require(len(factions) == 1 and self.target is None)
            self.target = factions.pop()

    def _hex(self, term: Term) -> None:
        roles = self._prepositions
        require(len(roles) <= 1 and Sense.WITH not in roles)
        role, onward = next(iter(roles), None), bool(set(self.links) & set(ONWARD))
        after_hex = self.last is not None and self.last.sense is Sense.HEX
        if after_hex and not self.links and self._explains(term):
            return
        if self.arrived and role not in (Sense.FROM, Sense.VIA):
            require(not onward)
            self._narrow(next(m for m in reversed(self.mentions) if m.role is not Sense.VIA), term)
            return
        require(not (self.actions and onward) or (after_hex and Sense.THEN not in self.links))
        if role is Sense.AT:
            role = Sense.TO if self.moves or self.actions else Sense.FROM
        if after_hex and not (role or onward) and self.mentions[-1].role is Sense.VIA:
            role = Sense.VIA
        require(Sense.AND not in self.links or onward or role is Sense.VIA or not after_hex)
        if Sense.ARROW in self.links:
            self._set_off()
        if self._leaves_first_hex():
            self.mentions[0].role = Sense.FROM
        onward |= after_hex and Gap.DASH in term.gap and role is None
        self.mentions.append(_Mention(term.ids, role, onward, Gap.BRACKET in term.gap))
        self.arrived |= bool(self.actions) and role is Sense.TO

    def _explains(self, term: Term) -> bool:
        """«Горелово (0308)» names one hex twice, and the two must agree."""
        assert self.last
        before = self.mentions[-1]
        beside = not term.gap and (term.named or self.last.named)
        agrees = Gap.DASH not in term.gap and before.hexes & term.ids
        if explains := bool(Gap.BRACKET in term.gap or beside or agrees):
            self._narrow(before, term)
        return explains

    def _narrow(self, mention: _Mention, term: Term) -> None:
        mention.hexes &= term.ids
        require(mention.hexes)

    def _leaves_first_hex(self) -> bool:
        """«В 0308, идут в 0307»."""
        verb = self.last is not None and self.last.sense in (Sense.MOVE, Sense.MODE)
        located = len(self.mentions) == 1 and self.mentions[0].role is Sense.TO
        return verb and located and not self.mentions[0].onward and Sense.THEN not in self.links

    def deed(self) -> TypedDeed:
        require(not self.links and not (self.idle and self.actions))
        require(len(self.actions) <= 1 + MOST_EXTRAS)
        start, way = self._start_and_way()
        stops = _stops(way)
        stays = self.holds or self.actions or self.idle or self.mode is Mode.PREPARE
        require(stops or (stays and not self.moves))
        target = self.target if Action.TAIL in self.actions else None
        return TypedDeed(start, stops, self.mode, tuple(self.actions), target)

    def _start_and_way(self) -> tuple[frozenset[Hex], list[_Mention]]:
        starts = [each for each in self.mentions if each.role is Sense.FROM]
        way = [each for each in self.mentions if each.role is not Sense.FROM]
        if way and not starts:
            first = way[0]
            bare = first.role is None and not first.onward
            leads_on = any(each.role is not Sense.VIA for each in way[1:])
            stays = self.holds and not self.moves and len(way) == 1
            if stays or (bare and (leads_on or (first.bracketed and not self.moves))):
                starts.append(way.pop(0))
        require(len(starts) <= 1 and not (way and self.holds))
        return starts[0].hexes if starts else frozenset(), way


def _stops(way: Sequence[_Mention]) -> tuple[Hex, ...]:
    require(all(len(each.hexes) == 1 for each in way))
    stops: list[_Mention] = []
    end = None  # «В 0306 через 0307» names the end first.
    for each in way:
        before = stops[-1] if stops and stops[-1].role is not Sense.VIA else None
        if each.role is Sense.VIA and before and not (each.onward or end):
            end = stops.pop()
        elif each.role is not Sense.VIA:
            listed = before is not None and each.role is None and before.role is None
            require(not end and (before is None or each.onward or listed))
        stops.append(each)
    stops += [end] if end else []
    require(not stops or stops[-1].role is not Sense.VIA)
    return tuple(hex for each in stops for hex in each.hexes)


def read_deed(terms: Sequence[Term], owners: Mapping[str, Owner]) -> TypedDeed:
    reader = _DeedReader(owners)
    for term in terms:
        reader.take(term)
    return reader.deed()
