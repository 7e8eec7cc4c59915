"""A feature is a module with a `router()`. A router attaches once, so each call makes a new one."""

from typing import Protocol

from aiogram import Router


class Feature(Protocol):
    def router(self) -> Router: ...


def joined(*features: Feature) -> Router:
    """The first to match an update takes it."""
    router = Router()
    router.include_routers(*(feature.router() for feature in features))
    return router
