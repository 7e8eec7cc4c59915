import pytest

from rules.mechs import Weapon, chance_of_lead, lead_needed

BARE = {"weapon": "rocket"}
WALL = {"weapon": "rocket", "upgrades": {"arm": 7}}


@pytest.fixture
def red(caller):
    return caller(7, "Red")


async def test_m7_m9_the_editors_table_gives_every_shot_its_chance(red):
    rules = await red.get("/api/rules/mechs")
    widest = rules["widest_edge"]
    for weapon in Weapon:
        for dmg in range(1, 25):
            edge = max(-widest, min(widest, dmg - 12))
            exact = chance_of_lead(lead_needed(weapon, dmg, 12))
            assert rules["hit_chances"][weapon][edge + widest] == float(exact)


async def test_m7_m12_the_grid_has_a_row_for_each_of_ours_and_follows_the_options(red):
    sides = {"ours": [BARE, WALL], "theirs": [BARE, WALL, WALL]}
    bare, wall = (await red.post("/api/duels", sides))["rows"]
    assert bare[0] == {"first": 18 / 23, "second": 5 / 23, "stalemate": False}
    assert [duel["stalemate"] for duel in wall] == [False, True, True]
    with_ties = await red.post("/api/duels", sides | {"options": {"tie_hits": True}})
    assert with_ties["rows"][1][1]["first"] == 36 / 71


async def test_a_near_certainty_is_not_sent_as_one(red):
    giant = {"weapon": "laser", "upgrades": {"hp": 24, "arm": 6}}
    [[duel]] = (await red.post("/api/duels", {"ours": [giant], "theirs": [BARE]}))["rows"]
    assert 0.999 < duel["first"] < 1


async def test_m3_counters_spend_the_budget_and_keep_the_speed_asked_for(red):
    best = await red.post("/api/duels/counters", {"enemy": BARE, "budget": 12, "sp": 3})
    assert len(best["builds"]) == len(Weapon)
    for build in best["builds"]:
        upgrades = build["mech"]["upgrades"]
        assert (sum(upgrades.values()), upgrades["sp"], build["second"]) == (12, 3, 1)


async def test_a_budget_past_the_limit_is_refused_with_the_limit(red):
    refusal = await red.post("/api/duels/counters", {"enemy": BARE, "budget": 99}, status=413)
    assert refusal["error"]["message"] == "Duels are worked out for mechs of up to 30 points."


async def test_a_shared_list_can_be_read_until_its_link_is_revoked(red, caller):
    share = f"/api/armlists/{(await red.post('/api/armlists', {'mechs': [WALL]}))['id']}/share"
    link, blue = f"/api{(await red.post(share))['share']}", caller(8, "Blue")
    assert set(await blue.get(link)) == {"name", "budget", "mechs"}
    await red.delete(share)
    await blue.get(link, status=404)
