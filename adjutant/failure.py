"""What stops a command, told to whoever runs the server."""


class Failure(Exception):
    """One line that says what is wrong and what to do about it."""
