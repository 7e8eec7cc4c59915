"""A sheet to copy. Its club is invented."""

from rules.words import N_

SAMPLE = N_(
    "Player; Faction; Force; Hex; Unit; Points; Losses\n"
    "Ann; North; Main force; 0308; Captain; 135;\n"
    "; ; ; ; Riflemen x10; 170; 3\n"
    "Ben; South; Patrol; 0705; Bikers; 120; 1/5\n"
    "\n"
    "0202 Ashford, district, 1000, North\n"
    "0806 Mill, factory, 1000, South\n"
    "Mountains: 0403, 0404\n"
    "River: 0501-0504"
)
