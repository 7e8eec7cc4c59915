"""Start-up: the command line, settings, the embedded Redis and the wiring."""
