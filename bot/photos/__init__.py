"""Photos in chat: those that people send, and those that go out with a notice."""
