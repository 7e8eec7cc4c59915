"""/rules and "Why?", in a club that has no public address."""

import pytest

from club.campaigns.usecases.moves import hand_ins
from rules.campaign.checks import Checks
from rules.words import Refusal
from tests.harness.battles import battle
from tests.harness.briefs import BLUE, RED
from tests.harness.war import force, rewrite


@pytest.fixture
def public_url():
    return None


async def test_anyone_can_read_the_rules(bot, telegram):
    reader = telegram.person("Читатель", language="ru", started=True)
    await reader.tap(await reader.asks("/rules", "Shiro"), "Карта и движение")
    await reader.tap(await reader.gets("Карта и движение"), "Марш")
    await reader.gets("C10. Марш")
    await reader.asks("/rules с9", "Быстрый скиммер: ход 3; марш 4")  # A Cyrillic letter.
    await reader.asks("/rules лазер", "M9. Лазер")
    await reader.asks("/rules ПУЛЕМЕТ", "M8. Пулемёт")
    await reader.asks("/rules бункер", "C32. Укрепления")
    await reader.asks("/rules C99", "Такого правила нет")


async def test_why_opens_the_rule_with_the_campaigns_numbers(bot, red, new_war):
    war = await new_war(force("red-foot", "0202"))
    rules = (await war.stored()).war.rules.but(checks=Checks(search=2))
    await rewrite(war, lambda campaign: campaign.with_war(rules=rules))
    await red.asks("/rules C21", "On 2+")
    receipt = await red.asks("/move north", "and does nothing.")
    await red.tap(receipt, "Why?")
    await red.gets("C3. No order")


async def test_why_under_a_brief_offers_each_of_its_rules(bot, red, new_war):
    await new_war(RED, BLUE, battles=(battle(RED, BLUE),))
    await red.tap(await red.asks("/battle", "Battle brief"), "Why?")
    await red.tap(await red.gets("Which rule?"), "Retreat")
    await red.gets("C31. Retreat")


async def test_a_refusal_gives_its_reason_and_why_opens_its_rule(bot, red, new_war, monkeypatch):
    async def refuse(*_):
        raise Refusal("marching", "A force on the march takes no action (C10).")

    monkeypatch.setattr(hand_ins, "hold", refuse)
    await new_war(RED)
    await red.tap(await red.asks("/hold", "takes no action."), "Why?")
    await red.gets("C10. March")


async def test_the_master_writes_house_rules_and_players_read_them(master, red, siege):
    await master.tap(await master.asks("/rules", "Siege"), "House rules")
    await master.tap(await master.gets("no house rules yet"), "Add a house rule")
    await master.gets("Send the house rule’s text")
    await master.asks("x" * 1001, "the limit is 1000")
    await master.tap(await master.asks("No <titans>", "1. No <titans>"), "Change no. 1")
    await master.gets("Send the house rule’s text")
    listed = await master.asks("One titan", "1. One titan")

    await red.tap(await red.asks("/rules", "Siege"), "House rules")
    assert (await red.gets("1. One titan")).labels == ["All the rules"]

    await master.tap(listed, "Remove no. 1")
    await master.tap(await master.gets("Remove this house rule?"), "Remove")
    await master.gets("no house rules yet")
