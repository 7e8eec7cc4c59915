"""The words of an order, in Russian and English. Any other word leaves its line unread.

Forms are spelt out, because a stem would also match what is no order: «стояли», «шли бы».
"""

import re
from collections.abc import Iterator
from enum import Enum, auto

from rules.campaign.typed_orders.tokens import ARROW
from rules.movement import Mode


class Sense(Enum):
    """What a word or a name does in an order."""

    FORCE = auto()
    OWNER = auto()  # A player or a faction.
    HEX = auto()
    ALL = auto()
    REST = auto()
    MOVE = auto()
    HOLD = auto()
    MODE = auto()
    ACTION = auto()
    NO_ACTION = auto()
    ENEMY = auto()
    FROM = auto()
    TO = auto()
    AT = auto()
    VIA = auto()
    WITH = auto()  # It leads to an action or an enemy, never to a hex.
    ARROW = auto()
    THEN = auto()
    AND = auto()
    FILLER = auto()
    COURTESY = auto()
    UNCLEAR = auto()  # Known words that together give no order.


A = "(ю|ет|ем|ют|ть|й|йте)"  # дела-ю
SYA = "(юсь|ется|емся|ются|ться|йся|йтесь)"  # двига-юсь
IT = "(ит|им|ят|ить|ите)"  # ход-ит
UET = "(ую|ует|уем|уют|овать|уй|уйте)"  # атак-ую
NOUN = "(|а|у|ом|е)"  # поиск-ом
KA = "(а|и|у|ой|е)"  # атак-ой
IE = "(е|я|ю|ем)"  # движени-ем
S = "(|s)"
POSITION = "(позицию|позиции|оборону)"
FINDS = "(артефакт|артефакты|артефакта|артефактов|данные|данных)"
TROOPS = "(войск|войска|войсками|подкрепление|подкрепления|подкреплений)"

PHRASES = {
    Sense.ALL: "вс(е|ем|еми), вся армия, all, everyone, everybody",
    Sense.REST: """(|все |всем )(остальные|остальным|прочие|прочим), (|all )(|the )(rest|others),
        (everyone|everybody) else, (|all )(other|remaining) forces""",
    Sense.MOVE: f"""(по|пере|за|подо)(йду|йдет|йдем|йдут|йти), ид(у|ет|ем|ут|ти|и|ите),
        (|по)ед(у|ет|ем|ут), ехать, ле(чу|тит|тим|тят|теть), (|вы|пере|про)двига{SYA},
        (|вы|пере)двига{A}, (|вы|пере)двинуть(|ся), движ(усь|ется|емся|утся), (|пере)движени{IE},
        выдвижение, (перемещ|направл|отправл|возвращ)(а|я){SYA}, (перемещ|направл|отправл)(а|я){A},
        перемести(ть|ться), отправ(ить|иться|ь|ьте), перемещени{IE}, вернуться,
        занима{A} (позицию|позиции),
        (|пере|от|вы|за|в|у|под)ход{IT}, (|пере|от|вы|за|в|у|под)хожу, (|пере|от)ход, отойти,
        (на|от|вы)ступа{A}, отступ(ить|ление), след{UET}, занима{A}, занять, вед(у|ем),
        move{S}, moving, movement, go, goes, going, (advance|head|walk|drive|proceed|send){S},
        (advanc|head)ing, fly, flies, (retreat|return|withdraw){S}, fall{S} back""",
    Sense.HOLD: f"""сто(ю|ит|им|ят|ять|й|йте), оста(юсь|ется|емся|ются|ться|ваться|нется|нутся),
        си(жу|дит|дим|дят|деть), не (двигаюсь|двигается|двигаемся|двигаются),
        жд(у|ет|ем|ут|ать), ожида{A}, держ(у|ит|им|ат|ать|ите)(| {POSITION}),
        удержива{A}(| {POSITION}), обороня{A}, обороня{SYA}, охраня{A}, оборона, в обороне,
        на (|своем |своих |своей )(месте|местах|позиции|позициях), занима{A} оборону,
        пропуска{A} ход, пропуск хода, без движения, движени(е|я) нет,
        (hold|stay|stand|wait|remain)(|s|ing)(| still| put),
        hold(|s|ing) (|your |their |its )(position|positions|ground),
        defend{S}, in place, no move(|ment)""",
    Sense.NO_ACTION: f"""без действи(я|й), действи(е|я|й) нет, ничего не дела{A}, no action,
        action none, do(|es) nothing""",
    Sense.ENEMY: "враг(|а|ом|ов|ами), противник(|а|ом|ов), enemy, enemies",
    Sense.FROM: "из, от, с, со, from, out of",
    Sense.TO: "в, во, на, к, ко, до, to, into, onto, for",
    Sense.AT: "at, in, on",
    Sense.VIA: "через, via, through",
    Sense.WITH: "за, для, with",
    Sense.ARROW: ARROW,
    Sense.THEN: "затем, потом, далее, дальше, оттуда, после чего, then, then on",
    Sense.AND: "и, а, +, &, and",
    Sense.FILLER: f"""я, мы, мо(й|я|и|е|ю|им|ей|ими), наш(|а|и), пусть, буд(у|ет|ем|ут), сначала,
        арми(я|и|ю|ей), отряд(|у|ы|ом|ам), войск(а|ам), силы, приказ(|ы), мой ход, там, тут, здесь,
        гекс{NOUN}, хекс{NOUN}, клетк{KA}, город{NOUN}, маршрут(|ом), по маршруту, путь, режим,
        действи(е|я|ем), дела{A}, сделать, (про|произ)вод{IT}, провожу, провести, выполня{A},
        соверша{A}, устраива{A}, начина{A}, тоже, также,
        сво(и|их|ей|ю|ем), в (|этом |этой )(гексе|клетке), попытк(а|у), пыта{SYA},
        ход (|данной |этой )недели, на (эту неделю|этой неделе), в этот ход, этим ходом,
        this (week|turn), this week s move, прошу, давай(|те), остальн(ые|ое) без изменений,
        your, their, its, is, are, (try|tries) to, in the hex,
        i, we, my, our, the, a, will, force{S}, army, hex, there, here, action{S}, order{S},
        my move, do, does, (perform|conduct){S}, path, route, mode, by, also""",
    Sense.COURTESY: """(|всем )привет(| всем), приветствую, здравствуй(|те), здорово, салют, хай,
        добрый (день|вечер), доброе утро, доброй ночи, доброго времени суток, мастер, гм,
        (|заранее |большое )спасибо, спс, благодарю, пожалуйста, плиз, пж, удачи, пока все,
        на этом все, ок, окей, ага, понял, поняла, понятно, ясно, хорошо, ok, okay,
        hi, hello, hey, good (morning|afternoon|evening), master, gm, please, pls,
        thanks, thank you, cheers""",
    Sense.UNCLEAR: """(жд(у|ет|ем|ут|ать)|ожида(ю|ет|ем|ют))
        (атак(у|и)|нападени(е|я)|штурм|захват(|а)|поиск(|а)|разведк(у|и)|убийств(о|а)|сбор),
        wait(|s|ing) for""",
}

MODES = {
    Mode.NORMAL: """(|в )обычн(ый|ым|ом|ое) (ход|ходом|режим|режиме|режимом|движение),
        normal(|ly| move)""",
    Mode.MARCH: f"""марш(|ем|е)(| бросок| броском), марш броском, маршир{UET}, форсированным маршем,
        (|в )походн(ый|ым|ом|ой) (режим|режиме|режимом|порядке|порядком|маршем|колонной),
        походным, походом, на марше, march(|es|ing), on the march, at the march""",
    Mode.LEAP: f"""прыж(ок|ком|ке), (|пере)прыгива{A}, прыга{A}, прыгн(уть|ет|ут),
        (leap|jump)(|s|ing)""",
    Mode.PREPARE: """(|под|при)готов(люсь|ится|имся|ятся|иться|ьтесь|ка)(| к прыжку| прыгать),
        готов(лю|ит|им|ят|ить) прыжок, подготовка прыжка,
        prepar(e|es|ing|ation)(| to leap| to jump| for a leap| for leap| a leap| leap)""",
}

ACTION_PHRASES = {
    "attack": f"""атак{KA}, атак{UET}, напада{A}, напасть, нападени{IE}, штурм, штурм{UET}, в бой,
        attack(|s|ing), assault{S}""",
    "seize": f"""захват{NOUN}, захватыва{A}, захват{IT}, захвачу, seiz(e|es|ing),
        captur(e|es|ing)""",
    "search": f"""(|с )поиск(|а|у|ом|е|и)(| {FINDS}), ищ(у|ет|ем|ут|и|ите)(| {FINDS}),
        (|по)искать(| {FINDS}), обыск, обыскива{A}(| ее| его), обыскать(| ее| его),
        вед(у|ет|ем|ут) поиск(|и), search(|es|ing)(| it| for artefacts| for artifacts| for data)""",
    "espionage": f"""(|со )шпионаж(|а|у|ем|ом|е), шпион{IT}, шпионю, разведк{KA}, разведыва{A},
        разведать, вед(у|ет|ем|ут) (разведку|шпионаж), сбор данных, espionage, spy, spies, spying,
        scout(|s|ing), recon""",
    "counter_espionage": f"""(контр|контр )шпионаж(|а|у|ем|ом|е), (контр|контр )разведк{KA},
        контршпион{IT}, вед(у|ет|ем|ут) (контрразведку|контршпионаж),
        (выявление|выявить|поиск|искать|ищу|ищет|ищем|ищут|ловят|ловит|ловить) шпионов,
        выявля{A} шпионов, (counter|counter )(espionage|intelligence|spy|spies)""",
    "tail": f"""слежк{KA}, слежени{IE}, (|про)след{IT}, слежу, выслежива{A}, выследить,
        вед(у|ет|ем|ут) слежку, контршпионаж слежка, (tail|shadow)(|s|ing)""",
    "desecration": f"""осквернени{IE}, оскверня{A}, оскверн{IT},
        desecrat(e|es|ing|ion)(| it| the place)""",
    "assassination": f"""убийств(о|а|у|ом)(| hq| командира), убива{A}(| hq| командира),
        убить(| hq| командира), покушени{IE}, assassinat(e|es|ing|ion)(| hq)""",
    "muster": f"""(сбор|набор|закупка|закупку|покупка|найм)(| {TROOPS}), сбора войск,
        (собира|набира|закупа|покупа){A} {TROOPS}, (собрать|набрать|закупить) {TROOPS},
        закупа{SYA}, (muster|recruit)(|s|ing)(| troops)""",
    "other": "(другое|иное|особое) действие, другое, other(| action)",
}

# A line with one of these depends on something, and so does whatever it introduces.
CONDITIONS = frozenset(
    {"если", "иначе", "или", "либо", "когда", "случае", "вариант", "кроме", "но", "отмена"}
    | {"if", "unless", "else", "otherwise", "or", "when", "except", "but", "cancel"}
)
# A line with one of these may take back what was said before.
RETRACTIONS = frozenset(
    {"нет", "не", "хотя", "лучше", "стоп", "точнее", "вернее", "отбой", "отменяю", "отмени"}
    | {"передумал", "передумала", "ошибся", "ошиблась", "шутка", "вместо"}
    | {"no", "not", "don", "actually", "rather", "instead", "oops", "sorry", "scratch"}
)

CHOICE = re.compile(r"\(([^()]*)\)")


def spelt_out(patterns: str) -> Iterator[str]:
    """“go(|es), walk” gives “go”, “goes” and “walk”."""
    for pattern in patterns.split(","):
        if choice := CHOICE.search(pattern):
            before, after = pattern[: choice.start()], pattern[choice.end() :]
            for each in choice[1].split("|"):
                yield from spelt_out(before + each + after)
        else:
            yield " ".join(pattern.split())


MEANINGS: dict[str, tuple[Sense, str]] = {
    phrase: meaning
    for meaning, patterns in (
        *(((sense, ""), patterns) for sense, patterns in PHRASES.items()),
        *(((Sense.MODE, mode), patterns) for mode, patterns in MODES.items()),
        *(((Sense.ACTION, id), patterns) for id, patterns in ACTION_PHRASES.items()),
    )
    for phrase in spelt_out(patterns)
}
LONGEST_PHRASE = max(len(phrase.split()) for phrase in MEANINGS)
