"""C37 as a property. Two worlds differ only in Blue's secrets, and Red cannot tell them apart."""

import json
import random
from contextlib import aclosing

import pytest

from rules.campaign.hexes import distance
from rules.campaign.position import Find
from tests.harness.war import BOARD, force

OPEN = [hex for hex in BOARD.hexes() if not BOARD.is_barrier(hex)]
TYPES = ["infantry", "jump", "vehicle", "skimmer", "bike", "jetbike", "flyer"]
ACTIONS = [None, "search", "espionage", "counter_espionage", "assassination", "seize"]


class World:
    """`shared` decides what Red may know, and `secret` all the rest."""

    def __init__(self, shared, secret):
        self.shared, self.secret = random.Random(shared), random.Random(secret)
        hexes = self.shared.sample(OPEN, 7)
        self.reds = [force(f"red-{at}", at, self.shared.choice(TYPES)) for at in hexes[:3]]
        guards = [self.blue(at) for at in hexes[3:] for _ in range(self.secret.randint(1, 2))]
        hideouts = self.secret.sample(hexes[:3] + OPEN[::9], self.secret.randint(1, 4))
        self.blues = guards + [self.blue(at, spy=True) for at in hideouts]
        self.finds = {at: Find(name=self.word()) for at in self.secret.sample(OPEN, 25)}

    def word(self):
        return f"secret{self.secret.getrandbits(40):010x}"

    def blue(self, at, spy=False):
        types = self.secret.choices(TYPES, k=self.secret.randint(1, 3))
        made = force("blue-", at, *types, points=self.secret.randint(20, 300), spy=spy)
        units = [unit.but(id=self.word(), name=self.word(), role="hq") for unit in made.units]
        units = [type(unit)(**dict(unit)) for unit in units]
        return made.but(id=self.word(), name=self.word(), units=tuple(units))

    async def begin(self, new_war):
        self.season = await new_war(*self.reds, *self.blues, finds=self.finds)
        return self.season

    async def order(self, player, force, luck):
        at = f"{self.season.map}/forces/{force.id}"
        reach = await player.get(f"{at}/reach")
        route = luck.choice([{"mode": "normal", "path": []}, *reach["routes"].values()])
        action = luck.choice(ACTIONS) if route["mode"] == "normal" else None
        order = {"mode": route["mode"], "path": route["path"], "action": action, "week": 1}
        return [reach, await player.put(f"{at}/order", order)]

    async def blue_plots(self):
        season = self.season
        for each in self.blues:
            if self.secret.random() < 0.8:
                await self.order(season.blue, each, self.secret)
        if self.secret.random() < 0.5:
            await season.blue.post(f"{season.map}/offers", {"to": "green"})
        await season.blue.put(f"{season.url}/move", {"text": self.word()})

    async def red_pries(self):
        season, red = self.season, self.season.red
        seen = [await red.get(season.url + page) for page in ("", "/map", "/move", "/weeks")]
        for path in ("/draft", "?eyes=all", "/export", f"/forces/{self.blues[0].id}/reach"):
            seen.append(await red.get(season.map + path, status=404))
        for hex in self.shared.sample(OPEN, 6):
            plot = f"{season.map}/forces/{self.reds[0].id}/plot?via={hex}"
            async with red.http.get(plot, headers=red.headers) as response:
                seen.append([response.status, await response.json()])
        return seen

    async def red_week(self, new_war):
        """All that Red receives until the turn is published."""
        season = await self.begin(new_war)
        async with aclosing(season.red.events(f"{season.map}/live")) as live:
            seen = [await anext(live)]
            await self.blue_plots()
            seen += await self.order(season.red, self.reds[0], self.shared)
            seen.append(await anext(live))
            assert seen[-1] == seen[-2], "the stream woke for something other than Red's order"
        seen += await self.red_pries()
        seen.append(hash(await season.red.get(f"{season.map}/picture")))
        await season.past_deadline()
        seen += await self.red_pries()
        return seen


def without_id(seen, season):
    return json.loads(json.dumps(seen).replace(season.id, "the campaign"))


@pytest.mark.parametrize("seed", range(4))
async def test_until_the_turn_is_published_an_enemys_secrets_change_nothing(new_war, clock, seed):
    start, received = clock.now, []
    for secret in ("one", "another"):
        clock.now, world = start, World(seed, f"{secret}{seed}")
        seen = await world.red_week(new_war)
        notices = await world.season.notices(world.season.red)
        seen += [n.model_dump(mode="json") for n in notices if n.facts["id"] == world.season.id]
        received.append(without_id(seen, world.season))
    assert received[0] == received[1]
    assert "secret" not in json.dumps(received[0]).replace("secrets", "")


@pytest.mark.parametrize("seed", range(12))
async def test_after_it_a_side_learns_only_what_it_saw_fought_or_spied(new_war, seed):
    world = World(seed, f"after{seed}")
    season = await world.begin(new_war)
    await world.blue_plots()
    for each in world.reds:
        await world.order(season.red, each, world.shared)
    await season.past_deadline()
    await season.master.post(f"{season.map}/turns", {"week": 1})

    war, seen = (await season.stored()).war, await season.red.get(season.map)
    after, ours = war.position, [event for event in war.events if event.faction == "red"]
    learnt = ("spied", "countered")
    spied = {event.at for event in ours if event.kind in learnt and event.success}
    reds = {each.id for each in after.forces if each.faction == "red"}
    fought = {id for battle in after.battles if reds & set(battle.forces) for id in battle.forces}
    blues = [each for each in after.forces if each.faction == "blue"]
    visible = [each for each in blues if not each.hidden]
    met = [each for each in visible if each.id in fought or each.at in spied]
    allowed = {unit.name for each in met for unit in each.units}
    allowed |= {each.name for each in visible if each.id in fought}  # The brief names its forces.
    allowed |= {find.name for find in after.found.get("red", ())}
    secrets = {word for each in blues for word in (each.id, each.name)}
    secrets |= {word for each in blues for unit in each.units for word in (unit.id, unit.name)}
    secrets |= {find.name for find in world.finds.values()}

    notices = [notice.model_dump_json() for notice in await season.notices(season.red)]
    received = json.dumps([seen, await season.red.get(season.url), notices])
    assert {word for word in secrets if word in received} <= allowed

    posts = {each.at for each in after.forces if each.id in reds}
    posts |= {hex for hex in BOARD.places if after.flags.get(hex) == "red"}
    near = {each.at for each in visible if any(distance(each.at, post) <= 1 for post in posts)}
    assert {contact["at"] for contact in seen["known"]["contacts"]} == near
