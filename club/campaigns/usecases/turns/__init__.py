"""The master runs the weeks: the start, the deadline, the draft and the end."""
