import json
from fractions import Fraction
from pathlib import Path

import pytest
from pydantic import ValidationError

from rules.mechs import Armlist, Mech, Stats, Weapon, chance_of_lead, lead_needed

SHOTS = json.loads((Path(__file__).parents[1] / "cases/shots.json").read_text())


def mech(weapon="laser", **upgrades):
    return Mech(weapon=weapon, upgrades=upgrades)


def codes(remarks):
    return [(remark.code, remark.mech) for remark in remarks]


@pytest.mark.parametrize(
    ("count", "faults"),
    [(0, ["too_few_mechs"]), (2, ["too_few_mechs"]), (3, []), (5, []), (6, ["too_many_mechs"])],
)
def test_m1_a_side_fields_three_to_five_mechs(count, faults):
    armlist = Armlist(mechs=[mech(hp=10)] * count)
    assert [fault.code for fault in armlist.faults()] == faults
    assert armlist.legal == (not faults)


def test_m2_a_bare_mech_has_the_base_stats():
    assert mech().stats == Stats(hp=1, arm=0, dmg=1, sp=1)


def test_m3_points_do_not_move_between_mechs():
    armlist = Armlist(mechs=[mech(hp=10), mech(hp=6, sp=5), mech(arm=9)])
    assert codes(armlist.faults()) == [("over_budget", 1)]
    assert armlist.but(budget=11).legal


def test_m3_unspent_points_are_legal_and_get_a_warning():
    armlist = Armlist(mechs=[mech(hp=10), mech(dmg=10), mech(arm=9)])
    assert armlist.legal
    assert codes(armlist.warnings()) == [("unspent_points", 2)]


def test_m3_a_budget_may_be_raised_but_not_lowered():
    assert codes(Armlist(budget=9, mechs=[mech()] * 3).faults()) == [("budget_too_small", None)]


@pytest.mark.parametrize("upgrades", [{"hp": n} for n in (-1, 1.5, "2", True, None)] + [{"rng": 1}])
def test_m3_an_upgrade_is_a_whole_number_of_points_in_one_of_four_stats(upgrades):
    with pytest.raises(ValidationError):
        mech(**upgrades)


def test_m4_there_are_only_three_weapons():
    with pytest.raises(ValidationError):
        mech("plasma")


def test_m10_the_books_rocket_mech_has_its_bonus_on_the_armlist():
    assert mech("rocket", hp=3, arm=3, dmg=2, sp=2).stats == Stats(hp=4, arm=3, dmg=4, sp=3)


def test_m7_a_tie_misses_and_m10_the_rockets_bonus_is_not_added_again():
    assert lead_needed(Weapon.ROCKET, dmg=3, arm=3) == 1


def test_m9_a_laser_pierces_in_full_below_arm_two():
    assert lead_needed(Weapon.LASER, dmg=1, arm=0) == -2


@pytest.mark.parametrize("case", [case for case in SHOTS if not case["rear"]])
def test_m7_m8_the_lead_needed_gives_the_known_chance_of_missing(case):
    lead = lead_needed(Weapon(case["weapon"]), case["dmg"], case["arm"])
    shots = 2 if case["weapon"] == "machine_gun" else 1
    assert (1 - chance_of_lead(lead)) ** shots == Fraction(case["distribution"].get("0", 0))


def test_a_name_is_kept_on_one_line():
    assert Mech(name=" Old\n\tIron\0sides ", weapon="laser").name == "Old Iron sides"
