"""A battle's result in chat: reporting it, answering a report, and ruling on it (C5)."""

from bot.campaigns.results.entry import router

__all__ = ["router"]
