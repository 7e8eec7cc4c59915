"""C6, C37: what allies share, and who knows of them."""

import pytest

from rules.campaign.checks import Checks
from rules.campaign.rulebook import Rulebook
from tests.harness.battles import ally, order, publish
from tests.harness.war import force, rewrite

RULES = Rulebook(unannounced_alliances=True, checks=Checks(espionage=1))


@pytest.fixture
async def war(new_war):
    war = await new_war(
        force("red-foot", "0302"),
        force("green-foot", "0304"),
        force("blue-foot", "0303"),
        force("red-spy", "0303", spy=True),
    )
    await rewrite(war, lambda campaign: campaign.with_war(rules=RULES))
    return war


async def test_an_outsider_learns_nothing_of_it_from_its_start_to_its_end(war):
    await war.blue.post(f"{war.map}/offers", {"to": "green"})
    before = await war.blue.get(war.map)
    assert (await ally(war, "red", "green"))["known"]["alliances"] == [["green", "red"]]
    await war.red.delete(f"{war.map}/alliance")
    assert await war.blue.get(war.map) == before
    await war.blue.post(f"{war.map}/offers", {"to": "red"})
    await publish(war)
    assert not await war.notices(war.blue, "alliance")
    assert not [told for told in await war.told(war.blue) if "allied" in told]
    assert "no longer allied" in (await war.told(war.green, "turn_report"))[0]
    assert len(await war.told(war.master, "alliance")) == 2


async def test_all_learn_of_it_once_the_allies_fight_side_by_side(war):
    await ally(war, "red", "green")
    for id in ("red-foot", "green-foot"):
        await order(war, id, path=["0303"])
    await publish(war)
    assert (await war.blue.get(war.map))["known"]["alliances"] == [["green", "red"]]
    assert "turned out to be allied" in (await war.told(war.blue, "turn_report"))[0]


async def test_what_one_ally_learns_by_espionage_both_know(war):
    await ally(war, "red", "green")
    await order(war, "red-spy", action="espionage")
    await publish(war)
    [contact] = (await war.green.get(war.map))["known"]["contacts"]
    assert [unit["name"] for unit in contact["units"]] == ["Blue-Foot-0"]
    assert "Blue-Foot-0" in (await war.told(war.green, "turn_report"))[0]


async def test_an_offer_lapses_at_the_deadline(war):
    await war.red.post(f"{war.map}/offers", {"to": "green"})
    await war.past_deadline()
    assert (await war.green.get(war.map))["offers"] == []
