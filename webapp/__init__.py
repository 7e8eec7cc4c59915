"""The HTTP side: sign-in, a routes module per feature, and the browser client."""
