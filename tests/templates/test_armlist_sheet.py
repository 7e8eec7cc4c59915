import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from rules.mechs import BUILDS, Armlist, Mech, Weapon, chance_of_lead, lead_needed
from templates.pdf import Pdf
from templates.sheets.armlist import armlist_pdf
from templates.sheets.cards import needs

POINTS_IN_MM = 72 / 25.4
FIVE = (*BUILDS, *BUILDS[:2])


async def pages(armlist, language="en"):
    return PdfReader(BytesIO((await armlist_pdf(armlist, language)).data)).pages


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("armlist", [None, Armlist(mechs=FIVE), Armlist(mechs=())])
async def test_a_side_fits_one_a4_page_that_credits_the_author(armlist, language):
    [page] = await pages(armlist, language)
    assert [round(side / POINTS_IN_MM) for side in page.mediabox[2:]] == [210, 297]
    assert "Shiro" in page.extract_text()


@pytest.mark.parametrize("name", ["Ш" * 100, "Long name " * 10])
async def test_no_card_splits_across_pages(name):
    mechs = [Mech(name=name, weapon="rocket", upgrades={"hp": 9 * n}) for n in range(11)]
    texts = [page.extract_text() for page in await pages(Armlist(name=name, mechs=mechs))]
    heads, feet = ([text.count(word) for text in texts] for word in ("POINTS", "CHANCE"))
    assert len(texts) > 1
    assert heads == feet
    assert sum(heads) == len(mechs)


async def test_m6_the_rulers_steps_are_true_to_scale():
    [page] = await pages(Armlist(mechs=FIVE))
    starts = {"4 cm step": [], "5 cm step": []}

    def note(text, frame, matrix, *_):
        starts.get(text.strip(), []).append((frame[4] + matrix[4]) / POINTS_IN_MM)

    page.extract_text(visitor_text=note)
    steps = [[round(x - edge[0], 2) for x in edge] for edge in starts.values()]
    assert steps == [[0, 40, 80], [0, 50, 100]]


async def test_markup_in_a_name_stays_text():
    name = '#panic("x") *b* $y$ @z'
    [page] = await pages(Armlist(name=name, mechs=[Mech(name=name, weapon="laser")]))
    assert page.extract_text().count(name) == 2


def test_m7_m9_a_card_says_what_the_die_needs_against_each_arm():
    laser = Mech(weapon="laser", upgrades={"dmg": 2})
    leads = [need["lead"] for need in needs(laser, budget=10)]
    assert leads == ["−4", "−3", "−2", "−1", "0", "+1", "+2", "+3", "+4", "+5", "×"]


@pytest.mark.parametrize("weapon", Weapon)
@pytest.mark.parametrize("budget", [10, 11, 12, 30])
def test_m3_the_columns_cover_every_arm_that_the_budget_can_buy(weapon, budget):
    for dmg in range(budget + 1):
        mech = Mech(weapon=weapon, upgrades={"dmg": dmg})
        shown = {}
        for need in needs(mech, budget):
            sign, number = re.fullmatch(r"(\D?)(\d+)", need["arm"]).groups()
            low, high = 0 if sign == "≤" else int(number), budget if sign == "≥" else int(number)
            shown |= dict.fromkeys(range(low, high + 1), int(need["chance"]))
        assert shown == {
            arm: round(100 * chance_of_lead(lead_needed(weapon, mech.stats.dmg, arm)))
            for arm in range(budget + 1)
        }


@pytest.mark.parametrize(
    ("title", "filename"), [('../Кулак: "2"', "Кулак 2.pdf"), ("???", "Adjutant.pdf")]
)
def test_a_file_is_named_by_the_words_of_its_title(title, filename):
    assert Pdf(title, b"").filename == filename
