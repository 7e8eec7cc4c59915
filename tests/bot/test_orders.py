from club.campaigns.model.campaign import Group
from tests.harness.campaign import moscow
from tests.harness.war import force, rewrite

TANKS = force("red-tanks", "0202", "vehicle").but(name="<Tanks>")
FOOT = force("red-foot", "0202").but(name="Foot & horse")


async def test_the_reminder_names_who_lacks_an_order_and_only_they_hold(bot, red, new_war):  # C3
    war = await new_war(TANKS, FOOT)
    await war.red.put(f"{war.map}/forces/red-tanks/order", {"path": ["0203"]})
    await war.until(moscow(8, 0, 30))
    reminder = await red.gets("• Foot & horse (0202)")
    assert "Tanks" not in reminder.text
    assert reminder.button("Open the map")["web_app"]["url"].endswith(f"{war.id}/map")
    await red.tap(reminder, "The rest hold")
    await red.gets("<Tanks>: Moves 0202 → 0203.\n• Foot & horse: Holds at 0202")
    await red.asks("/campaign", "Forces with orders: 2 of 2")


async def test_text_is_a_note_and_the_master_is_sent_to_the_draft(bot, master, red, new_war):  # C4
    war = await new_war(FOOT)
    receipt = await red.asks("/move north", "which moves no force:\nnorth")
    assert "No order" in receipt.text
    await war.past_deadline()
    closed = await master.gets("the draft of the turn is ready")
    assert "Forces with orders: 0 of 1.\nNote to the master: north" in closed.text
    assert closed.button("Open the draft")["web_app"]["url"].endswith(f"{war.id}/draft")


async def test_the_group_is_nudged_even_when_all_have_ordered(new_war):  # C37
    war = await new_war(FOOT)
    await rewrite(war, lambda campaign: campaign.but(group=Group(chat=-100)))
    for player in (war.red, war.blue, war.green):
        assert (await player.put(f"{war.url}/move", {"orders": []}))["owes"] == []
    await war.past_deadline()
    assert len(await war.notices(-100, "nudge")) == 1


async def test_a_player_says_in_the_chat_that_they_are_ready(bot, red, new_war):
    war = await new_war(FOOT)
    await war.master.put(f"{war.map}/autopilot", {"closes_early": True})
    await red.tap(await red.asks("/campaign", "Siege"), "I am ready")
    await red.gets("Siege")
    assert (await war.master.get(f"{war.map}/agenda"))["ready"] == ["Red"]
