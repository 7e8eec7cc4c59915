"""What a column's heading can mean, in Russian or English."""

import re
from enum import Enum, auto
from functools import lru_cache

from rules.rosters.reading.sheet.columns import PRICE, Column, column_of
from rules.rosters.reading.vocabulary import LONGEST_TERM, words_of


class Holds(Enum):
    """What a column holds, beyond a roster's."""

    PLAYER = auto()
    FACTION = auto()
    FORCE = auto()
    HEX = auto()
    LOSSES = auto()
    LOST_POINTS = auto()
    ALIVE = auto()
    POINTS_LEFT = auto()
    STATE = auto()
    PLACE = auto()
    KIND = auto()
    FLAG = auto()


Meaning = Holds | Column
Cells = dict[Meaning, str]

NAME_OF = r"((название|имя|наименование|номер|код|no|n) )?"
HEX = (
    rf"{NAME_OF}(текущ\w+ )?([гх]екс[аы]?|клетк[аи]|сота|коорд(инат[аы]?)?|позиция"
    r"|(место|рас)?положение|дислокация|где( стоит)?|сектор|квадрат)( отряда| на карте| сейчас)?"
    r"|(current )?(hex(es)?|position|pos|coord(inate)?s?|where|at|cell|tile)( id| no| number)?"
)
PLAYER = rf"{NAME_OF}(игрок[аи]?|участник[аи]?)|ник(нейм)?|фио|кто|player( name)?s?|nick(name)?|who"
FACTION = rf"{NAME_OF}(фракци[яи]|сторон[аы])|команда|альянс|factions?( name)?|side|team"
LOSSES = (
    r"потер(и|я|ь|яно)|убит(о|ые|ых)|погиб(ло|шие|ших)|loss(es)?|lost|casualt(y|ies)|dead|killed"
)
# A heading with several meanings takes the first that no other column has.
OF_FORCES: dict[str, tuple[Meaning, ...]] = {
    PLAYER: (Holds.PLAYER,),
    FACTION: (Holds.FACTION,),
    HEX: (Holds.HEX,),
    rf"{NAME_OF}(юнит[аы]?)|состав( отряда)?|боевая единица|units?( name)?": (Column.NAME,),
    rf"{NAME_OF}(сил[аы]?|групп[аы]|группировк[аи]|соединени[ея])|боевая группа|корпус|колонна|стек"
    r"|(task )?forces?( name)?|(battle ?)?group|detachment|formation|stack": (Holds.FORCE,),
    rf"({LOSSES}) (в )?({PRICE}|очках|очк?)|{PRICE} ({LOSSES})": (Holds.LOST_POINTS,),
    rf"(модел\w+ |models )?({LOSSES})( (в )?модел\w+| models| шт| юнита)?": (Holds.LOSSES,),
    r"(осталось|живых|в строю|выжило)( моделей)?|(models )?(alive|left|remaining)": (Holds.ALIVE,),
    r"состояние|статус|state|status": (Holds.STATE,),
    r"войск[оа]|troops": (Holds.FORCE, Column.NAME),
    rf"{NAME_OF}(отряд[аы]?|подразделени[ея])|squads?": (Column.NAME, Holds.FORCE),
    r"название|наименование": (Column.NAME, Holds.FORCE),
    r"имя|name": (Column.NAME, Holds.PLAYER, Holds.FORCE),
    rf"{NAME_OF}арми[яи]|army": (Holds.FORCE, Holds.FACTION),
    r"раса|кодекс|race|codex": (Holds.FACTION,),
    r"владелец|хозяин|командир|командующий|генерал|owner|commander|general": (Holds.PLAYER,),
    r"место|локация|объект|place|location": (Holds.HEX,),
}
OF_PLACES: dict[str, tuple[Meaning, ...]] = {
    HEX: (Holds.HEX,),
    r"(чей )?флаги?|владе(лец|ет)|хозяин|контрол\w+|чей|чье|принадлеж\w+"
    r"|flags?|owner|holder|held by|control\w*( by)?": (Holds.FLAG,),
    r"(тип|вид)( \w+)?|(place )?(kind|type)|что это": (Holds.KIND,),
    r"(доход|содержание|дает|ресурсы?|лимит|ценность|снабжение|прирост)( очков)?|очк?"
    rf"|{PRICE}( содержания| дохода)?|upkeep|income|yields?|value": (Column.POINTS,),
    r"(название|имя|наименование)( места| объекта)?|город|(place )?name|town|city": (Holds.PLACE,),
    r"мест[оа]|объекты?|локаци[яи]|точка|places?|locations?|sites?|objectives?": (
        Holds.PLACE,
        Holds.HEX,
        Holds.KIND,
    ),
    r"местность|ландшафт|рельеф|terrain": (Holds.KIND, Holds.STATE),
    FACTION: (Holds.FLAG,),
    PLAYER: (Holds.FLAG,),
}
OF_A_ROSTER = {
    *(Column.NAME, Column.ROLE, Column.TYPE, Column.MODELS, Column.POINTS, Column.EACH),
    *(Column.TOTAL, Column.NOTES, Column.SPY, Column.TRANSPORT, Column.DIRECT, Column.DEDICATED),
    Column.INDEX,
}
QUALIFIER = re.compile(
    r"^(текущ\w+|current|(player|unit|force)( s)?) "
    r"| (игрока|юнита|отряда|сейчас|на карте|now|name)$"
)


def label_of(text: str) -> Holds | None:
    """What a word such as «Игрок:» says of the name after it."""
    meanings = OF_FORCES.get(_term(text, OF_FORCES) or "", ())
    named = (Holds.PLAYER, Holds.FACTION, Holds.FORCE, Holds.HEX)
    return next((each for each in meanings if isinstance(each, Holds) and each in named), None)


def plain_heading(heading: str) -> str:
    """«Гекс (было)» and «Гекс (стало)» are one heading."""
    whole, bare, *_ = _readings(heading)
    return bare if re.fullmatch(HEX, bare) else whole


def rank_of(heading: str, headings: dict[str, tuple[Meaning, ...]]) -> int:
    term = _term(heading, headings)
    return list(headings).index(term) if term else len(headings)


@lru_cache(maxsize=1_000)
def _readings(heading: str) -> tuple[str, ...]:
    """Whole, then without what only qualifies it: «Стоимость, очк.», «Фракция игрока»."""
    bare = re.sub(r"\(.*\)", "", heading[:LONGEST_TERM])
    whole, bare, first = map(words_of, (heading, bare, re.split(r"[/,]", bare)[0]))
    return whole, bare, first, QUALIFIER.sub("", first)


def _term(heading: str, headings: dict[str, tuple[Meaning, ...]]) -> str | None:
    if len(heading) > LONGEST_TERM:
        return None
    words = _readings(heading)
    return next((term for each in words for term in headings if re.fullmatch(term, each)), None)


def meanings_of(heading: str, headings: dict[str, tuple[Meaning, ...]]) -> tuple[Meaning, ...]:
    if term := _term(heading, headings):
        return headings[term]
    column = next(filter(None, map(column_of, (heading, *_readings(heading)))), None)
    allowed = OF_A_ROSTER if headings is OF_FORCES else {Column.INDEX}
    return (column,) if column and column in allowed else ()
