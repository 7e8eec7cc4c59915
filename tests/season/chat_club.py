"""A Russian club with no public address, whose master and two of four players use only the chat."""

import random
import re
from datetime import timedelta

from club.campaigns.engine import commit
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.visit import Visit
from club.context import Actor
from tests.harness.campaign import Season
from tests.harness.levies import roster
from tests.harness.war import rewrite
from tests.season.audit import Audit
from tests.season.chatting import Chatter
from tests.season.players import ARMY, Player

# Anya and Boris meet in the south-west. The rest stand too far off to get in their way.
SHEET = """Игрок; Фракция; Отряд; Гекс; Юнит; Очки; Потери
Борис; Юг; Заслон; 0409; Гвардейцы x10; 200; 1
; ; ; ; Ополченцы x20; 100;
; ; Резерв; 1212; Новобранцы x10; 80;
Глеб; Юг; Обоз; 1812; Конвой x5; 90;
Вера; Запад; Дозор; 1801; Следопыты x5; 110;

0309 Застава, район, 1000, Север
0101 Пепелище, район, 1000, Север
1212 Гавань, район, 1000, Юг
1801 Маяк, район, 1000, Запад
Горы: 0610
Карта 18x12
Неделя 6"""
LIST = """HQ:
Капитан 135 pts
Troops:
Стрелки x10 170 pts
Скауты x5 55 pts
Elites:
Агент 40 pts"""


class ChatClub(Season):
    def __init__(self, club, caller, recorder, seed):
        super().__init__(club, caller)
        self.recorder, self.telegram = recorder, recorder.telegram
        self.master, self.anya, self.boris = (
            Chatter(self._person(id, name), recorder, seed)
            for id, name in enumerate(("Мастер", "Аня", "Борис"), 1)
        )
        self.gleb, self.vera = (
            Player(caller(id, name, "ru"), self._person(id, name), random.Random(seed + name))
            for id, name in enumerate(("Глеб", "Вера"), 4)
        )
        self.group = self.telegram.group("Клуб", *self.telegram.chats.values())

    def _person(self, id, name):
        return self.telegram.person(name, started=True, user_id=id)

    async def move_in(self):
        master = self.master
        await master.says("/newcampaign Пепел")
        await master.taps("Москва", "Среда", "Перенести из таблицы")
        await master.says(SHEET)
        await master.taps("Подтвердить")
        [campaign] = await campaigns.campaigns_of(self.club, master.id)
        self.id, self.url = campaign.id, f"/api/campaigns/{campaign.id}"
        self.map = f"{self.url}/map"
        await rewrite(self, _with_secret_alliances)
        await master.says("/link", to=self.group)
        await master.says("/digest")
        await master.taps("Объявлять бои")

        seats = (await master.says("/seats")).text
        links = dict(re.findall(r"(\w+) · \w+\s+\S+start=(\S+)", seats))
        await self.boris.says(f"/start {links['Борис']}")
        for player in (self.gleb, self.vera):
            await player.app.post(f"/api/invites/{links[player.app.name]}")
            player.map, player.roster = self.map, await roster(player.app, ARMY)
        await self.recorder.settle()
        await self._anya_joins()

        await master.taps("Утвердить", under=master.latest("Аня"))
        await master.says("/campaign")
        await master.taps("Все стартовые отряды", "Начать кампанию", "Да, начать")
        self.audit = Audit(await self._whole_map())

    async def _anya_joins(self):
        anya = self.anya
        invite = re.search(r"start=(\S+)", (await self.master.says("/invite")).text)[1]
        await anya.says(f"/start {invite}")
        await anya.taps("Север")
        await anya.says(LIST)
        await anya.taps("остальные — пехота", "Сделать стартовым отрядом")
        await anya.taps("Изменить состав", "Скауты", "отдельный отряд", "Другой гекс", "0309")
        await anya.taps("Главные силы", "Агент", "шпионом", "Агент", "отдельный отряд")
        await anya.taps("Назад", "Отправить мастеру")

    async def _whole_map(self):
        visit = Visit(self.club, Actor(self.master.id, "Мастер"), self.id)
        return (await visit.look()).model_dump(mode="json")

    async def look(self):
        """The audit's look at the map, which nobody in the club is shown. Gives forces by name."""
        seen = await self._whole_map()
        self.audit.check(seen, [])
        return {force.title: force for force in (await self.stored()).on_map.position.forces}

    async def deadline(self):
        return (await self.stored()).week.deadline

    async def until(self, moment):
        """Each notice is delivered before the clock moves on, and so none expires."""
        await self.recorder.settle()
        while (alarm := (await self.stored()).wake_at()) and alarm <= moment:
            self.clock.now = alarm
            await commit.wake(self.club, self.id)
            await self.recorder.settle()
        self.clock.now = moment

    async def days_pass(self, days):
        await self.until(self.clock.now + timedelta(days=days))

    async def app_players_give_orders(self):
        for player in (self.gleb, self.vera):
            await player.give_orders()
        await self.recorder.settle()

    async def publish(self):
        """The master's Thursday."""
        await self.past_deadline()
        await self.master.says("/desk")
        await self.master.taps("Черновик хода", "Опубликовать ход", "Да, опубликовать")
        return await self.look()


def _with_secret_alliances(campaign):
    return campaign.with_war(rules=campaign.on_map.rules.but(unannounced_alliances=True))


def is_hex(label):
    return re.match(r"\d{4}\b", label)


async def order_by_buttons(player, force):
    """Any hex and any action that are offered. Gives the hex."""
    await player.says("/move")
    await player.taps(force)
    hex = (await player.picks(is_hex))[:4]
    if any("%" in label for label in player.last.labels):
        await player.picks(lambda label: "%" in label or label == "Без действия")
    else:
        await player.taps("Готово")
    return hex


async def type_orders(player, text):
    shown = await player.says(text)
    assert shown.labels[0] == "Подтвердить приказы", shown.text
    await player.taps("Подтвердить приказы")
