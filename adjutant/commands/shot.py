"""`adjutant shot`: the exact chances of one mech's attack on one target."""

import argparse
from typing import Any

from adjutant.failure import Failure

SWITCHES = {
    "--rear": "the attack is from behind",
    "--tie-hits": "a tie is a hit",
    "--armour-stops-at-zero": "a laser cannot take ARM below 0",
    "--no-friendly-splash": "rockets spare friends; the target's own odds stay the same",
    "--json": "print exact fractions as JSON",
}


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser("shot", help="exact odds of a mech's attack")
    parser.add_argument("--weapon", required=True, help="machine_gun, laser or rocket")
    parser.add_argument("--dmg", type=int, required=True, help="as printed on the armlist")
    parser.add_argument("--arm", type=int, required=True, help="the target's ARM")
    for switch, meaning in SWITCHES.items():
        parser.add_argument(switch, action="store_true", help=meaning)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from adjutant.distribution import print_distribution
    from rules.mechs import BASE, WEAPONS, Options, Weapon, chances_of_hits

    if arguments.weapon not in WEAPONS:
        raise Failure(f"The weapon is one of {', '.join(WEAPONS)}, not {arguments.weapon!r}.")
    weapon, dmg, arm = Weapon(arguments.weapon), arguments.dmg, arguments.arm
    if dmg < BASE.dmg or arm < BASE.arm:  # M2
        raise Failure(f"DMG is at least {BASE.dmg}, and ARM at least {BASE.arm}.")
    options = Options(
        tie_hits=arguments.tie_hits,
        armour_stops_at_zero=arguments.armour_stops_at_zero,
        friendly_splash=not arguments.no_friendly_splash,
    )
    side = ", from behind" if arguments.rear else ""
    title = f"Hits: {WEAPONS[weapon].name}, DMG {dmg} against ARM {arm}{side}"
    chances = chances_of_hits(weapon, dmg, arm, arguments.rear, options)
    print_distribution(title, chances, arguments.json)
