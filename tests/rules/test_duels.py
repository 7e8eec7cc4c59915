from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from rules.mechs import BUILDS, Mech, Options, Upgrades, Weapon
from rules.mechs.duels import MOST_POINTS, counters, duel, grid
from rules.refusals import TooBig
from rules.words import Refusal

D6 = range(1, 7)
RULINGS = [
    Options(tie_hits=tie, armour_stops_at_zero=floor)
    for tie, floor in product((False, True), repeat=2)
]


def mech(weapon="rocket", **upgrades):
    return Mech(weapon=weapon, upgrades=Upgrades(**upgrades))


def any_mech(random):
    points = {stat: random.randrange(most) for stat, most in [("hp", 4), ("arm", 8), ("dmg", 5)]}
    return mech(random.choice(list(Weapon)), **points)


def hurts(attacker, target, options, attack, defence):
    """M7 and M9, written again from the rulebook."""
    arm = target.stats.arm - 2 * (attacker.weapon == "laser")
    margin = attack + attacker.stats.dmg - defence
    margin -= max(arm, 0) if options.armour_stops_at_zero else arm
    return margin >= 0 if options.tie_hits else margin > 0


def shots(attacker):
    return 2 if attacker.weapon == "machine_gun" else 1  # M8


def by_brute_force(ours, theirs, options):
    """Counts every fall of the dice, then solves each state's two equations, turn by turn."""

    def attack(attacker, target):
        one = [hurts(attacker, target, options, *dice) for dice in product(D6, D6)]
        falls = [sum(fall) for fall in product(one, repeat=shots(attacker))]
        return [Fraction(falls.count(hits), len(falls)) for hits in range(3)]

    dealt, taken = attack(ours, theirs), attack(theirs, ours)

    @cache
    def wins(our_hp, their_hp):
        if our_hp <= 0 or their_hp <= 0:
            return (our_hp > 0,) * 2
        we_hit = sum(dealt[n] * wins(our_hp, their_hp - n)[1] for n in (1, 2))
        they_hit = sum(taken[n] * wins(our_hp - n, their_hp)[0] for n in (1, 2))
        first = (we_hit + dealt[0] * they_hit) / (1 - dealt[0] * taken[0])
        return first, they_hit + taken[0] * first

    return (
        (0, 0, True)
        if dealt[0] == taken[0] == 1
        else (*wins(ours.stats.hp, theirs.stats.hp), False)
    )


def first_wins(fighters, options, random):
    hp, turn = [fighter.stats.hp for fighter in fighters], 0
    while True:
        for _ in range(shots(fighters[turn])):
            dice = random.choices(D6, k=2)
            hp[1 - turn] -= hurts(fighters[turn], fighters[1 - turn], options, *dice)
        if hp[1 - turn] <= 0:
            return turn == 0
        turn = 1 - turn


def test_m7_between_equals_the_first_shot_is_worth_having():
    # Each hits 26 times in 36, so the first wins 1 / (1 + 10/36).
    assert duel(mech(), mech()) == (Fraction(18, 23), Fraction(5, 23), False)


def test_m12_mechs_that_cannot_hurt_each_other_draw_unless_ties_hit():
    wall = mech(arm=7)
    assert duel(wall, wall) == (0, 0, True)
    assert duel(wall, wall, Options(tie_hits=True)).first == Fraction(36, 71)


def test_a_mech_that_cannot_be_hurt_wins_whoever_starts():
    assert duel(mech(arm=7), mech(hp=9)) == (1, 1, False)
    assert duel(mech(hp=9), mech(arm=7)) == (0, 0, False)


@pytest.mark.parametrize("options", RULINGS)
def test_m7_m9_duels_agree_with_brute_force(options):
    random = Random(1)
    for _ in range(60):
        ours, theirs = any_mech(random), any_mech(random)
        assert duel(ours, theirs, options) == by_brute_force(ours, theirs, options)


def test_the_longest_duel_is_still_exact():
    ours, theirs = mech("machine_gun", hp=MOST_POINTS), mech("machine_gun", hp=28, dmg=1, arm=1)
    assert duel(ours, theirs) == by_brute_force(ours, theirs, Options())


@pytest.mark.parametrize(
    ("ours", "theirs"), list(zip(BUILDS, BUILDS[1:] + BUILDS[:1], strict=True))
)
def test_duels_played_with_seeded_dice_agree_with_the_exact_chance(ours, theirs):
    random, games, options = Random(2), 1500, Options()
    won = sum(first_wins((ours, theirs), options, random) for _ in range(games))
    exact = duel(ours, theirs).first
    assert abs(won / games - exact) < 4 * (exact * (1 - exact) / games) ** 0.5


@pytest.mark.parametrize(("seed", "options"), list(enumerate(RULINGS)))
def test_m3_no_build_within_the_budget_beats_the_counters(seed, options):
    enemy = any_mech(Random(seed))
    best = counters(enemy, 10, sp=2, options=options)
    merits = [sum(counter.duel[:2]) for counter in best]
    assert merits == sorted(merits, reverse=True)
    assert {counter.mech.weapon for counter in best} == set(Weapon)
    for (build, _), merit in zip(best, merits, strict=True):
        assert (build.spent, build.upgrades.sp) == (10, 2)
        rivals = (
            mech(build.weapon, hp=hp, arm=arm, dmg=dmg)
            for hp, arm, dmg in product(range(9), repeat=3)
            if hp + arm + dmg <= 8
        )
        assert merit == max(sum(duel(rival, enemy, options)[:2]) for rival in rivals)


def test_questions_past_the_limits_are_refused():
    with pytest.raises(TooBig):
        grid([mech()], [mech(hp=MOST_POINTS + 1)], Options())
    with pytest.raises(TooBig):
        grid([mech()] * 6, [mech()], Options())
    with pytest.raises(TooBig):
        counters(mech(), MOST_POINTS + 1)
    with pytest.raises(Refusal):
        counters(mech(), 10, sp=11)
