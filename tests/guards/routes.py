"""Who may use each route, and a request that works for them. A new route needs a line here.

`C` is the campaign, `M` its map, `B` and `R` its two battles, and `<name>` a fact of `Furnished`.
`after` names what must happen first: a method of `Furnished`, or another line.
"""

from dataclasses import dataclass

from tests.guards.furnished import MARKUP, MECHS, ONE_LINE, ROSTER, SECRET

SHORT = {"C": "/api/campaigns/<campaign>", "M": "/api/campaigns/<campaign>/map"}
SHORT |= {"B": f"{SHORT['M']}/battles/1-0303", "R": f"{SHORT['M']}/battles/1-0304/result"}
NAME, TEXT, WEEK = {"name": MARKUP}, {"text": SECRET}, {"week": 2}
MECH, ROLL = {"weapon": "laser"}, {"expression": "2d6 # <q a>&lt;{{7*7}}"}
LAYOUT = {"board": {"size": [9, 7]}, "homes": ["0202", "0802", "0507"]}
FLAG = {"kind": "flag", "at": "0101", "faction": "red"}
SETUP = "setting_up"
BUILT = "/api/rosters/<built>"
FACTION = {"catalogue": "regiments", "detachment": "main"}
ONE_PHONE = "PUT /api/matches/p0123456789abcde"  # The id is anyone's until someone has used it.
MENDED = NAME | {"line": 1, "kind": "unit"}
VOLLEY = {"attacks": 5, "bs": 4, "s": 4, "ap": 5, "t": 4, "save": 3}
PICK = {"roster": "<rosters>", "unit": 0}


@dataclass(frozen=True)
class Ask:
    line: str
    body: object = None  # JSON, or the name of a fact that holds a file.
    after: tuple[str, ...] = ()


def ask(line, body=None, *after):
    return [Ask(line, body, after)]


def each(method, start, ends, *after):
    """Lines with no body. `.` is `start` itself."""
    return [Ask(f"{method} {start}/{end}".removesuffix("/."), None, after) for end in ends.split()]


def kept_list(kind, content):
    one = f"/api/{kind}/<{kind}>"
    return [
        *each("GET", one, ". pdf links"),
        *each("POST", one, "copy share send"),
        *each("DELETE", one, ". share"),
        *ask(f"PUT {one}", content | {"version": 1}),
        *ask(f"POST {one}/restore", None, f"DELETE {one}"),
    ]


# These need no sign-in.
PUBLIC = [
    *each("GET", "", "healthz api/site worker-ru.js campaigns/<campaign> static/manifest.json"),
    *each("GET", "/print", "armlists/blank rosters/blank"),
    *each("GET", "/api", "openapi.json rules"),
]

# The last token is the key, and the intruders have one that is a letter off.
BY_LINK = [
    *each("GET", "/shared/armlists/<shared_armlists>", ". pdf"),
    *each("GET", "/print/armlists/<printed_armlists>", ". pdf"),
    *each("GET", "/shared/rosters/<shared_rosters>", ". pdf txt csv"),
    *each("GET", "/print/rosters/<printed_rosters>", ". pdf txt csv"),
    *each("GET", "", "shared/rosters/<shared_built>/rosz"),
    *each("GET", "/print", "maps/<map_link> campaigns/<campaign_link> me/<own_data>"),
    *each("GET", "/print", "briefs/<campaign>/1-0303/<printed_brief>"),
    *each("GET", "/print/armies/<campaign>/2/<printed_army>", ". pdf"),
    *each("GET", "/logs", "tables/<table_log> matches/<match_log>"),
    *each("GET", "/api", "shared/armlists/<shared_armlists> challenges/<lobby_invite>"),
    *ask("GET /calendar/<calendar>.ics", None, "POST B/date/acceptance"),
    *ask("GET /api/invites/<invite>"),
    *ask("POST /api/invites/<invite>"),
    *ask("POST /api/tables/join", {"token": "<table_invite>"}),
    *ask("POST /api/matches/join", {"token": "<match_invite>", "play": False}),
    *ask("POST /api/session", {"token": "<login>"}),
]

# Whoever is signed in gets, or changes, only what is their own.
ANYONE = [
    *each("GET", "/api", "me me/export inbox inbox/live favourites checks odds?expression=d6"),
    *each("GET", "/api", "armlists rosters tables matches campaigns rules/mechs rules/rosters"),
    *ask("GET /api/rules/attacks"),
    *each("POST", "/api", "me/calendar me/export armlists/blank/send rosters/blank/send"),
    *each("DELETE", "/api", "session favourites/<favourite>"),
    *ask("PUT /api/me/settings", {"time_zone": "Asia/Omsk"}),
    *ask("PUT /api/inbox/read", {"id": "1-0"}),
    *ask("POST /api/qr", {"text": MARKUP}),
    *ask("POST /api/rolls", ROLL),
    *ask("POST /api/favourites", ROLL),
    *ask("POST /api/duels", {"ours": [MECH], "theirs": [MECH]}),
    *ask("POST /api/duels/counters", {"enemy": MECH, "budget": 1}),
    *ask("POST /api/armlists", NAME | {"mechs": [MECH]}),
    *ask("POST /api/rosters", NAME),
    *ask("POST /api/built-rosters", NAME | FACTION | {"set": "<trial_set>"}),
    *ask("GET /api/catalogue-sets/<trial_set>/factions/regiments/detachments"),
    *each("GET", "/api/units", "past typed?line=Pikes+90"),
    *ask("POST /api/rosters/import", "roster_file"),
    *ask("POST /api/tables", NAME),
    *ask("POST /api/matches", {"guest": MARKUP}),
    *ask("POST /api/campaigns", NAME),
    *ask("GET /api/catalogue-sets"),
    *ask("POST /api/catalogue-sets", "game_system", "all_masters"),
    *ask("POST /api/campaign-files", "own_campaign_file"),
]

# The same. Only the stranger tries it: a player's going rightly changes their campaign.
ERASING = ask("DELETE /api/me")

# The same, for those who play in the campaign.
PLAYERS = [
    *ask("GET M/units"),
    *each("GET", "C", ". live move results news weeks journal rules"),
    *each("GET", "M", ". live rules picture backdrop story story/1 story/1/picture"),
    *ask("PUT C/move", {"text": MARKUP}),
    *ask("PUT C/results", {"text": MARKUP}),
    *ask("POST C/photos", "picture"),
    *ask("DELETE C/photos/<photo>"),
    *ask("PUT M/ready", WEEK | {"ready": True}, "PUT M/autopilot"),
    *ask("POST M/holds", WEEK),
    *ask("POST M/offers", {"to": "<spare>"}),
    *each("GET", "C", "questions questions/live", "questioned"),
    *ask("POST C/questions", {"text": MARKUP}),
    *ask("POST C/leave"),
]

RED = [
    *ask("POST C/questions/<question>/replies", TEXT, "questioned"),
    *each("GET", "C/photos/<photo>", ". thumbnail"),
    *ask("POST /api/imports/<import>/preview", {"corrections": [MENDED]}),
    *ask("POST /api/imports/<import>/roster", NAME | {"types": {"Guards": "bike"}}),
    *kept_list("armlists", MECHS),
    *kept_list("rosters", ROSTER),
    *each("GET", "/api/rosters/<rosters>", "export txt csv profiles/<profiles>"),
    *each("GET", BUILT, "rosz builder builder/differences builder/units/<built_unit>"),
    *each("GET", f"{BUILT}/builder/units/<built_unit>", "rules rules/<special_rule>"),
    *each("POST", BUILT, "rosz/send builder/units/<built_unit>/copy"),
    *each("DELETE", f"{BUILT}/builder", ". units/<built_unit> detachments/<detachment>"),
    *ask(f"PUT {BUILT}/builder", NAME),
    *ask(f"POST {BUILT}/builder/undo", {"version": 2}),
    *ask(f"POST {BUILT}/builder/differences", {"stamp": "<differences>"}),
    *ask(f"POST {BUILT}/builder/detachments", FACTION),
    *ask(f"GET {BUILT}/builder/detachments/<detachment>/offers"),
    *ask(f"POST {BUILT}/builder/detachments/<detachment>/units", {"entry": "guards"}),
    *ask(f"PUT {BUILT}/builder/units/<built_unit>", NAME),
    *ask(f"PUT {BUILT}/builder/units/<built_unit>/options", {"key": "<option>", "count": 6}),
    *each("GET", "/api/tables/<table>", ". rolls events fairness"),
    *each("POST", "/api/tables/<table>", "invite close"),
    *each("DELETE", "/api/tables/<table>", "invite seat"),
    *ask("POST /api/tables/<table>/rolls", ROLL | {"nonce": MARKUP}),
    *ask("POST /api/tables/<table>/attacks", {"attack": VOLLEY, "attacker": MARKUP}),
    *ask("GET /api/rosters/<rosters>/stats"),
    *each("GET", "/api/tables/<old_table>", "recheck export"),
    *each("GET", "/api/matches/<match>", ". moves events fairness"),
    *each("GET", "/api/matches/<old_match>", "recheck export"),
    *each("DELETE", "/api/matches/<lobby>", "invite seat"),
    *ask("POST /api/matches/<lobby>/invite"),
    *ask(ONE_PHONE, {"guest": MARKUP, "armlists": [MECHS, None]}, ONE_PHONE),
    *ask("PUT /api/matches/<lobby>/terms", {"size": 4}),
    *ask("PUT /api/matches/<lobby>/list", {"armlist": MECHS}),
    *ask("PUT /api/matches/<match>/lent", {"lent": True}),
    *ask("POST /api/matches/<match>/moves", {"move": {"kind": "concede"}}),
    *ask("POST /api/matches/<match>/close", None, "POST /api/matches/<match>/moves"),
    *ask("POST /api/matches/<old_match>/rematch"),
    *each("GET", "M", "briefings/red forces/red-foot/reach forces/red-foot/plot?via=0203"),
    *ask("PUT M/forces/red-foot/order", {"action": "other"} | TEXT),
    *ask("DELETE M/forces/red-foot/order"),
    *ask("PUT M/forces/red-foot/name", NAME),
    *ask("PUT M/forces/red-rest/units/red-rest-0/seats", {"seats": 12}),
    *ask("POST M/forces/red-foot/split", NAME | {"units": ["red-foot-1"]}),
    *ask("POST M/forces/red-foot/merge", {"forces": ["red-rest"]}),
    *ask("PUT M/units/red-rest-0/disbanding", WEEK),
    *ask("DELETE M/units/red-rest-0/order", None, "PUT M/units/red-rest-0/disbanding"),
    *ask("PUT M/units/red-rest-0/source", {"roster": "<rosters>", "unit": "<roster_unit>"}),
    *ask("PUT M/units/red-rest-0/refit", WEEK, "within_upkeep", "PUT M/units/red-rest-0/source"),
    *ask("PUT M/muster?faction=red", {"at": "0202", "recruits": [PICK]}, "wiped_out"),
    *ask("DELETE M/muster?faction=red", None, "wiped_out", "PUT M/muster?faction=red"),
    *ask("POST M/offers/blue/acceptance?faction=red"),
    *ask("DELETE M/offers/blue?faction=red"),
    *ask("DELETE M/alliance?faction=red", None, "POST M/offers/blue/acceptance?faction=red"),
    *each("GET", "M", "armies/2 armies/2/pdf armies/2/links"),
    *ask("POST M/armies/2/send"),
    *each("GET", "B", ". pdf links fixture"),
    *each("POST", "B", "send table"),
    *each("GET", "B", "scoreboard scoreboard/live", "POST B/scoreboard"),
    *ask("POST B/scoreboard", {"turn": 2, "reserve": {"red-host-0": True}}),
    *ask("POST B/scoreboard/reserves", {"side": "red", "turn": 2}, "POST B/scoreboard"),
    *ask("PUT B/pick", {"units": ["red-host-0"]}),
    *ask("PUT B/date", {"at": "2030-01-20T12:00"}),
    *ask("POST B/date/acceptance", {"at": "<date>"}),
    *ask("PUT B/joint", {"battle": "1-0304"}, "unreported"),
    *ask("DELETE B/joint", None, "unreported", "PUT B/joint"),
    *ask("GET R"),
    *ask("PUT R", {"winners": ["red"], "notes": SECRET, "stamp": "<stamp>"}),
    *ask("POST R/preview", {"winners": ["red"]}),
    *ask("POST R/confirmation", {"stamp": "<stamp>"}),
    *ask("POST R/dispute", {"stamp": "<stamp>", "reason": SECRET}),
    *ask("POST M/levies/2/units", {"picks": [PICK]}, SETUP),
    *ask("PUT M/levies/2/units/red-new-0", {}, SETUP),
    *ask("PUT M/levies/2/forces/red-new", NAME, SETUP),
    *each("DELETE", "M/levies/2", "units/red-new-0 forces/red-new", SETUP),
    *ask("POST M/levies/2/submission", None, SETUP),
    *ask("DELETE M/levies/2/submission", None, SETUP, "POST M/levies/2/submission"),
]

MISSION = NAME | {"at": "0101", "text": MARKUP, "garrison": {"typed": [NAME]}}

MASTER = [
    *each("POST", "C", "invite skip export players/8/approval"),
    *each("DELETE", "C", "group deputy players/2 factions/<spare>"),
    *ask("PUT C/terms", NAME),
    *each("DELETE", "/api/catalogue-sets/<masters_set>", ". catalogues/<masters_catalogue>"),
    *ask("POST C/factions", {"name": f"{MARKUP} new"}),
    *ask("PUT C/factions/red", {"name": f"{MARKUP} new"}),
    *ask("PUT C/players/9/faction", {"faction": "red"}),
    *ask("POST C/players/9/requests/red/approval", None, "asked_for_red"),
    *ask("DELETE C/players/9/requests/red", None, "asked_for_red"),
    *ask("PUT C/players/2/battle", {"has_battle": True}, "on_paper"),
    *ask("POST C/players/2/answers", TEXT),
    *ask("POST C/players/2/replacement", {"heir": 9}),
    *ask("POST C/news", {"text": MARKUP}),
    *ask("POST C/questions/<question>/closing", None, "questioned"),
    *ask("POST C/questions/<question>/house-rule", {"text": MARKUP}, "questioned"),
    *ask("POST C/house-rules", {"text": MARKUP}),
    *ask("PUT C/house-rules/<house_rule>", {"text": f"{MARKUP} new"}, "house_ruled"),
    *ask("DELETE C/house-rules/<house_rule>", None, "house_ruled"),
    *ask("POST C/weeks", None, "on_paper", "closed"),
    *ask("POST C/closing", WEEK, "closed"),
    *ask("GET C/postponement?way=skip"),
    *ask("POST C/extension", {"hours": 3}),
    *ask("PUT C/pause", {"until": "2030-02-01"}),
    *ask("DELETE C/pause", None, "PUT C/pause"),
    *ask("POST C/seats", {"seats": [{"name": f"{MARKUP} 1", "faction": "red"}]}),
    *ask("PUT C/seats/<seat>", {"name": f"{MARKUP} 2"}, "seated"),
    *ask("POST C/seats/<seat>/invite", None, "seated"),
    *ask("PUT C/seats/<seat>/sheet", TEXT, "seated", "on_paper"),
    *ask("POST C/spreadsheets", "sheet_file"),
    *ask("POST C/spreadsheets/list?player=2&at=0101", "roster_file"),
    *ask("POST C/spreadsheets/<sheet>/preview", {"keep_earlier": True}, "sheet_read"),
    *ask(
        "POST C/spreadsheets/<sheet>/confirmation",
        {"types": {f"{ONE_LINE} 1": "bike"}},
        "sheet_read",
    ),
    *ask("PUT C/deputy", {"player": 4}),
    *ask("PUT C/master", {"player": 6}),
    *ask("POST C/ending", {"text": MARKUP}),
    *ask("DELETE C/ending", None, "POST C/ending"),
    *each("GET", "M", "agenda agenda/live ready export layout terrain rollback ?eyes=all"),
    *ask("PUT M", {"blank": [9, 7]}, "on_paper"),
    *ask("POST M/preview", {"blank": [9, 7]}, "on_paper"),
    *ask("POST M/import", "map_file", "on_paper"),
    *ask("PUT M/layout", {"version": "<layout>", "layout": LAYOUT}, SETUP),
    *ask("PUT M/terrain", "terrain", "terrain_seen"),
    *ask("POST M/backdrop", "picture"),
    *ask("DELETE M/backdrop"),
    *ask("PUT M/briefings/red", TEXT | {"version": 1}),
    *ask("PUT M/rules", {"rules": {"riding": True}, "version": 0}),
    *ask("PUT M/autopilot", {"closes_early": True}),
    *ask("PUT M/forces/red-foot/units/red-foot-0", {"extra_moves": 1}),
    *ask("POST M/levies/2/approval", None, SETUP, "POST M/levies/2/submission"),
    *ask("POST M/levies/2/return", {"remark": SECRET}, SETUP, "POST M/levies/2/submission"),
    *ask("POST M/start", None, SETUP, "POST M/levies/2/submission", "POST M/levies/2/approval"),
    *ask("POST M/corrections", WEEK | {"corrections": [FLAG], "reason": MARKUP}),
    *ask("GET M/missions"),
    *ask("POST M/missions", MISSION),
    *ask("PUT M/missions", MISSION | {"hidden": True}, "POST M/missions"),
    *ask("DELETE M/missions/0101", None, "POST M/missions"),
    *ask("POST M/rollback", {"turn": 1}),
    *ask("POST M/unsealing", WEEK),
    *ask("POST M/closing", WEEK),
    *each("GET", "M", "draft draft/texts", "closed"),
    *ask(
        "PUT M/draft/texts",
        {"version": "<texts>", "news": MARKUP, "reports": {"red": SECRET}},
        "drafted",
    ),
    *ask(
        "POST M/draft/edits", WEEK | {"change": {"kind": "cancel", "force": "red-foot"}}, "closed"
    ),
    *ask("DELETE M/draft/edits/<edit>", None, "closed", "edited"),
    *ask(
        "PUT M/draft/spies/recruit", WEEK | {"approved": True}, "wiped_out", "spy_asked", "closed"
    ),
    *ask("PUT M/draft/refits/refit", WEEK | {"approved": False}, "refit_asked", "closed"),
    *ask("POST M/turns", WEEK, "drafted", "PUT M/draft/texts"),
    *ask("PUT B/mission", {"text": MARKUP}),
    *ask("POST B/match", {}),
    *ask("DELETE B/match", None, "POST B/match"),
    *ask("POST R/preview?ruling", {"winners": ["red"]}),
    *ask("POST R/ruling", {"winners": ["red"], "retreats": {"blue-wing": "0305"}, "notes": SECRET}),
]
