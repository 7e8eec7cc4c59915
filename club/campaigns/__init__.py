"""The weekly campaign: who plays, what they owe, and when.

Start with `campaign` (what is stored), `step` (a change on its way to a commit), `acting` (the
commit) and `views` (who may know what). `mastering` has typical use cases. The map is in `war`,
and a campaign's file in `moving`.
"""
