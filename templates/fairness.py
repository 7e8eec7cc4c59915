"""Puts the outcome of a recheck into words."""

from rules.dice.audit import FAULTS, SOUND, Fault
from templates.languages import say


def finding(fault: Fault | None, language: str) -> str:
    if fault is None:
        return say(language, SOUND)
    return say(language, FAULTS[fault.kind], number=fault.number)
