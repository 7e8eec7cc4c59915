"""A unit's losses, in models, however the master counts them."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.campaign.moving_in.cells import day_and_month
from rules.rosters.reading.sheet.cells import NO
from rules.rosters.reading.sheet.columns import LARGEST_SQUAD
from rules.rosters.reading.vocabulary import LONGEST_TERM, number_of, words_of
from rules.rosters.unit import MOST_MODELS
from rules.words import N_

USUAL_SQUAD = 10
NONE = re.compile(
    r"нету?( потерь)?|без потерь|цел\w*|жив\w*|полн\w+( состав)?|в строю|ок|ok|норм\w*"
    r"|none|nil|n a|no losses|full( strength)?|intact|alive|active"
)
ALL = re.compile(
    r"((полностью|все|весь) )?((уничтож|разби|уби|потеря|выби|сби|подби)[тен]+[аоы]?|погиб(ла|ли)?"
    r"|мертв[аы]?)( полностью| целиком| в бою)?|все|весь|целиком|полностью"
    r"|destroyed|dead|killed|wiped( out)?|wrecked|lost|all|kia"
)
MODELS = r"(?: ?(?:модел\w*|мод|чел\w*|бойц\w*|боец|шт|ед|models?|men)\.?)?"
LOST = r"(?:(?:минус|потер\w*|убит\w*|погиб\w*|lost|dead|killed):?)?"
LEFT = re.compile(r"остал\w+:?|жив\w+|в строю|left|alive|remain\w*")
COUNT = re.compile(
    rf"{LOST} ?[-–—−]? ?([0-9]{{1,4}})(?:[.,]0+)?{MODELS}"
    rf"(?: ?(?:/|\\|из|of|out of) ?([0-9]{{1,4}}){MODELS})? ?{LOST}"
)
HALF = re.compile("половина|half")
SHARE = re.compile(r"[-–—−]? ?([0-9]{1,3}) ?%")

UNCLEAR = N_("The losses “{text}” were not understood, so the unit is whole.")
NO_SIZE = N_(
    "The unit’s size is not given, so one model is taken to be left. Write losses as “3/10”, "
    "or add a column “Models”."
)
IN_POINTS = N_("The losses “{text}” are a part of the unit’s points: {lost} of {models} models.")
AS_DATE = N_("Excel made a date of the losses. They are read as {lost} of {models}.")
OTHER_SIZE = N_("The losses “{text}” name another size than the row does: {models} is taken.")


class Losses(NamedTuple):
    lost: int
    models: int
    note: str = ""


def losses_of(
    text: str, models: int | None, points: float, *, in_points: bool = False, left: bool = False
) -> Losses:
    """`left` is for a column of survivors, and `in_points` for one that counts points."""
    whole, unclear = Losses(0, models or 1), Losses(0, models or 1, UNCLEAR)
    plain = " ".join(text.casefold().split())
    if len(plain) > LONGEST_TERM:
        return unclear
    if left and (plain in ("0", "нет") or words_of(plain) in ("все", "all")):
        return Losses(whole.models, whole.models) if plain in ("0", "нет") else whole
    if plain in NO or NONE.fullmatch(words_of(plain)):
        return whole
    if ALL.fullmatch(words_of(plain)):
        return Losses(whole.models, whole.models)
    if date := day_and_month(plain):
        lost, size = sorted(date)
        return Losses(size - lost if left else lost, size, AS_DATE) if lost else unclear
    if share := SHARE.fullmatch(HALF.sub("50%", plain)):
        part = Fraction(int(share[1]), 100)
        return _part_of(1 - part if left else part, models) or unclear
    counted, said_left = LEFT.subn("", plain)
    found = COUNT.fullmatch(counted.strip())
    left = left or bool(said_left)
    if found and found[2] and int(found[2]) == points > LARGEST_SQUAD:  # «51/170»
        return _in_points(int(found[1]), points, models, left) or unclear
    if found and found[2]:
        return _out_of(int(found[1]), int(found[2]), models, left) or unclear
    if found and not in_points and int(found[1]) <= (models or LARGEST_SQUAD // 2):
        return _counted(int(found[1]), models, left)
    amount = number_of(counted.strip(" -–—−"))
    return (amount is not None and _in_points(amount, points, models, left)) or unclear


def _out_of(count: int, size: int, models: int | None, left: bool) -> Losses | None:
    if not 0 < size <= MOST_MODELS or count > size:
        return None
    return Losses(
        size - count if left else count, size, "" if models in (None, size) else OTHER_SIZE
    )


def _counted(count: int, models: int | None, left: bool) -> Losses:
    if left:
        return Losses((models or max(count, 1)) - count, models or max(count, 1))
    if models or not count:
        return Losses(count, models or 1)
    return Losses(count, count + 1, NO_SIZE)


def _in_points(amount: float, points: float, models: int | None, left: bool) -> Losses | None:
    if points <= 0:
        return None
    part = Fraction(amount) / Fraction(points)
    return _part_of(1 - part if left else part, models)


def _part_of(part: Fraction, models: int | None) -> Losses | None:
    """Only the whole of its points destroys a unit. Less than half a model is no loss of models."""
    if not 0 <= part <= 1:
        return None
    size = models or part.limit_denominator(USUAL_SQUAD).denominator
    if part in (0, 1):
        return Losses(int(part) * size, size)
    lost = min(round(part * size), size - 1)
    return Losses(lost, size, IN_POINTS) if lost else None
