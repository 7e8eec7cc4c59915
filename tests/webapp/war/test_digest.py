"""What the group hears of battles, and what is kept out of a player's chat."""

import pytest

from club.campaigns.model.campaign import Group
from club.campaigns.views.announced import announced_battles
from rules.campaign.missions import SpecialMission
from rules.campaign.orders import Order
from tests.harness.results import BATTLE, BLUE, GREEN, RED, RED_WINS, answer
from tests.harness.war import force, rewrite

GROUP = -5
SPIES = force("red-foot", "0303", spy=True, models=10).but(exposed=True, came_from="0302")
ALLY = force("green-foot", "0303")


@pytest.fixture
def new_fight(new_war):
    async def begin(*forces, battle=BATTLE, public=True, **position):
        war = await new_war(*(forces or (RED, BLUE, GREEN)), battles=(battle,), **position)
        war.result = f"{war.map}/battles/{battle.id}/result"
        await rewrite(war, lambda c: c.but(group=Group(chat=GROUP), language="en"))
        if public:
            await war.master.put(f"{war.url}/terms", {"name": "Siege", "public_battles": True})
        return war

    return begin


async def next_digest(war):
    await war.past_deadline()
    await war.master.post(f"{war.map}/turns", {"week": (await war.stored()).week.number})
    return (await war.told(GROUP, "digest"))[-1]


async def in_chat(war, player):
    return [notice.kind for notice in await war.notices(player) if not notice.inbox_only]


@pytest.mark.parametrize("public", [True, False])
async def test_a_battle_and_then_its_result_are_announced_if_allowed(new_fight, public):
    war = await new_fight(public=public)
    assert ("0303: “Blue” (Blue) — “Red” (Red)" in await next_digest(war)) is public
    await war.red.put(war.result, RED_WINS)
    await answer(war, war.blue)
    told = await next_digest(war)
    assert ("0303: “Blue” — “Red”. Won by “Red”." in told) is public
    assert ("0303" in told) is public
    await war.master.post(f"{war.map}/rollback", {"turn": 2})
    await war.master.post(f"{war.map}/turns", {"week": 2})
    assert (await war.told(GROUP, "digest"))[-1] == told
    assert "0303" not in await next_digest(war)
    await war.blue.delete("/api/me")
    assert "(Blue)" not in " ".join(await war.told(GROUP, "digest"))


SECRET = {
    "spies": ((SPIES, BLUE), {"battle": BATTLE.but(spies=(SPIES.id,))}),
    "an assassination": (
        (RED, BLUE),
        {
            "battle": BATTLE.but(
                forces=(RED.id,),
                defenders=(),
                targets=(BLUE,),
                assassins={RED.id: {"red-foot-0": 5}},
            )
        },
    ),
    "a hidden mission": (
        (RED, BLUE),
        {
            "battle": BATTLE.but(mission=True),
            "missions": {"0303": SpecialMission(name="Crypt", hidden=True, entered_by=("red",))},
        },
    ),
    "a secret alliance": (
        (RED, BLUE, ALLY),
        {
            "battle": BATTLE.but(forces=(*BATTLE.forces, ALLY.id), sides=(("green", "red"),)),
            "alliances": (("green", "red"),),
        },
    ),
}


@pytest.mark.parametrize(("forces", "position"), SECRET.values(), ids=SECRET)
async def test_a_secret_battle_is_never_announced(new_fight, forces, position):  # C37
    war = await new_fight(*forces, **position)
    await rewrite(war, lambda c: c.with_war(rules=c.on_map.rules.but(unannounced_alliances=True)))
    assert not announced_battles(await war.stored())
    await war.master.post(f"{war.result}/ruling", {"winners": ["red"]})
    assert "0303" not in await next_digest(war)


async def test_a_player_with_no_faction_gets_the_digest(new_fight, caller):
    war, newcomer = await new_fight(public=False), caller(9, "New")
    await rewrite(war, lambda c: c.with_member(c.member(2).but(id=9, faction=None)))
    await next_digest(war)
    [told] = await war.told(newcomer, "digest")
    assert "You have no faction yet" in told and "0303" not in told


async def test_an_early_close_is_sent_only_to_those_who_still_owe(new_fight):
    war = await new_fight()
    await rewrite(war, lambda c: c.with_war(orders={GREEN.id: Order(force=GREEN.id)}))
    await war.master.post(f"{war.map}/closing", {"week": 1})
    assert "closed_early" in await in_chat(war, war.red)
    assert "closed_early" not in await in_chat(war, war.green)
    assert await war.told(war.green, "closed_early")
