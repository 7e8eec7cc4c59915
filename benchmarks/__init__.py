"""Each figure beside its baseline from the same run. See docs/speed.md."""
