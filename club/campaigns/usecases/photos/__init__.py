"""Photos that go with a text: sending, attaching, storing and deleting them."""
