import pytest

from rules.campaign.position import Battle
from tests.harness.campaign import moscow
from tests.harness.war import force

pytestmark = pytest.mark.usefixtures("bot")


async def test_a_date_is_countered_and_accepted_in_the_chat(new_war, red, blue):
    battle = Battle(id="0-0303", turn=0, at="0303", forces=("red-a", "blue-a"))
    war = await new_war(force("red-a", "0303"), force("blue-a", "0303"), battles=[battle])
    await war.red.put(f"{war.map}/battles/0-0303/date", {"at": "2030-01-12T12:00"})
    offer = await blue.gets("Red proposes")
    await blue.tap(offer, "Another date")
    await blue.gets("When can you play?")
    await blue.asks("13.01 18:30", "Yet to answer: Red")
    await blue.tap(offer, "That suits me")
    await blue.gets("no longer on offer")
    await red.tap(await red.gets("Blue proposes"), "That suits me")
    await blue.gets("is set for")
    assert (await war.stored()).war.fixtures["0-0303"].date == moscow(13, 18, 30)
