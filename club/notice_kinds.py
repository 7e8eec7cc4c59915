"""Finds the class of a stored notice."""

from club import armlists, dice_log, rosters
from club.builder import exporting
from club.campaigns.model.notices import (
    army,
    battles,
    membership,
    newcomers,
    published,
    questions,
    results,
    setup,
    turns,
    week,
)
from club.matches import notices as matches
from club.notices import Notice
from rules.value import memoised
from store.notices import StoredNotice

MODULES = (
    *(armlists, dice_log, exporting, matches, rosters),
    *(army, battles, membership, newcomers, published, questions, results, setup, turns, week),
)
NOTICES: dict[str, type[Notice]] = {
    each.kind: each
    for module in MODULES
    for each in vars(module).values()
    if isinstance(each, type) and issubclass(each, Notice) and "kind" in vars(each)
}


@memoised
def read_notice(stored: StoredNotice) -> Notice:
    return stored.read(NOTICES[stored.kind])
