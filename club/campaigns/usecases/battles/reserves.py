"""One roll a game turn for all of a side's reserves (C30)."""

from dataclasses import replace

from pydantic import Field

from club import tables
from club.campaigns.model.scoreboards import keys_of
from club.campaigns.text.scoreboard import unit_names
from club.campaigns.usecases.battles import battle_tables
from club.campaigns.usecases.battles.scoreboard import MOST_LINES, Scorer, look, scorer_at
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.scoreboard import ScoreboardView, rolls_for
from club.dice_log import Entry
from rules.campaign.checks import CERTAIN, Face
from rules.campaign.forces import Id
from rules.campaign.scoreboard import ReserveRoll
from rules.campaign.tabletop import Tabletop, check_faces
from rules.dice.notation import MAX_LENGTH
from rules.value import Value
from rules.words import N_, Refusal
from store.records import Once, Replayed


class ReservesRequest(Value):
    key: Id | None = None
    side: Id
    turn: int
    faces: dict[Id, Face] | None = Field(default=None, max_length=MOST_LINES)  # Real dice.
    nonce: str = Field(default="", max_length=256)


async def roll(visit: Visit, id: str, asked: ReservesRequest) -> ScoreboardView:
    """Asking again shows the roll that was made."""
    scorer = await scorer_at(visit, id)
    tabletop = await scorer.tabletop()
    if scorer.is_at(asked.key) and not tabletop.board.roll_of(asked.side, asked.turn):
        side = tabletop.sides.get(asked.side)
        if not (side and rolls_for(scorer.campaign, scorer.viewer, scorer.battle, side)):
            raise Refusal("not_your_reserves", N_("A side rolls for its own reserves."))
        made = await _made(scorer, tabletop, asked)
        await scorer.save(lambda now: now.board.rolled(made), None)
    return await look(visit, id)


async def _made(scorer: Scorer, tabletop: Tabletop, asked: ReservesRequest) -> ReserveRoll:
    visit, groups = scorer.visit, tabletop.waiting(asked.side)
    needed = tabletop.needed(asked.side, asked.turn)

    def showing(faces: dict[str, int]) -> ReserveRoll:
        return ReserveRoll(
            side=asked.side,
            turn=asked.turn,
            needed=needed,
            faces=faces,
            arrived=tuple(group for group in groups if faces.get(group, CERTAIN) >= needed),
            real=bool(faces and asked.faces),
            by=visit.actor.id,
            at=visit.club.now(),
        )

    def logged(entry: Entry) -> ReserveRoll:
        return showing(dict(zip(groups, entry.faces, strict=True)))

    if needed == CERTAIN:
        return showing({})
    if asked.faces is not None:
        check_faces(groups, asked.faces)
        return showing({group: asked.faces[group] for group in groups})
    table = await battle_tables.open_table(visit, scorer.battle.id)
    names, say = unit_names(tabletop), visit.club.voice(scorer.campaign.language)
    label = say(N_("Reserves, turn {turn}"), turn=asked.turn)
    typed = f"{len(groups)}d6 {needed}+ # {label}: {', '.join(names[id] for id in groups)}"
    # The table is another record. Whoever asks, and however often, it rolls once for this name.
    key = keys_of(scorer.campaign, scorer.battle)[0]
    roller = replace(visit.actor, once=Once(f"reserves:{key}:{asked.side}:{asked.turn}"))
    try:
        return await tables.roll_at(
            visit.club, roller, table.id, typed[:MAX_LENGTH], asked.nonce, logged
        )
    except Replayed as earlier:
        return ReserveRoll.model_validate_json(earlier.reply)
