"""Redis: versioned records, the atomic commit, mailboxes and live updates."""
