"""A battle, from its brief to its result."""
