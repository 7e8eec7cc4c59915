"""The reader of typed orders: a table of phrasings, and what holds for any text."""

import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.campaign import reach
from rules.campaign.actions import ACTIONS
from rules.campaign.board import Board, Place
from rules.campaign.forces import Fielded, Force
from rules.campaign.game_state import GameState
from rules.campaign.orders import Order
from rules.campaign.position import Position
from rules.campaign.typed_orders import vocabulary
from rules.campaign.typed_orders.checking import read_orders
from rules.campaign.typed_orders.lines import MOST_READ
from rules.campaign.typed_orders.sentences import Writer
from rules.campaign.typed_orders.terms import Owner
from rules.campaign.typed_orders.vocabulary import Sense, spelt_out
from templates.languages import say

CASES = json.loads((Path(__file__).parents[2] / "cases/typed-orders.json").read_text("utf-8"))
PLACES = {
    "0309": Place(name="Горелово", kind="district", points=2000),
    "0408": Place(name="Старая Крепость", kind="citadel"),
    "0208": Place(name="Крепость", kind="bastion"),
    "0105": Place(name="Кремень", kind="bastion"),
    "0103": Place(name="Чёрная Домна", kind="factory"),
    "0101": Place(name="Форт Гранит", kind="fort"),
    "0706": Place(name="The Anvil", kind="factory"),
    "0207": Place(name="Застава"),
    "0407": Place(name="Застава"),
}


def force(id, name, at, type="infantry", faction="red"):
    unit = Fielded(id=f"{id}-1", name=name, type=type, points=100)
    return Force(id=id, name=name, faction=faction, at=at, units=[unit])


RED = [
    force("main", "Главные силы", "0308"),
    force("recon", "Разведка", "0606"),
    force("recon2", "Разведка 2", "0801"),
    force("company", "1-я рота", "0102", "vehicle"),
    force("jump", "Raptors", "0707", "jump"),
]
BLUE = force("blue", "Главные силы", "0407", faction="blue")
STATE = GameState(
    position=Position(
        board=Board(size=(9, 9), places=PLACES), flags={"0309": "red"}, forces=[*RED, BLUE]
    )
)
REDS, BLUES = frozenset(each.id for each in RED), frozenset({"blue"})
OWNERS = [
    Owner("Вася", REDS),
    Owner("Красные", REDS, "red"),
    Owner("Петя", BLUES),
    Owner("Синие", BLUES, "blue"),
]


def read(text, only=REDS, master=False, state=STATE):
    writer = Writer(frozenset(), REDS | BLUES) if master else Writer(frozenset(only))
    return read_orders(text, state, writer, OWNERS)


def brief(found):
    """As the table writes it: “main march 0307 search”, “main ! too_far”, “? an unread line”."""
    lines = []
    for each in found.read:
        if isinstance(order := each.outcome, Order):
            mode = order.mode if order.mode != "normal" else None
            words = filter(None, [order.force, mode, *order.path, *order.actions, order.target])
            lines.append(" ".join(words) + (f": {order.text}" if order.text else ""))
        else:
            lines.append(f"{each.force.id} ! {order.code}")
    return sorted([*lines, *(f"? {line}" for line in found.unread)])


def test_the_table_of_phrasings():
    wrong = {}
    for case in CASES:
        for text in case["texts"]:
            got = brief(read(text, case.get("only", REDS), case.get("master", False)))
            if got != (sorted(case["reads"]) or [f"? {text}"]):
                wrong[text] = got
    assert not wrong, "\n".join(f"{text!r}: {got}" for text, got in wrong.items())


def test_every_action_is_read_by_the_name_that_the_screens_give_it():
    for id, action in ACTIONS.items():
        for language in ("ru", "en"):
            text = f"Главные силы в Горелово, {say(language, action.name)}"
            wanted = "main ! nobody_to_tail" if id == "tail" else f"main 0309 {id}"
            assert brief(read(text)) == [wanted], text


def test_no_phrase_has_two_meanings():
    tables = (vocabulary.PHRASES, vocabulary.MODES, vocabulary.ACTION_PHRASES)
    phrases = [p for table in tables for each in table.values() for p in set(spelt_out(each))]
    assert [phrase for phrase in vocabulary.MEANINGS if phrases.count(phrase) > 1] == []


def test_the_rest_keep_their_orders_unless_the_text_orders_others():
    state = STATE.but(orders={"recon": Order(force="recon", path=["0605"])})
    assert "recon" not in read("остальные стоят", state=state).legal
    assert read("Главные силы в 0307, остальные стоят", state=state).legal["recon"].path == ()


def test_a_muster_may_rest_on_the_capture_in_another_line():  # C27
    position = STATE.position.but(
        board=STATE.position.board.but(
            places=PLACES | {"0309": Place(kind="district"), "0605": Place(points=2000)}
        )
    )
    state, muster = STATE.but(position=position), "Главные силы в 0309, сбор войск"
    assert brief(read(muster, state=state)) == ["main ! upkeep"]
    assert len(read(f"{muster}\nРазведка в 0605", state=state).legal) == 2


def test_a_long_text_is_read_only_so_far():
    found = read(
        "\n".join([*["Raptors hold".ljust(100, "!")] * (MOST_READ // 100), "Разведка стоит"])
    )
    assert brief(found) == ["? Разведка стоит", "jump"]
    for line in ("разведка, " * 100, "Разведка 0606" + " -> 0605 -> 0606" * 1000, "(" * 20_000):
        assert not read(line).legal


def said(patterns):
    return st.sampled_from(sorted(spelt_out(patterns)))


NAMES = {
    "main": ["Главные силы", "главным силам", "«Главные силы»"],
    "recon": ["Разведка", "разведке"],
    "recon2": ["Разведка 2", "Разведка-2"],
    "company": ["1-я рота", "1-й роте"],
    "jump": ["Raptors", "the raptors"],
}
ARROWS = ["->", " -> ", "→", " => ", " — ", "-", " > ", " --> ", " ➡️ "]
PLAIN_ACTIONS = ["attack", "seize", "search", "espionage", "counter_espionage", "assassination"]


@st.composite
def written(draw, force=None):
    """A legal order, and one of the ways to type it."""

    def pick(choices):
        return draw(st.sampled_from(choices))

    def hex(name):
        return name[:2] + pick(["", "", ".", "-"]) + name[2:]

    force = force or pick(RED)
    routes = reach.reach(force, STATE.position, STATE.rules)
    end = pick(sorted(routes))
    way = reach.plot(force, [end], None, STATE.position, STATE.rules)
    action = None if way.mode == "march" else pick([None, *PLAIN_ACTIONS])
    verb = pick(["", draw(said(vocabulary.PHRASES[Sense.MOVE]))])
    to = pick(["в", "на", "к", "до", "to"])
    route = pick(
        [
            pick(ARROWS).join(map(hex, [force.at, *way.path])),
            f"{pick(['из', 'с', 'from'])} {hex(force.at)} {to} {hex(end)}",
            f"{to} {hex(end)}",
            " ".join([*(f"через {hex(each)}" for each in way.path[:-1]), to, hex(end)]),
        ]
    )
    mode = pick(["", draw(said(vocabulary.MODES[way.mode]))])
    text = f"{pick(NAMES[force.id])}{pick([' ', ': ', ' — '])}{verb} {route} {mode}"
    if action:
        text += pick([", ", " ", " и ", ". "]) + draw(said(vocabulary.ACTION_PHRASES[action]))
    text = pick(["", "- ", "• ", "1. ", "2) "]) + text + pick(["", ".", "!"])
    text = pick([str, str.upper, str.lower])(text)
    return text, Order(force=force.id, **dict(way), action=action)


@settings(max_examples=100)
@given(written())
def test_an_order_reads_back_as_itself(case):
    text, order = case
    found = read(text)
    assert (found.legal, found.left_over) == ({order.force: order}, [])


@settings(max_examples=80)
@given(written(), st.sampled_from(["не", "если", "или", "?", "завтра", "maybe", "777"]), st.data())
def test_one_unknown_word_leaves_the_line_unread(case, word, data):
    words = case[0].split()
    words.insert(data.draw(st.integers(0, len(words))), word)
    found = read(text := " ".join(words))
    assert (found.read, found.unread) == ([], [text])


@settings(max_examples=20)
@given(st.tuples(*map(written, [*RED, RED[0]])), st.randoms())
def test_the_order_of_lines_does_not_matter(cases, random):
    lines = [text for text, _ in cases[1:]] + ["остальные стоят", "привет", cases[0][0]]
    before = brief(read("\n".join(lines)))
    random.shuffle(lines)
    assert brief(read("\n".join(lines))) == before


WORDS = """0308 0307 03.09 Горелово Застава Вася Синие все остальные в из через at -> затем и идут
    стоят маршем готовятся поиск слежка врага другое: действие ( ) , ; : - 1."""
PIECES = [*(name for names in NAMES.values() for name in names), *WORDS.split(), "\n"]
SIGNS = "038٣²ⅷвё_ß№➡́\ufe0f\x00 \n.-;(>"


@settings(max_examples=100)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join) | st.text(SIGNS), st.booleans())
def test_any_text_gives_only_orders_for_forces_that_obey(text, master):
    found = read(text, master=master)
    assert found.legal.keys() <= (REDS | BLUES if master else REDS)
    assert all(line in text for left in found.left_over for line in left.split("\n"))
