"""Pages, print sheets, bot messages and translations, with their loaders."""
