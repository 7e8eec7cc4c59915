import pytest

from club.campaigns.campaign import Campaign


@pytest.fixture
def redis_url(outages):
    return outages.url


@pytest.mark.parametrize("trouble", ["down", "disk_full"])
async def test_a_move_sent_in_an_outage_is_told_to_wait_and_then_saved(
    trouble, outages, siege, red
):
    with getattr(outages, trouble)():
        red.say("/move To the bridge")
        red.say("/results We won")
        await red.gets("I cannot save anything just now")
    await red.gets("We won")
    sheet = (await siege.red.get(siege.url))["me"]["sheet"]
    assert [(sheet[p]["text"], sheet[p]["version"]) for p in ("move", "results")] == [
        ("To the bridge", 1),
        ("We won", 1),
    ]
    assert sum("cannot save" in message.text for message in red.messages) == 1


async def test_a_move_meant_for_a_broken_campaign_does_not_land_in_another(
    siege, new_season, store, red
):
    broken = await new_season(name="Broken")
    await store.redis.hset(store.keys(Campaign.kind, broken.id), "data", "garbage")
    await red.asks("/move To the bridge", "A campaign of yours cannot be opened")
    assert (await siege.red.get(siege.url))["me"]["sheet"]["move"] is None
