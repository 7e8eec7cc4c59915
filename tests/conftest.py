import pytest
from hypothesis import settings

from adjutant import collector

pytest.register_assert_rewrite("tests.harness")
pytest_plugins = [
    "tests.harness.bots",
    "tests.harness.browser",
    "tests.harness.club",
    "tests.harness.campaign",
    "tests.harness.telegram.fixtures",
    "tests.harness.process",
    "tests.harness.redis_servers",
    "tests.harness.photos",
    "tests.harness.war",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    collector.tune()
