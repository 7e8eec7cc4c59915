"""Reads orders that were typed as text. A line is read whole and in one way, or not at all.

`tokens` cuts a line into words, `terms` finds what they may mean, `deeds` and `sentences` apply the
grammar, `lines` goes through a message, and `checking` judges the result by the rules.
"""
