"""One module per command.

Each has `add_to(subparsers)`, which adds its parser and sets `run`: a function of the parsed
arguments that returns an exit status, or None for success. Every module is imported on every
start, so heavy imports belong inside `run`.
"""
