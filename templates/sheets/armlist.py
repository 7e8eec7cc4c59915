"""An armlist to print. The page and the PDF lay out the same words and numbers."""

from typing import Any

from club.context import Say
from rules.mechs import RANGE, SIDE, WEAPONS, Armlist
from rules.words import N_
from templates.jinja import render
from templates.languages import voice
from templates.pdf import Pdf, render_pdf
from templates.sheets.cards import blank_card, mech_card

STEPS_IN_CM = (4, 5)  # M6

WORDS = {
    "heading": N_("Mech Battalion armlist"),
    "points": N_("points"),
    "arm": N_("Target ARM"),
    "lead": N_("Your lead"),
    "chance": N_("Chance, %"),
    "illegal": N_("Not ready for play."),
    "summary": N_("The rules in short"),
    "ruler": N_("Three steps are the range. Print at 100%, not “fit to page”."),
    "credit": N_("Mech Battalion is by Shiro (SWG Production, 2017). * marks Adjutant's rulings."),
}

SUMMARY = {
    N_("Turn"): N_(  # M6
        "Each of your mechs may move up to SP steps and attack one target within 3 steps: "
        "before, after or in the middle of its move."
    ),
    N_("Shot"): N_(  # M7
        "It hits if your d6 + DMG is more than the target's d6 + ARM; a tie misses*. "
        "A hit costs 1 HP."
    ),
    N_("Your lead"): N_(
        "Your die minus theirs must be at least this. At +2, a 5 hits against a 3; "
        "at −1, a 3 hits against a 4. ✓ always hits, × never. The chance is for one shot."
    ),
    N_("Weapons"): N_(  # M8-M10
        "A machine gun fires twice. A laser takes 2 off the defence, even below ARM 2*. "
        "A rocket adds 1 to DMG, and every mech within 1 step of the target, yours too*, "
        "defends against the same total."
    ),
    N_("From behind"): N_("Roll two dice for each shot and keep the higher."),  # M11
    N_("Victory"): N_("A mech at 0 HP is destroyed, and the last side standing wins*."),  # M12
}


async def armlist_pdf(armlist: Armlist | None, language: str) -> Pdf:
    """The armlist on A4, or a blank sheet for None."""
    sheet = armlist_sheet(armlist, language)
    return await render_pdf("sheets/armlist.typ", sheet["title"], sheet)


def armlist_page(armlist: Armlist | None, language: str, pdf_url: str) -> str:
    """The same sheet as a page, which also reads well on a phone."""
    sheet = armlist_sheet(armlist, language)
    return render("sheets/armlist.html", language, sheet=sheet, pdf_url=pdf_url)


def armlist_sheet(armlist: Armlist | None, language: str) -> dict[str, Any]:
    _ = voice(language)
    return (_filled(armlist, _) if armlist else _blank(_)) | {
        "language": language,
        "words": {key: _(words) for key, words in WORDS.items()},
        "rules": [{"name": _(name), "text": _(text)} for name, text in SUMMARY.items()],
        "weapons": [{"name": _(weapon.name)} for weapon in WEAPONS.values()],
        "ruler": [
            {"mm": cm * 10, "label": _("{cm} cm step", cm=cm), "steps": [*range(1, RANGE + 1)]}
            for cm in STEPS_IN_CM
        ],
    }


def _filled(armlist: Armlist, _: Say) -> dict[str, Any]:
    return {
        "blank": False,
        "title": armlist.name or _("Armlist"),
        "subtitle": _("Points per mech: {budget}", budget=armlist.budget),
        "faults": [_(fault.message, **fault.facts) for fault in armlist.faults()],
        "cards": [
            mech_card(number, mech, armlist.budget, _)
            for number, mech in enumerate(armlist.mechs, start=1)
        ],
    }


def _blank(_: Say) -> dict[str, Any]:
    return {
        "blank": True,
        "title": _("Blank armlist"),
        "subtitle": _("Points per mech: {budget}", budget="____"),
        "faults": [],
        "cards": [blank_card(number, _) for number in range(1, max(SIDE) + 1)],
        "formula": _("Your lead = target's ARM − your DMG + 1, and 2 less for a laser."),
    }
