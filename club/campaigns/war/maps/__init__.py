"""The map itself: where it comes from, the master's editor, and pictures of it."""
