from datetime import UTC, datetime, timedelta

import pytest
from prometheus_client.parser import text_string_to_metric_families

from adjutant.monitoring import Monitor
from club.context import Club
from store.connection import connect
from store.updates import Updates
from tests.harness.redis_servers import RedisServer
from webapp.app import make_app, make_bare_app


@pytest.fixture
def watched(aiohttp_client):
    async def watch(app, store, token=None, exposed=False):
        Monitor(store, token, exposed).add_to(app)
        return await aiohttp_client(app)

    return watch


async def scrape(http):
    families = text_string_to_metric_families(await (await http.get("/metrics")).text())
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


async def test_metrics_count_queues_and_requests_and_name_no_path(watched, club, store, site):
    http = await watched(make_app(club, site), store)
    await Updates(store).accept('{"update_id": 1}')
    await store.jobs.deliver(7, "now")
    for hours in (1, 2):
        await store.jobs.wake("campaign", "siege", datetime.now(UTC) + timedelta(hours=hours))
    before = await scrape(http)
    await http.get("/api/tables/private")
    await http.request("PURGE", "/api/private")
    after = await scrape(http)
    depths = [after["adjutant_queue_depth", queue] for queue in ("updates", "jobs", "scheduled")]
    assert depths == [1, 1, 2]
    refused = "adjutant_requests_total", "GET", "/api/tables/{id}", "401"
    assert after[refused] == before.get(refused, 0) + 1
    assert "private" not in str(after)
    assert "PURGE" not in str(after)


@pytest.mark.parametrize(
    ("token", "sent", "status"),
    [
        (None, "", 403),
        (None, "Bearer ", 403),
        ("key", "", 403),
        ("key", "Bearer ключ", 403),
        ("key", "Bearer key", 200),
    ],
)
async def test_the_public_cannot_read_metrics(watched, club, store, site, token, sent, status):
    http = await watched(make_app(club, site), store, token, exposed=True)
    assert (await http.get("/metrics", headers={"Authorization": sent})).status == status


async def test_a_process_is_ready_only_while_redis_takes_writes(watched):
    async def statuses():
        return [(await http.get(path)).status for path in ("/healthz", "/readyz", "/metrics")]

    with RedisServer() as redis:
        async with connect(redis.url) as store:
            http = await watched(make_bare_app(Club(store)), store)
            assert await statuses() == [200, 200, 200]
            redis("CONFIG", "SET", "maxmemory", 1)
            assert await statuses() == [200, 503, 200]
            redis.kill()
            assert await statuses() == [503, 503, 200]
            assert (await scrape(http))["adjutant_redis_up",] == 0
