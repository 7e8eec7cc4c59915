"""Roles, movement types and numbers, as players and their apps write them in either language."""

import re
from typing import TypeVar
from unicodedata import normalize

from rules.movement import Movement
from rules.rosters.unit import Role, SpecialRole, total

R = TypeVar("R", Role, SpecialRole)

LONGEST_TERM = 120
SMALLEST_ARMY = 200  # A smaller price that equals the sum of the others does so by chance.

SPECIAL_ROLES = {
    SpecialRole.LORD_OF_WAR: r"lords? of war|low|(лорд|повелител|владык)[ыьиа]? войны",
    SpecialRole.FORTIFICATION: r"fortifications?|укреплени[ея]|фортификаци[яи]",
}
ROLES = {
    Role.HQ: r"hqs?|h q|headquarters?|(epic )?hero(es)?|characters?|(high |supreme )?command(ers?)?"
    r"|leaders?|штаб(ы|ные)?|хк|хку|хq|ашку|ашкью|(эпические )?геро[йи]|персонаж[аи]?"
    r"|командир(ы)?|командование|charaktere?|personnages?|personajes?|personaggi",
    Role.TROOPS: r"troops?|battle ?line|core|(основные |линейные )?войска|тр[уо]п(с|сы|са|ы)"
    r"|основа|основные|линейные|боевая линия|бат?тл ?лайн"
    r"|linientruppen|ligne|línea de batalla",
    Role.ELITES: r"elites?|элит(а|ы|ка|ки|ные)( войска)?",
    Role.FAST_ATTACK: r"fast( ?attacks?)?|fa|фа|фаст(ы|а|уха)?( ?ат+ак[аи]?)?|быстрые"
    r"|(быстрая|стремительная) атака|быстрое реагирование",
    Role.HEAVY_SUPPORT: r"heavy( ?supports?)?|hs|хс|х[еэ]ви(ки|к)?( ?сап+орт)?|тяжи|тяжелые"
    r"|((тяж|тяжелая|огневая) )?поддержка",
    Role.OTHER: r"others?( datasheets)?|(dedicated )?transports?|fl[yi]ers?"
    r"|primarchs?|allied units|no force org( slot)?"
    r"|проч(ее|ие)|друг(ое|ие)|остальн(ое|ые)|((приданн|выделенн|приписанн)ы[йе] )?транспорты?"
    rf"|авиация|примархи?|{'|'.join(SPECIAL_ROLES.values())}",
}

# A type is told by the first of these that is found in it, so the narrower come first.
SKIMMER = r"(skimmers?|ским+ер\w*|антиграв\w*)"
FAST = r"(fast|быстр\w+|скоростн\w+|фаст)"
MOVEMENTS = {
    Movement.FMC: r"fmc|фмс|фмк|flying (monst|gargant)\w+|лета\w+ (монстр|чудовищ|мк|мс)\w*",
    Movement.HOVER: r"hover\w*|ховер\w*|зависа\w+|парени\w+|парящ\w+",
    Movement.FLYER: r"fl[yi]ers?|aircraft|фла[ейя]+р\w*|самолет\w*|авиаци\w+|летун\w*"
    r"|летательн\w+|летающая техника",
    Movement.JETBIKE: r"jet ?bikes?|(джет|грави?) ?(байк|цикл)\w*|реактивн\w+ (байк|мотоцикл)\w*",
    Movement.FAST_SKIMMER: rf"{FAST} (\w+ )*{SKIMMER}|{SKIMMER} (\w+ )*{FAST}",
    Movement.SKIMMER: SKIMMER,
    Movement.BIKE: r"bike(r?s)?|biker|байк\w*|мото(цикл\w*)?",
    Movement.JUMP: r"jump|jet ?packs?|прыж\w+|прыгун\w*|джамп\w*|джет ?пак\w*|реактивн\w+",
    Movement.VEHICLE: r"vehicles?|walkers?|tanks?|chariots?|техника|машин[аы]|танки?"
    r"|шагоход\w*|шагател\w+|колесниц\w+",
    Movement.INFANTRY: r"infant\w{1,3}|пехот\w+|пеш\w{2}",
    Movement.OTHER: r"other|beasts?|cavalry|artil+ery|monst(ers?|e?rous)|gargantuan|mc|swarms?"
    r"|проч\w{2}|друг\w{2}|иной|звер\w+|кавалери\w+|артиллери\w+|монстр\w*|чудовищ\w*",
}

# A total is stated with one of the first words, and any of the second.
TOTAL = re.compile(
    r"totale?|sum|overall|altogether|gesamt\w*|summe|σ|итог\w*|всего|сумм(а|е|у|арн\w+)|вместе"
    r"|получ(илось|ается)|выходит|вышло|потрачено|spent"
)
AROUND_TOTAL = re.compile(
    r"grand|army|roster|list|points?|pts|cost|price|value|the|in|for|all|is|of|общ\w+|полная|вс[её]"
    r"|в|по|за|арми[яию]|ростер\w*|лист[ау]?|списку|очк\w+|стоимость|цена|ровно|игр[аы]"
)

NUMBER = re.compile(
    r"(?P<whole>[-+]?(?:[1-9]\.\d{3}|[1-9]\d{0,2}(?:[ ,'’]\d{3})+|\d{1,12}))"
    r"(?:[.,](?P<part>\d{1,2}0*))?"
    r" ?(?:pts?|points?|p|очк(?:о|а|ов|и)?|оч|о|птс|пт|по[ий]нт\w*)?\.?"
)


def words_of(text: str) -> str:
    """Only the words, so that case, punctuation and spacing do not matter."""
    plain = normalize("NFKC", text).casefold().replace("ё", "е")
    return " ".join(re.findall(r"[^\W_]+", plain))


def role_of(text: str) -> Role | None:
    """The whole text must be the role: "Heavy Weapons Squad" is none."""
    return _role_among(ROLES, text)


def special_role_of(text: str) -> SpecialRole | None:
    """Where it finds one, `role_of` gives `Role.OTHER`."""
    return _role_among(SPECIAL_ROLES, text)


def _role_among(terms: dict[R, str], text: str) -> R | None:
    words = re.sub(r"(?<!allied) (units?|choices?|отряды|юниты)$", "", words_of(text))
    return next((role for role, term in terms.items() if re.fullmatch(term, words)), None)


def movement_of(text: str) -> Movement | None:
    """For text that is known to be a type. It finds one in a name such as "Tank Commander" too."""
    if len(text) > LONGEST_TERM:
        return None
    words = words_of(text)
    return next(
        (way for way, term in MOVEMENTS.items() if re.search(rf"\b({term})\b", words)), None
    )


def number_of(text: str) -> int | float | None:
    """No list is priced in thousandths, so "1.405" is a whole number. "95.000" is unclear: None."""
    found = NUMBER.fullmatch(" ".join(text.casefold().replace("−", "-").split()))
    if not found or len(text) > LONGEST_TERM or len(found["part"] or "") == 3:
        return None
    whole = re.sub(r"[ ,.'’]", "", found["whole"])
    return total([float(f"{whole}.{found['part'] or 0}")])
