"""A club with one of everything, all of it Red's, which can be put back as it was.

Every name and text in it is `MARKUP`. Those that only Red's side may read are `SECRET`.
"""

import json
import re

from club import signin
from club.campaigns.model.levies import stamp
from club.campaigns.model.seats import FIRST_SEAT
from club.campaigns.model.war import Levy
from club.campaigns.usecases.battles import result_forms
from club.campaigns.usecases.visit import Visit
from club.context import Actor
from club.matches.match import Match
from club.tables import Table
from rules.campaign.orders import Muster, Order
from rules.campaign.position import Find
from rules.campaign.unit_orders import UnitOrder
from tests.harness.builder import start_roster
from tests.harness.campaign import moscow
from tests.harness.catalogue_sets import add_set, catalogue_file, system_file
from tests.harness.photos import upload
from tests.harness.pictures import picture
from tests.harness.war import BOARD, force, rewrite

# A formula, HTML and SVG, Typst, Jinja and str.format, then a line break for headers and calendars.
MARKUP = "=1+1<q a=\"'>&lt;</text>#panic()$*{{7*7}}{0}%s\\;\r\nEND:VEVENT"
ONE_LINE = " ".join(MARKUP.split())
SECRET = f"{MARKUP} hush"
MECHS = {"name": SECRET, "mechs": [{"name": SECRET, "weapon": "laser"}] * 3}
UNIT = {"name": SECRET, "notes": SECRET, "role": "troops", "type": "infantry", "points": 50}
UNIT["dedicated"] = [{"name": SECRET, "type": "vehicle", "points": 35}]
UNIT["profiles"] = [{"name": SECRET, "kind": SECRET, "values": [[SECRET, SECRET]]}]
ROSTER = {"name": SECRET, "units": [UNIT]}
CELL = '"{} 1"'.format(ONE_LINE.replace('"', '""'))
# With no column of their own, a faction and a size would be looked for in the names.
HEADER = "Player;Faction;Force;Hex;Unit;Models;Points;Losses"
SHEET = f"{HEADER}\n{CELL};{CELL};{CELL};0101;{CELL};2;5;{CELL}".encode()
PEOPLE = {"master": 1, "red": 2, "blue": 3, "enemy": 4, "removed": 5, "poser": 6, "stranger": 7}
PEOPLE |= {"applicant": 8, "heir": 9}
SATURDAY = moscow(19, 12, 0)
INTRUDERS = ("stranger", "enemy", "removed", "poser")

# The whole database in one round trip, as the walks do this a thousand times.
DIGESTS = """
local digests = {}
for _, key in ipairs(redis.call("KEYS", "*:*")) do
    local content = {redis.call("DUMP", key)}
    if redis.call("TYPE", key).ok == "hash" then -- Even a read can reorder its fields.
        content = redis.call("HKEYS", key)
        table.sort(content)
        for n, field in ipairs(content) do content[n] = field .. redis.call("HGET", key, field) end
    end
    digests[key] = redis.sha1hex(table.concat(content))
end
return cjson.encode(digests)
"""
REMEMBER = """
for _, key in ipairs(redis.call("KEYS", "*:*")) do
    redis.call("HSET", "remembered", key, redis.call("DUMP", key))
end
"""
PUT_BACK = """
redis.call("DEL", unpack(redis.call("KEYS", "*:*")))
local saved = redis.call("HGETALL", "remembered")
for n = 1, #saved, 2 do redis.call("RESTORE", saved[n], 0, saved[n + 1]) end
"""


def named(id, at, *types, name=SECRET, **marks):
    made = force(id, at, *types, **marks)
    return made.but(name=name, units=tuple(unit.but(name=name) for unit in made.units))


def a_letter_off(token):
    return token[:-2] + "ab"[token[-2] == "a"] + token[-1]


class Furnished:
    """Week 2 of a war: Red fights Blue in two hexes. The enemy and the poser play for Green.

    The poser is the deputy here and the master of another campaign. The removed player was Red's.
    """

    def __init__(self, club, caller):
        self.club, self.clock = club, club.now
        self.people = {who: caller(id, MARKUP) for who, id in PEOPLE.items()}
        self.facts = {"date": SATURDAY.isoformat(), "unix": int(SATURDAY.timestamp())}
        self.facts |= {"seat": FIRST_SEAT, "sheet_file": SHEET}

    def fill(self, value):
        """Puts the facts in place of their `<names>`."""
        if isinstance(value, str):
            return re.sub(r"<([a-z_]+)>", lambda name: str(self.facts[name[1]]), value)
        return json.loads(self.fill(json.dumps(value)))

    async def furnish(self, new_war):
        await self._war(new_war)
        await self._week()
        await self._lists()
        await self._built_roster()
        await self._games()
        await self._links()
        await self._masters_set()
        for person in self.people.values():
            await person.get("/api/me")
        await self.remember()
        return self

    async def remember(self):
        self._time = self.clock.now
        await self.club.store.redis.eval(REMEMBER, 0)

    async def changed_since(self, before, served=(), in_campaign=False):
        """Those `served` may add keys and change their own, and perhaps the campaign's too."""
        changed = {key for key, _ in before.items() ^ (await self.stored()).items()}
        own = ["{meter:", *(f":{PEOPLE[who]}}}" for who in served)]  # Refusals count to a rate.
        own += ["jobs"] if served else []
        own += [self.war.id, f":{PEOPLE['master']}}}"] if in_campaign else []
        changed = changed & before.keys() if served else changed
        return [key for key in changed if not any(part in key for part in own)]

    async def stored(self):
        return json.loads(await self.club.store.redis.eval(DIGESTS, 0))

    async def put_back(self):
        """Gives what is then stored."""
        self.clock.now = self._time
        await self.club.store.redis.eval(PUT_BACK, 0)
        return await self.stored()

    async def reds_affairs(self):
        campaign = await self.war.stored()
        orders = {id: order for id, order in campaign.war.orders.items() if id.startswith("red")}
        return orders, campaign.war.position, campaign.member(2), campaign.week.sheets[2]

    def leaks(self, text):
        return [secret for secret in self.secrets if secret in text]

    async def closed(self):
        await self.war.past_deadline()

    async def drafted(self):
        await self.closed()
        texts = await self.people["master"].get(f"{self.war.map}/draft/texts")
        draft = await self.people["master"].get(f"{self.war.map}/draft")
        self.facts |= {"texts": texts["version"], "fingerprint": draft["fingerprint"]}

    async def action_asked(self):
        order = {"action": "other", "text": SECRET}
        await self.people["red"].put(f"{self.war.map}/forces/red-foot/order", order)

    async def questioned(self):
        asked = await self.people["red"].post(f"{self.war.url}/questions", {"text": SECRET})
        self.facts["question"] = asked["questions"][0]["id"]

    async def edited(self):
        master, draft = self.people["master"], f"{self.war.map}/draft"
        cancel = {"kind": "cancel", "force": "red-foot"}
        await master.post(f"{draft}/edits", {"week": 2, "change": cancel})
        self.facts["edit"] = (await master.get(draft))["edits"][0]["id"]

    async def house_ruled(self):
        house = await self.people["master"].post(f"{self.war.url}/house-rules", {"text": MARKUP})
        self.facts["house_rule"] = house["rules"][0]["id"]

    async def terrain_seen(self):
        seen = await self.people["master"].get(f"{self.war.map}/terrain")
        self.facts["terrain"] = json.dumps(seen).encode()

    async def asked_for_red(self):
        await self.people["heir"].put(f"{self.war.url}/players/9/faction", {"faction": "red"})

    async def all_asked_for_blue(self):
        def asking(campaign):
            others = [each for each in campaign.members.values() if each.faction != "blue"]
            asked = {each.id: each.but(asks_for="blue") for each in others}
            return campaign.but(members=campaign.members | asked)

        await rewrite(self.war, asking)

    async def all_wrote_results(self):
        for who in ("red", "enemy", "poser"):
            saved = await self.people[who].put(f"{self.war.url}/results", {"text": MARKUP})
        self.facts["results_version"] = saved["version"]

    async def all_masters(self):
        for who in ("red", *INTRUDERS):
            await self.people[who].post("/api/campaigns", {"name": MARKUP})

    async def unreported(self):
        await rewrite(self.war, lambda campaign: campaign.with_war(claims={}))

    async def form_begun(self):
        visit = Visit(self.club, Actor(PEOPLE["red"], MARKUP), self.war.id)
        filled = (await result_forms.begin(visit, "1-0303")).filled.won_by(["blue"])
        self.facts["form_mark"] = (await result_forms.save(visit, "1-0303", filled)).mark

    async def wiped_out(self):
        def without_red(campaign):
            forces = tuple(each for each in campaign.war.position.forces if each.faction != "red")
            campaign = campaign.with_position(forces=forces, battles=())
            return campaign.with_war(orders={}, claims={}, arrangements={}, fixtures={})

        await rewrite(self.war, without_red)

    async def with_jump_troops(self):
        jump = named("red-jump", "0302", "jump")
        await rewrite(self.war, lambda c: c.with_position(forces=(*c.war.position.forces, jump)))

    async def spy_asked(self):
        spy = named("red-new", "0202", spy=True).units[0].but(id="recruit")
        muster = Muster(faction="red", at="0202", recruits=(spy,))
        await rewrite(self.war, lambda campaign: campaign.with_war(musters={"red": muster}))

    async def within_upkeep(self):
        def richer(campaign):
            board = campaign.war.position.board
            places = {at: place.but(points=9000) for at, place in board.places.items()}
            return campaign.with_position(board=board.but(places=places))

        await rewrite(self.war, richer)

    async def refit_asked(self):
        await self.within_upkeep()
        new = named("red-rest", "0202", models=2).units[0]
        orders = {"red-rest": Order(force="red-rest", action="muster")}
        refits = {new.id: UnitOrder(id="refit", faction="red", unit=new.id, refit=new)}
        await rewrite(self.war, lambda c: c.with_war(orders=orders, unit_orders=refits))

    async def seated(self):
        await self.war.master.post(f"{self.war.url}/seats", {"seats": [{"name": f"{MARKUP} 1"}]})

    async def sheet_read(self):
        shown = await self.war.master.post(f"{self.war.url}/spreadsheets", SHEET)
        self.facts["sheet"] = shown["id"]

    async def on_paper(self):
        await rewrite(self.war, lambda campaign: campaign.but(war=None))

    async def setting_up(self):
        def back(campaign):
            levies = {2: Levy(forces=(named("red-new", "0202", "infantry", "bike"),))}
            levies[3] = Levy(forces=(named("blue-new", "0802"),), status="approved")
            homes = {"red": "0202", "blue": "0802", "green": "0507"}
            campaign = campaign.with_position(forces=(), battles=())
            return campaign.with_war(stage="setup", homes=homes, levies=levies, orders={})

        await rewrite(self.war, back)
        editor = await self.people["master"].get(f"{self.war.map}/layout")
        self.facts["layout"] = editor["version"]
        self.facts["levy"] = stamp((await self.war.stored()).war.levies[2])

    async def red_offered(self):
        await self.people["red"].post(f"{self.war.map}/offers", {"to": "green"})

    async def _war(self, new_war):
        places = {at: place.but(name=MARKUP) for at, place in BOARD.places.items()}
        war = self.war = await new_war(
            named("red-host", "0303", "infantry", "infantry", points=1200),
            named("red-wing", "0304"),
            named("red-foot", "0202", "infantry", "bike"),
            named("red-rest", "0202", transport=True),
            named("red-spy", "0507", spy=True),
            named("blue-host", "0303"),
            named("blue-wing", "0304"),
            named("green-foot", "0507", name=MARKUP),
            board=BOARD.but(places=places),
            finds={"0101": Find(name=SECRET)},
        )
        master = self.people["master"]
        for who, side in (("removed", "red"), ("poser", "green"), ("heir", None)):
            await war.join(self.people[who])
            if side:
                await master.put(f"{war.url}/players/{PEOPLE[who]}/faction", {"faction": side})

        def marked_up(campaign):
            members = {id: each.but(name=MARKUP) for id, each in campaign.members.items()}
            factions = tuple(each.but(name=f"{MARKUP} {each.id}") for each in campaign.factions)
            campaign = campaign.but(members=members, factions=factions, master_name=MARKUP)
            return campaign.with_war(rules=campaign.war.rules.but(joint_battles=True))

        await rewrite(war, marked_up)
        await master.put(f"{war.url}/terms", {"name": MARKUP, "approve_joins": True})
        await master.put(f"{war.url}/deputy", {"player": PEOPLE["poser"]})
        await master.put(f"{war.map}/briefings/red", {"text": SECRET, "version": 0})
        await war.join(self.people["applicant"])
        spare = await master.post(f"{war.url}/factions", {"name": MARKUP})
        await self.people["red"].put(f"{war.url}/move", {"text": SECRET})
        await master.delete(f"{war.url}/players/{PEOPLE['removed']}")
        await war.past_deadline()
        await master.post(f"{war.map}/turns", {"week": 1})
        self.facts |= {"campaign": war.id, "invite": war.invite}
        self.facts["spare"] = spare["factions"][-1]["id"]

    async def _week(self):
        war, (master, red, blue) = self.war, map(self.people.get, ("master", "red", "blue"))
        battle = f"{war.map}/battles/1-0303"
        await red.put(f"{war.url}/move", {"text": SECRET})
        await red.put(f"{war.map}/forces/red-foot/order", {"action": "search", "text": SECRET})
        photo = self.facts["photo"] = await upload(master, war.url)
        await master.post(f"{war.url}/players/2/answers", {"text": SECRET, "photos": [photo]})
        await master.post(f"{war.url}/news", {"text": MARKUP})
        await master.put(f"{battle}/mission", {"text": SECRET})
        await blue.post(f"{war.map}/offers", {"to": "red"})
        await blue.put(f"{battle}/date", {"at": self.facts["date"]})
        await blue.put(f"{war.map}/battles/1-0304/result", {"winners": ["blue"], "notes": SECRET})
        reported = (await red.get(f"{war.map}/battles/1-0304/result"))["reported"]
        self.facts |= {"stamp": reported["stamp"], "picture": picture()}
        await master.http.post(f"{war.map}/backdrop", data=picture(), headers=master.headers)
        self.secrets = ["hush", "red-spy", "red-foot", (await war.stored()).war.seed]

    async def _lists(self):
        red = self.people["red"]
        for kind, content in (("armlists", MECHS), ("rosters", ROSTER)):
            id = (await red.post(f"/api/{kind}", content))["id"]
            kept = await red.post(f"/api/{kind}/{id}/share")
            self.facts |= {kind: id, f"shared_{kind}": _token(kept["share"])}
        self.facts["roster_unit"] = kept["units"][0]["id"]
        self.facts["profiles"] = kept["units"][0]["profiles_key"]
        kept = await red.post("/api/favourites", {"expression": "2d6 # hush <q a>"})
        self.facts["favourite"] = kept["favourites"][0]["id"]

    async def _built_roster(self):
        red, self.facts["trial_set"] = self.people["red"], await add_set(self.club)
        built = await start_roster(red, self.facts["trial_set"], name=SECRET)
        unit = await built.add("guards")
        self.facts |= {"built": built.id, "detachment": built.detachment, "built_unit": unit}
        self.facts["option"] = (await built.option(unit, "Латник"))["key"]
        rules = await red.get(f"{built.url}/units/{unit}/rules")
        self.facts["special_rule"] = rules["rules"][0]["key"]
        self.facts["differences"] = (await red.get(f"{built.url}/differences"))["stamp"]
        self.facts["shared_built"] = _token((await red.post(f"{built.roster}/share"))["share"])

    async def _games(self):
        red, blue, removed = map(self.people.get, ("red", "blue", "removed"))
        for name in ("table", "old_table"):
            table = await red.post("/api/tables", {"name": SECRET})
            await red.post(f"/api/tables/{table['id']}/rolls", {"expression": "d6 # hush"})
            self.facts |= {name: table["id"], f"{name}_invite": table["invite"]}
        for name in ("lobby", "match", "old_match"):
            match = await red.post("/api/matches", {"size": 3})
            self.facts |= {name: match["id"], f"{name}_invite": match["invite"]}
            if name != "lobby":
                await blue.post("/api/matches/join", {"token": match["invite"]})
                for player in (red, blue):
                    await player.put(f"/api/matches/{match['id']}/list", {"armlist": MECHS})
        await removed.post("/api/tables/join", self.fill({"token": "<table_invite>"}))
        await removed.delete(self.fill("/api/tables/<table>/seat"))
        await red.post(self.fill("/api/tables/<old_table>/close"))
        await blue.post(self.fill("/api/matches/<old_match>/moves"), {"move": {"kind": "concede"}})
        await red.post(self.fill("/api/matches/<old_match>/close"))
        for kind, name in ((Table, "table"), (Match, "match")):
            self.secrets.append((await self.club.store.load(kind, self.facts[name])).seed)

    async def _masters_set(self):
        files = system_file(name=MARKUP), catalogue_file("faction", name=MARKUP)
        await add_set(self.club, *files, owner=Actor(PEOPLE["master"], ONE_LINE))
        listed = (await self.people["master"].get("/api/catalogue-sets"))["sets"]
        [own] = [each for each in listed if each["mine"]]
        self.facts |= {"masters_set": own["id"], "game_system": system_file("another")}
        self.facts["masters_catalogue"] = own["catalogues"][0]["digest"]

    async def _links(self):
        master, red, war = self.people["master"], self.people["red"], self.war
        links = {
            "printed_armlists": (await red.get(self.fill("/api/armlists/<armlists>/links")))[
                "page"
            ],
            "printed_rosters": (await red.get(self.fill("/api/rosters/<rosters>/links")))["page"],
            "printed_army": (await red.get(f"{war.map}/armies/2/links"))["page"],
            "printed_brief": (await red.get(f"{war.map}/battles/1-0303/links"))["pdf"],
            "table_log": (await red.get(self.fill("/api/tables/<old_table>/fairness")))["file"],
            "match_log": (await red.get(self.fill("/api/matches/<old_match>/fairness")))["file"],
            "map_link": (await master.get(f"{war.map}/export"))["link"],
            "campaign_link": (await master.post(f"{war.url}/export"))["link"],
            "own_data": (await red.post("/api/me/export"))["link"],
            "calendar": (await red.get("/api/me"))["calendar"],
        }
        self.facts |= {name: _token(link) for name, link in links.items()}
        self.facts["map_file"] = await (await red.http.get(links["map_link"])).read()
        self.facts["campaign_file"] = await (await red.http.get(links["campaign_link"])).read()
        self.facts["roster_file"] = b"Unit,Points\nGuards,100\n"
        held = await red.http.post("/api/rosters/import", data="Guards 90", headers=red.headers)
        self.facts["import"] = str((await held.json())["id"])
        self.facts["login"] = await signin.login_token(self.club, Actor(red.id, MARKUP))
        poser = self.people["poser"]
        own = (await poser.post("/api/campaigns", {"name": MARKUP}))["id"]
        link = (await poser.post(f"/api/campaigns/{own}/export"))["link"]
        self.facts["own_campaign_file"] = await (await poser.http.get(link)).read()
        tokens = (*links, "shared_armlists", "shared_rosters", "table_invite", "match_invite")
        self.secrets += [self.facts[name] for name in tokens]


def _token(link):
    return link.partition("?")[0].rpartition("/")[2]
