async def test_an_offer_is_private_and_an_alliance_is_announced(new_war):  # C6, C37
    war = await new_war()
    before = await war.green.get(war.map)
    for _ in range(2):
        await war.red.post(f"{war.map}/offers", {"to": "blue"})
    [offer] = await war.told(war.blue, "alliance")
    assert "“Red” offers your faction an alliance" in offer
    assert await war.green.get(war.map) == before
    await war.green.post(f"{war.map}/offers/red/acceptance", status=404)
    await war.red.post(f"{war.map}/offers/blue/acceptance", status=404)
    await war.green.post(f"{war.map}/offers/red/acceptance?faction=blue", status=404)
    await war.green.post(f"{war.map}/offers", {"to": "red"})

    await war.blue.post(f"{war.map}/offers/red/acceptance")
    view = await war.green.get(war.map)
    assert (view["known"]["alliances"], view["offers"]) == ([["blue", "red"]], [])
    for told in (war.green, war.master):
        [news] = await war.told(told, "alliance")
        assert "are now allies" in news
    await war.green.post(f"{war.map}/offers", {"to": "red"}, status=409)


async def test_an_offer_is_declined_withdrawn_or_met_halfway(new_war):  # C6
    war = await new_war()
    await war.red.post(f"{war.map}/offers", {"to": "red"}, status=422)
    for by, other, told, word in [
        (war.blue, "red", war.red, "declined"),
        (war.red, "blue", war.blue, "withdrawn"),
    ]:
        await war.red.post(f"{war.map}/offers", {"to": "blue"})
        assert (await by.delete(f"{war.map}/offers/{other}"))["offers"] == []
        assert word in (await war.told(told, "alliance"))[-1]
    await war.red.post(f"{war.map}/offers", {"to": "blue"})
    view = await war.master.post(f"{war.map}/offers?faction=blue", {"to": "red"})
    assert view["known"]["alliances"] == [["blue", "red"]]


async def test_ending_is_announced_at_once_and_spares_the_coming_turn(new_war):  # C6
    war = await new_war(alliances=[("blue", "red")])
    await war.green.delete(f"{war.map}/alliance", status=404)
    for _ in range(2):
        known = (await war.red.delete(f"{war.map}/alliance"))["known"]
    assert (known["alliances"], known["leaving"]) == ([["blue", "red"]], ["red"])
    [news] = await war.told(war.green, "alliance")
    assert "still allies in turn 1" in news
