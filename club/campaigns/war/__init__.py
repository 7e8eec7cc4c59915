"""A campaign played on the map. The game's own rules are in `rules.campaign`.

Start with `state` (what is stored), `viewers` (who may see and order what), `visits` (how a use
case loads and commits) and `seeing` (the map that it replies with). `orders.ordering` is a typical
use case.

The packages follow the play: `maps` and `setup`, then each week `orders`, `turns`, `news`,
`battles`, `fighting` and `results`. The master's `corrections` come at any time.
"""
