"""Keeps one broken thing from stopping the work on its neighbours."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from redis.exceptions import RedisError

log = logging.getLogger(__name__)


@contextmanager
def contained(what: str) -> Iterator[None]:
    """Logs an error and goes on. Trouble with Redis is not one thing's fault, so it is raised."""
    try:
        yield
    except Exception as error:
        if isinstance(error, RedisError) and "WRONGTYPE" not in str(error):
            raise
        # Not the error's own text, which may quote a secret order.
        where = traceback.extract_tb(error.__traceback__)[-1]
        log.error("Skipped %s: %s in %s:%s", what, type(error).__name__, where[0], where[1])
