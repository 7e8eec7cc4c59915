"""Ready ways to spend ten points, to start from. They are ours, not the rulebook's."""

from rules.mechs.mech import Mech, Upgrades
from rules.mechs.weapons import Weapon
from rules.words import N_

BUILDS = (
    Mech(
        name=N_("Brawler"), weapon=Weapon.MACHINE_GUN, upgrades=Upgrades(hp=3, arm=2, dmg=4, sp=1)
    ),
    Mech(name=N_("Tank"), weapon=Weapon.ROCKET, upgrades=Upgrades(hp=3, arm=5, dmg=2)),
    Mech(name=N_("Hunter"), weapon=Weapon.LASER, upgrades=Upgrades(hp=2, arm=1, dmg=4, sp=3)),
)
