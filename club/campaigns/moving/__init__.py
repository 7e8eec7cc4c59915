"""A campaign as a file, which takes it from one server to another."""
