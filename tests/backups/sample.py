"""Makes a backup that holds every kind of record: `python -m tests.backups.sample FILE`."""

import asyncio
import base64
import sys
from datetime import timedelta
from pathlib import Path

from aiohttp.test_utils import TestClient, TestServer

from club import backups, inline_rolls, signin, trial
from club.campaigns.usecases.map import backdrops
from club.campaigns.usecases.photos import sending
from club.campaigns.usecases.turns import week
from club.campaigns.usecases.visit import Visit
from club.context import Club
from store.connection import connect
from templates.languages import voice
from tests.harness.backups import write_backup
from tests.harness.club import BOT_TOKEN, Caller, Clock
from tests.harness.redis_servers import single
from webapp.app import make_app
from webapp.site import Site

MASTER, RED, BLUE, _ = map(signin.trial_actor, trial.NAMES)
GLASS = {"name": "Стекло", "mechs": [{"weapon": "laser", "upgrades": {"dmg": 10}}] * 3}
DOT = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=="
)


async def furnish(club, http):
    await trial.add_samples(club)
    red, blue = (Caller(http, club.now, actor.id, actor.name, "ru") for actor in (RED, BLUE))
    [campaign] = await club.store.indexes.ids(backups.Campaign, MASTER.id)
    desk = Visit(club, MASTER, campaign)
    await backdrops.upload(desk, DOT)
    photo = await sending.upload(desk, DOT)
    await week.post_news(desk, week.TextRequest(text="Фото с субботы", photos=(photo.id,)))
    war = f"/api/campaigns/{campaign}/map"
    battle = next(each["id"] for each in (await red.get(war))["battles"] if each["mine"])
    await red.post(f"{war}/battles/{battle}/scoreboard", {"turn": 2})

    table = await red.post("/api/tables", {"name": "Суббота"})
    await blue.post("/api/tables/join", {"token": table["invite"]})
    for player, expression in ((red, "2d6+3"), (blue, "20d6 3+ 4+ save 5+"), (red, "scatter")):
        await player.post(f"/api/tables/{table['id']}/rolls", {"expression": expression})
    await red.post("/api/favourites", {"expression": "10d6 4+ # Болтеры"})
    offer = await inline_rolls.offer(club, inline_rolls.InlineRollOffer(typed="3d6", language="ru"))
    await inline_rolls.roll_once(club, "a message", offer)

    match = await red.post("/api/matches", {"first": 0})
    await blue.post("/api/matches/join", {"token": match["invite"]})
    for player in (red, blue):
        await player.put(f"/api/matches/{match['id']}/list", {"armlist": GLASS})
    shot = {"kind": "attack", "attacker": 0, "target": 3}
    await red.post(f"/api/matches/{match['id']}/moves", {"move": shot})

    await club.store.tickets.signing_key()
    await club.store.pulse.beat(club.now() - timedelta(seconds=5))


async def main(path):
    site = Site(url="https://club.example", bot_token=BOT_TOKEN)
    with single() as redis:
        async with connect(redis.url) as store:
            club = Club(store, Clock(), voice)
            async with TestClient(TestServer(make_app(club, site))) as http:
                await furnish(club, http)
            await write_backup(club, path)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
