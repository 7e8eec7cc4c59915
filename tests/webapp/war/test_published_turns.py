"""C4: a turn is told as the master left it, and reads the same ever after."""

from tests.harness.battles import battle, order, publish
from tests.harness.war import force


async def test_a_later_report_does_not_reach_into_a_past_turn(new_war):
    fighting = force("red-foot", "0303").but(came_from="0302"), force("blue-foot", "0303")
    war = await new_war(*fighting, battles=[battle(*fighting, defenders=["blue-foot"])])
    await publish(war)
    before = await war.red.get(f"{war.map}/story/1")
    await war.red.put(f"{war.map}/battles/1-0303/result", {"winners": ["blue"]})
    assert await war.red.get(f"{war.map}/story/1") == before


async def test_the_news_tells_of_flags_as_the_master_has_corrected_them(new_war):
    war = await new_war(force("red-foot", "0801"))
    await order(war, "red-foot", path=["0802"])
    for at, faction in ("0802", "blue"), ("0504", "green"):
        flag = {"kind": "flag", "at": at, "faction": faction}
        change = {"kind": "correction", "correction": flag}
        await war.master.post(f"{war.map}/draft/edits", {"week": 1, "change": change})
    await publish(war)
    [news] = await war.told(war.red, "turn_report")
    assert [line for line in news.splitlines() if "took" in line] == [
        "• “Green” took “The Gate” (0504)."
    ]


async def test_the_masters_own_report_is_in_that_factions_story(new_war):
    war = await new_war(force("red-foot", "0202"))
    await war.master.put(f"{war.map}/draft/texts", {"version": 0, "reports": {"red": "Fog."}})
    await publish(war)
    assert (await war.red.get(f"{war.map}/story/1"))["rewritten"] == {"red": "Fog."}
    assert (await war.blue.get(f"{war.map}/story/1"))["rewritten"] == {}


async def test_a_new_campaign_has_riding_and_recovery_under_no_flag(season):  # C9, C35
    blank = {"blank": [4, 4]}
    rules = (await season.master.put(f"{season.url}/map", blank))["rules"]
    assert (rules["riding"], rules["neutral_recovery"]) == (True, True)
