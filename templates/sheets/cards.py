"""What is written on one mech's card."""

from typing import Any

from club.context import Say
from rules.mechs import (
    BASE,
    BUDGET,
    LONGEST_LEAD,
    MOST_BUDGET,
    RANGE,
    WEAPONS,
    Mech,
    chance_of_lead,
    lead_needed,
)

MOST_BOXES = BASE.hp + MOST_BUDGET
COLUMNS = 2 * LONGEST_LEAD + 2  # From "any roll hits" to "no roll does".


def mech_card(number: int, mech: Mech, budget: int, _: Say) -> dict[str, Any]:
    weapon = WEAPONS[mech.weapon]
    stats = [
        _stat(stat, value, _sum(getattr(BASE, stat), getattr(mech.upgrades, stat), value))
        for stat, value in mech.stats
    ]
    beyond_boxes = mech.stats.hp - MOST_BOXES
    return {
        "number": number,
        "name": mech.name or _("Mech {number}", number=number),
        "points": f"{mech.spent}/{budget}",
        "stats": [*stats, _range(_)],
        "weapon": {"name": _(weapon.name), "rule": _(weapon.rule)},
        "boxes": min(mech.stats.hp, MOST_BOXES),
        "more_boxes": f" +{beyond_boxes}" if beyond_boxes > 0 else "",
        "needs": needs(mech, budget),
    }


def blank_card(number: int, _: Say) -> dict[str, Any]:
    return {
        "number": number,
        "points": "__/__",
        "stats": [*(_stat(stat, "", f"{base} + __") for stat, base in BASE), _range(_)],
        "boxes": BASE.hp + BUDGET,
        "more_boxes": "",
        "needs": [{"arm": str(arm), "lead": "", "chance": ""} for arm in range(BUDGET + 1)],
    }


def needs(mech: Mech, budget: int) -> list[dict[str, str]]:
    """What the mech's die needs against every ARM that the budget can buy.

    When those are too many, the end columns stand for all ARM below or above them.
    """
    dmg, thickest = mech.stats.dmg, BASE.arm + max(budget, BUDGET)
    always_hit = -LONGEST_LEAD - lead_needed(mech.weapon, dmg, arm=0)
    first = max(0, min(always_hit, thickest - COLUMNS + 1))
    last = min(first + COLUMNS - 1, thickest)
    labels = {arm: str(arm) for arm in range(first, last + 1)}
    if first > 0:
        labels[first] = f"≤{first}"
    if last < thickest:
        labels[last] = f"≥{last}"
    return [_need(label, lead_needed(mech.weapon, dmg, arm)) for arm, label in labels.items()]


def _need(arm: str, lead: int) -> dict[str, str]:
    chance = chance_of_lead(lead)
    signed = f"{lead:+}".replace("-", "−") if lead else "0"
    shown = "×" if chance == 0 else "✓" if chance == 1 else signed
    return {"arm": arm, "lead": shown, "chance": str(round(chance * 100))}


def _stat(label: str, value: object, note: str) -> dict[str, str]:
    return {"label": label.upper(), "value": str(value), "sum": note}


def _range(_: Say) -> dict[str, str]:
    return _stat("range", RANGE, _("steps"))


def _sum(base: int, points: int, total: int) -> str:
    """How a stat adds up, so that the opponent can check it: base, points, weapon."""
    from_weapon = total - base - points
    return f"{base}+{points}" + (f"+{from_weapon}" if from_weapon else "")
