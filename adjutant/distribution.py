"""Prints exact odds, for `adjutant odds` and `adjutant shot`."""

import json

from rules.dice.chart import chart
from rules.dice.odds import Odds
from templates.odds import mean_line, text_bars

BARS = 40


def print_distribution(title: str, chances: Odds, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"distribution": {total: str(each) for total, each in chances.items()}}))
    else:
        drawn = chart(chances, BARS)
        print(title, mean_line(drawn, "en"), text_bars(drawn, "en"), sep="\n")
