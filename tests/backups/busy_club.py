"""A club that has done everything once, so that every stored field and kind of notice occurs."""

from datetime import timedelta
from io import BytesIO

from PIL import Image

from club.campaigns.model import draft
from club.campaigns.model.campaign import Group
from club.campaigns.usecases import groups
from club.campaigns.usecases.battles import battle_matches
from club.campaigns.usecases.visit import Visit
from club.context import Actor
from club.matches import match as matches
from club.matches import seating
from tests.harness.campaign import Season
from tests.harness.club import Caller
from tests.harness.war import BOARD

NAMES = ("Мастер", "Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Жанна", "Захар", "Илья", "Ким")
MASTER, RED, BLUE, GREEN, YELLOW, WING, LEAVER, APPLICANT, FOUNDER, ABSENT, HEIR = range(1, 12)
SIDES = {RED: 0, BLUE: 1, GREEN: 2, YELLOW: 3, WING: 0, LEAVER: 1, ABSENT: 2}
FORTS = ("0607", "0807")
GROUP = Group(chat=-1001234567890, topic=7, title="Клуб «Бастион»")
QUIET = {"start": "23:00", "end": "08:00"}
TERMS = {"time_zone": "Asia/Yekaterinburg", "weekday": 1, "at": "22:30", "quiet_hours": QUIET}
MECHS = {"name": "Стекло", "mechs": [{"name": "Осколок", "weapon": "laser"}] * 3}
UNIT = {"name": "Стража", "role": "troops", "type": "infantry", "points": 120.5, "models": 5}
UNIT |= {"notes": "Болтеры", "dedicated": [{"name": "Носорог", "type": "vehicle", "points": 35}]}
PROFILE = {"name": "Страж", "kind": "Юнит", "values": [["WS", "4"]]}
ROSTER = {"name": "Третья рота", "units": [UNIT | {"profiles": [PROFILE]}]}
RULES = {"riding": True, "objection_hours": 96, "spy_margin": 12, "battle_points": 1900}
RULES |= {"joint_battles": True, "joint_points": 5000, "vanguard": 3}
CHECKS = {"search": 1, "espionage": 1, "counter_espionage": 1, "desecration": 1, "assassin": 1}
RULES["checks"] = CHECKS | {"partner_bonus": 2, "reserves": [4, 3]}
RULES["gaits"] = {"other": {"normal": 2, "march": 3}}


class BusyClub:
    def __init__(self, club, http):
        self.club, self.clock, self.http = club, club.now, http
        self.people = {id: Caller(http, club.now, id, NAMES[id - 1], "ru") for id in range(1, 12)}
        self.master, self.red, self.blue, self.green, self.yellow = list(self.people.values())[:5]

    async def furnish(self):
        """Gives the file of the campaign that is still in play."""
        await self._lists_and_matches()
        await self._on_paper()
        await self._set_up("Новый сезон", open_forces=True, chart={"hq": {"fewest": 1, "most": 3}})
        await self._set_up("Оборона")
        await self._move(await self._first_turns())
        await self._eventful_turn()
        await self._results()
        await self._open_week()
        return await self._export()

    def _enter(self, made):
        self.season = Season(self.club, self.people.get)
        self.season.master, self.season.id = self.master, made["id"]
        self.url = self.season.url = f"/api/campaigns/{made['id']}"
        self.map = f"{self.url}/map"

    async def _join(self, *players):
        invite = (await self.season.stored()).invite
        for player in players:
            await self.people[player].post(f"/api/invites/{invite}")

    async def _link_group(self):
        await groups.link(Visit(self.club, Actor(MASTER, NAMES[0]), self.season.id), GROUP)

    async def _export(self):
        link = (await self.master.post(f"{self.url}/export"))["link"]
        return await (await self.http.get(link)).read()

    async def _upload(self, person, path, data):
        response = await self.http.post(path, data=data, headers=person.headers)
        assert response.status == 200, await response.text()
        return await response.json()

    async def _week(self):
        return {"week": (await self.season.stored()).week.number}

    async def _publish(self):
        await self.master.post(f"{self.map}/turns", await self._week())

    async def _correct(self, *corrections):
        body = {"corrections": corrections, "reason": "Так было на столе"}
        await self.master.post(f"{self.map}/corrections", await self._week() | body)

    async def _battle(self, at):
        battles = (await self.season.stored()).war.position.battles
        return next(f"{self.map}/battles/{each.id}" for each in battles if each.at == at)

    async def _order(self, player, force, **order):
        await self.people[player].put(f"{self.map}/forces/{force}/order", order)

    def _deploy(self, id, player, at, count=1, **marks):
        units = [UNIT | {"id": f"{id}-{n}"} | marks for n in range(count)]
        new = {"id": id, "name": f"Отряд {id}", "faction": self.factions[SIDES[player]]}
        return {"kind": "deploy", "new": new | {"player": player, "at": at, "units": units}}

    def _side(self, player):
        return self.factions[SIDES[player]]

    async def _play_out(self, match, loser):
        url = f"/api/matches/{match}"
        for player in (self.red, self.blue):
            await player.put(f"{url}/list", {"armlist": MECHS})
        await loser.post(f"{url}/moves", {"move": {"kind": "concede"}})

    async def _lists_and_matches(self):
        red, blue = self.red, self.blue
        habits = {"time_zone": "Asia/Omsk", "remind_before": [7200], "quiet_hours": QUIET}
        await red.put("/api/me/settings", habits | {"language": "ru"})
        await blue.put("/api/me/settings", {"language": "en"})
        self.rosters = {}
        for id in SIDES:
            self.rosters[id] = (await self.people[id].post("/api/rosters", ROSTER))["id"]
        armlist = (await red.post("/api/armlists", MECHS, key="once"))["id"]
        for kept in (f"/api/rosters/{self.rosters[RED]}", f"/api/armlists/{armlist}"):
            await red.post(f"{kept}/share")
            await red.post(f"{kept}/send")
        await red.delete(f"/api/armlists/{(await red.post(f'{kept}/copy'))['id']}")
        group = matches.ResultChat(chat=GROUP.chat, topic=GROUP.topic, language="en")
        challenge = seating.ChallengeRequest(first=0)
        match = await seating.challenge(self.club, Actor(RED, "Аня"), challenge, lambda m: m, group)
        await blue.post("/api/matches/join", {"token": match.invite})
        await self.green.post("/api/matches/join", {"token": match.invite, "play": False})
        url = f"/api/matches/{match.id}"
        for player in (red, blue):
            await player.put(f"{url}/list", {"armlist": MECHS})
        await blue.put(f"{url}/lent", {"lent": True})
        shot = {"kind": "attack", "attacker": 0, "target": 3}
        for move in (shot, {"kind": "undo"}, shot, {"kind": "end_turn"}):
            await red.post(f"{url}/moves", {"move": move})
        await blue.post(f"{url}/moves", {"move": {"kind": "concede"}})
        await red.post(f"{url}/rematch")

    async def _on_paper(self):
        master, red = self.master, self.red
        self._enter(await master.post("/api/campaigns", {"name": "На бумаге"}))
        await self._join(MASTER, RED, BLUE)
        await master.put(f"{self.url}/players/{RED}/battle", {"has_battle": True})
        await red.put(f"{self.url}/move", {"text": "Идём к мосту"})
        await red.put(f"{self.url}/results", {"text": "Победа у брода"})
        await self.season.past_deadline()
        await master.put(f"{self.url}/players/{BLUE}/battle", {"has_battle": True})
        await master.put(f"{self.url}/pause", {"until": "2030-06-01"})

    async def _set_up(self, name, **rules):
        master = self.master
        self._enter(await master.post("/api/campaigns", {"name": name} | TERMS))
        await self._link_group()
        await self._join(*SIDES)
        homes = ["0202", "0802", "0507", "0504"]
        layout = {"board": BOARD.model_dump(mode="json"), "homes": homes}
        layout["board"]["places"]["0202"]["points"] = 4000
        layout["board"]["places"] |= {at: {"name": "Форт", "kind": "fort"} for at in FORTS}
        layout["flags"] = {home: seat for seat, home in enumerate(homes)}
        layout["finds"] = {"0101": {"name": "Шифр"}, "0907": {"name": "Реликвия"}}
        await master.put(self.map, {"layout": layout})
        self.factions = [faction.id for faction in (await self.season.stored()).factions]
        await master.put(
            f"{self.url}/factions/{self._side(RED)}", {"name": "Алые", "emblem": "star"}
        )
        await master.put(f"{self.map}/briefings/{self._side(RED)}", {"text": "Ищите", "version": 0})
        await master.put(f"{self.map}/rules", {"rules": RULES | rules, "version": 0})
        Image.new("RGB", (8, 8), "olive").save(picture := BytesIO(), "png")
        await self._upload(master, f"{self.map}/backdrop", picture.getvalue())
        editor = await master.get(f"{self.map}/layout")
        editor["alignment"] = {"opacity": 40, "left": 1, "top": 2, "width": 98, "height": 97}
        await master.put(f"{self.map}/layout", editor)
        for id in SIDES:
            await master.put(f"{self.url}/players/{id}/faction", {"faction": self._side(id)})
            await self._levy(id)
        await master.post(f"{self.map}/levies/{RED}/return", {"remark": "Дороговато"})
        await master.post(f"{self.map}/levies/{BLUE}/approval")

    async def _levy(self, id):
        picks = [{"roster": self.rosters[id], "unit": 0}]
        await self.people[id].post(f"{self.map}/levies/{id}/units", {"picks": picks})
        await self.people[id].post(f"{self.map}/levies/{id}/submission")

    async def _first_turns(self):
        """One turn publishes itself and one is held. Gives the campaign's file, and ends it."""
        master = self.master
        await self.red.post(f"{self.map}/levies/{RED}/submission")
        for id in SIDES.keys() - {BLUE}:
            await master.post(f"{self.map}/levies/{id}/approval")
        await master.post(f"{self.map}/start")
        await master.put(f"{self.map}/autopilot", {"publishes": True, "closes_early": True})
        for id in SIDES:
            await self.people[id].put(f"{self.map}/ready", await self._week() | {"ready": True})
        await self.red.put(f"{self.url}/move", {"text": "Можно ли копать окопы?"})
        await self.season.until(await self.season.deadline() + timedelta(days=4))
        await self._publish()
        file = await self._export()
        await self._meet("0303")
        await self._join(MASTER)
        await master.put(f"{self.url}/players/{MASTER}/faction", {"faction": self._side(GREEN)})
        await self.season.past_deadline()
        await self._publish()
        await self.season.past_deadline()
        await master.post(f"{self.url}/ending", {"text": "Продолжаем на новом месте"})
        return file

    async def _move(self, file):
        """Someone else imports it and hands it over. One player never comes back."""
        master, founder = self.master, self.people[FOUNDER]
        self._enter(await self._upload(founder, "/api/campaign-files", file))
        await self._join(MASTER, *SIDES.keys() - {ABSENT})
        await founder.put(f"{self.url}/master", {"player": MASTER})
        await master.post(f"{self.url}/leave")
        await self._link_group()
        await master.put(f"{self.url}/deputy", {"player": YELLOW})
        await self.people[LEAVER].post(f"{self.url}/leave")
        await self._join(HEIR)
        await master.post(f"{self.url}/players/{LEAVER}/replacement", {"heir": HEIR})
        await master.put(f"{self.url}/terms", {"name": "Осада", "approve_joins": True})
        await self._join(APPLICANT, FOUNDER)
        await master.delete(f"{self.url}/players/{FOUNDER}")
        await self.green.post(f"{self.map}/offers", {"to": self._side(YELLOW)})
        await self.yellow.post(f"{self.map}/offers/{self._side(GREEN)}/acceptance")

    async def _eventful_turn(self):
        master, deploy = self.master, self._deploy
        await self._correct(
            deploy("host", RED, "0303", 2, points=1200),
            deploy("column", BLUE, "0403", 2, type="vehicle", transport=True, points=500),
            deploy("seekers", RED, "0101", extra_actions=1, extra_moves=1),
            deploy("spies", RED, "0802", spy=True),
            deploy("guards", BLUE, "0802"),
            deploy("knives", WING, "0901", spy=True, direct=True),
            deploy("victims", BLUE, "0901", role="hq"),
            deploy("depot", RED, "0202", lost=2),
            deploy("vandals", BLUE, "0202", spy=True),
            deploy("idlers", GREEN, "0107"),
            deploy("settlers", BLUE, "0707", allied=True, profiles=[PROFILE]),
            deploy("scouts", GREEN, "0307"),
        )
        await self._order(RED, "host", path=["0304"], action="attack")
        await self._order(BLUE, "column", mode="march", path=["0404", "0304"])
        await self._order(RED, "seekers", action="search", more=["other"], text="Копаем")
        await self._order(RED, "spies", action="espionage")
        await self._order(BLUE, "guards", action="counter_espionage")
        await self._order(WING, "knives", action="assassination")
        await self._order(BLUE, "vandals", action="desecration", text="Травим колодцы")
        recruits = [{"roster": self.rosters[RED], "unit": 0}]
        await self._order(RED, "depot", action="muster", recruits=recruits)
        await self._order(BLUE, "settlers", path=["0607"])
        await self._order(GREEN, "idlers", path=["0106"])
        await self._order(GREEN, "scouts", action="search")
        await master.post(f"{self.map}/closing", await self._week())
        await self._edit_draft()
        await self._publish()
        await master.post(f"{self.map}/rollback", {"turn": 3})
        await self._publish()

    async def _edit_draft(self):
        master, red = self.master, self._side(RED)
        fresh = UNIT | {"id": "fresh"}
        corrections = [
            self._deploy("militia", GREEN, "0207", 2),
            {"kind": "enlist", "force": "militia", "unit": fresh},
            {"kind": "unit", "force": "militia", "unit": fresh | {"lost": 1}},
            {"kind": "strike", "force": "militia", "unit": "militia-0"},
            {"kind": "force", "force": "militia", "at": "0307", "name": "Дружина"}
            | {"player": "anyone", "prepared": True, "exposed": False},
            {"kind": "transfer", "force": "militia", "unit": "fresh", "to": "scouts"},
            {"kind": "disband", "force": "militia"},
            {"kind": "flag", "at": "0102", "faction": red},
            {"kind": "hide", "at": "0906", "find": {"name": "Карта"}},
            {"kind": "hold", "faction": self._side(BLUE), "finds": [{"name": "Ключ"}]},
            {"kind": "battle", "at": "0304", "defender": self._side(BLUE), "ambushed": ["host"]},
            {"kind": "alliance", "factions": [self._side(GREEN)]},
            {"kind": "alliance", "factions": [self._side(GREEN), self._side(YELLOW)]},
        ]
        changes = [{"kind": "correction", "correction": each} for each in corrections]
        changes += [{"kind": "cancel", "force": "idlers"}]
        events = draft.draft_turn(await self.season.stored()).events
        roll = next(event.roll for event in events if event.force == "scouts" and event.dice)
        changes += [{"kind": "dice", "roll": roll, "faces": [6]}]
        for change in changes:
            await master.post(f"{self.map}/draft/edits", await self._week() | {"change": change})
        texts = await master.get(f"{self.map}/draft/texts")
        texts |= {"news": "Гром у реки", "reports": {red: "Всё по плану"}}
        await master.put(f"{self.map}/draft/texts", texts | {"answers": {"seekers": "Вырыли"}})

    async def _report(self, by, at, **result):
        battle = await self._battle(at)
        await by.put(f"{battle}/result", result)
        return battle, {"stamp": (await by.get(f"{battle}/result"))["reported"]["stamp"]}

    async def _meet(self, at, **marks):
        await self._correct(self._deploy(f"first-{at}", RED, at, 2, **marks))
        await self._correct(self._deploy(f"second-{at}", BLUE, at))
        return await self._battle(at)

    async def _results(self):
        """Turn 3's battles are fought, and turn 4 is published with one of them still open."""
        master, red, blue = self.master, self.red, self.blue
        lost = {"column-0": 4, "column-0-t1": 1, "host-0": 1}
        battle, stamp = await self._report(red, "0304", winners=[self._side(RED)], lost=lost)
        await blue.post(f"{battle}/result/dispute", stamp | {"reason": "Было не так"})
        ruling = {"winners": [self._side(RED)], "lost": lost, "notes": "По очкам"}
        await master.post(f"{battle}/result/ruling", ruling)
        battle = await self._meet("0702")
        await master.post(f"{battle}/match", {"players": [RED, BLUE]})
        await master.delete(f"{battle}/match")
        await master.post(f"{battle}/match", {"players": [RED, BLUE]})
        [fixture] = (await self.season.stored()).war.fixtures.values()
        await self._play_out(fixture.skirmish.match, blue)
        await red.post(f"/api/matches/{fixture.skirmish.match}/close")
        await battle_matches.hand_over(self.club, fixture.skirmish.match)
        await self._correct(self._deploy("late", GREEN, "0801"))
        await self._order(GREEN, "late", path=["0802"])
        await self.season.past_deadline()
        await self._publish()

    async def _open_week(self):
        """Week 5, with something waiting for everyone."""
        master, red, blue = self.master, self.red, self.blue
        await master.post(f"{self.url}/extension", {"hours": 24})
        tomorrow = {"at": (self.clock.now + timedelta(hours=30)).replace(second=0).isoformat()}
        large, near = await self._meet("0205", points=1200), await self._meet("0206")
        await red.put(f"{large}/pick", {"units": ["first-0205-0"]})
        await master.put(f"{large}/mission", {"text": "Удержать мост"})
        await red.put(f"{large}/joint", {"battle": near.rpartition("/")[2]})
        await red.post(f"{large}/send")
        await red.post(f"{large}/table")
        await red.post(f"{large}/scoreboard", {"turn": 2, "points": {"red": 1}})
        for battle in (large, near):
            await red.put(f"{battle}/date", tomorrow)
            await blue.post(f"{battle}/date/acceptance", tomorrow)
        later = (self.clock.now + timedelta(days=3)).isoformat()
        large, near = await self._meet("0705", points=1200), await self._meet("0706")
        for player in (red, blue):
            await player.put(f"{large}/joint", {"battle": near.rpartition("/")[2]})
        await red.put(f"{large}/date", {"at": later})
        await self._pending_results()
        await self.season.until(self.clock.now + timedelta(hours=7))
        await self._pending_orders()

    async def _pending_results(self):
        red, blue, won = self.red, self.blue, {"winners": [self._side(RED)]}
        for at in ("0903", "0905", "0105", "0604"):
            await self._meet(at)
        lost = {"second-0903-0": 4, "second-0903-0-t1": 1, "first-0903-0": 2}
        await self._report(red, "0903", lost=lost, notes="Взяли высоту", **won)
        battle, stamp = await self._report(red, "0905", withdrawn=["second-0905"], **won)
        await blue.post(f"{battle}/result/dispute", stamp | {"reason": "Мы не отходили"})
        await self._report(blue, "0105", retreats={"second-0105": "0104"}, **won)
        await self._correct(self._deploy("raiders", RED, "0607"))
        await self._report(red, "0607", holder=self._side(RED))
        await self._correct(*(self._deploy(f"at-{id}", id, "0807") for id in (BLUE, GREEN, YELLOW)))
        allies = [self._side(GREEN), self._side(YELLOW)]
        await self._report(self.green, "0807", winners=allies, razed=True, stays=allies[0])
        battle, stamp = await self._report(blue, "0604", **won)
        await red.post(f"{battle}/result/confirmation", stamp)

    async def _pending_orders(self):
        master, red = self.master, self.red
        await master.put(f"{self.map}/autopilot", {"closes_early": True})
        await red.put(f"{self.url}/move", {"text": "Держим мост"})
        await master.post(f"{self.url}/players/{RED}/answers", {"text": "Принято"})
        await master.post(f"{self.url}/news", {"text": "В субботу клуб открыт с полудня"})
        await master.put(f"{self.map}/forces/idlers/order", {"path": ["0106"]})
        await master.put(f"{self.map}/forces/seekers/units/seekers-0", {"extra_moves": 2})
        await self._order(RED, "seekers", path=["0102"], action="search")
        await self._order(RED, "first-0903", path=["0904"])
        await self._correct(self._deploy("riders", RED, "0301", type="bike", dedicated=[]))
        await self._correct(self._deploy("walkers", RED, "0301"))
        await self._order(RED, "riders", path=["0401", "0501", "0601"])
        await red.post(f"{self.map}/forces/riders/merge", {"forces": ["walkers"]})
        await self._correct({"kind": "force", "force": "depot", "prepared": True})
        await self.blue.post(f"{self.map}/offers", {"to": self._side(RED)})
        await self.yellow.delete(f"{self.map}/alliance")
        await self.yellow.put(f"{self.map}/ready", await self._week() | {"ready": True})
