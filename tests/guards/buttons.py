"""Who may press each kind of button, and data that works for them. A new kind needs a line here.

Telegram lets a client send any data, so a button that someone was never shown is no guard.
"""

from dataclasses import dataclass

from club.buttons import choice_key, short_id
from tests.guards import army_buttons
from tests.guards.furnished import MARKUP, ONE_LINE, SECRET, SHEET

FOOT = short_id("red-foot")


@dataclass(frozen=True)
class Press:
    data: str
    typed: str = ""  # The answer to the question that it asks.
    after: tuple[str, ...] = ()  # As in the table of routes.
    where: str = "private"  # Or "group", or "inline".


def button(verb, arg="", typed="", *after):
    return [Press(f"do:{verb}:<campaign>:{arg}:", typed, after)]


def buttons(verbs, arg="", typed=""):
    return [press for verb in verbs.split() for press in button(verb, arg, typed)]


ANYONE = [
    Press("set::"),
    Press("set:zone:", "Omsk"),
    Press("pdf:"),
    Press("why:M7:"),
    *(Press(f"own:{verb}") for verb in ("menu", "copy")),
    Press("new:name::", MARKUP),
    Press("challenge:3:10", where="group"),
    Press("throw:<offer>", where="inline"),
]

ERASING = [Press("own:warn"), Press("own:delete")]

BY_LINK = [
    Press("join:1:<lobby_invite>", where="group"),
    Press("new:zone:<terms>:Asia/Omsk"),
    Press("new:due:<terms>:Wed 20"),
]

PLAYERS = [
    *(press for line in army_buttons.PLAYERS for press in button(*line)),
    Press("why:C9:<campaign>"),
    Press("rules:<campaign>:1:"),
    Press("house:list:<campaign>:"),
    *buttons("campaign map battle leave"),
    *buttons("move results addmove addresults r_text", 2, MARKUP),
    *button("hold", 2),
    *buttons("ask ask_now", "", MARKUP),
    *button("questions"),
    *buttons("briefing photos"),
    *button("mission", "", "", "POST M/missions"),
    *button("orders"),
    *button("orders_ready", "+2", "", "PUT M/autopilot"),
    *button("nophotos", "<results_version>", "", "all_wrote_results"),
    *button("unask", "blue", "", "all_asked_for_blue"),
    *button("ready", "+2", "", "PUT M/autopilot"),
]

RED = [
    *(press for line in army_buttons.RED for press in button(*line)),
    Press("pdf:<armlists>"),
    Press("post:<lobby>", where="group"),
    Press("rematch:<old_match>"),
    Press("do:move:::<kept>"),
    *(Press(f"do:{tap}:<kept>") for tap in ("read::", "typed::2 0", "as_note::2", "discard::2")),
    Press("whole:<turn_message>"),
    *(Press(f"import:{verb}:1:1:0:") for verb in ("show", "undo", "keep", "rest", "other")),
    Press("import:type:1:1:0:bike"),
    *(Press(f"mend:{verb}:1:1:1:") for verb in ("lines", "roles", "types", "reset")),
    *(Press(f"mend:{tap}") for tap in ("kind:1:1:1:unit", "role:1:1:1:hq", "type:1:1:1:bike")),
    Press("mend:line:1:1:1:", "Scouts 55"),
    Press("go:battle:<campaign>:1-0303:"),
    *button("side", "red"),
    *button("question", "<question>", SECRET, "questioned"),
    *button("reply", "<question>", SECRET, "questioned"),
    *buttons("hexes detours actions unorder", f"2 {FOOT}"),
    *button("goto", f"2 {FOOT} 0203"),
    *button("use", f"+2 {FOOT} 0202 other", SECRET),
    *button("prepare", f"2 {short_id('red-jump')}", "", "with_jump_troops"),
    *button("tail", f"2 {short_id('red-jump')} 0302 {short_id('blue')}", "", "with_jump_troops"),
    *button("hold_rest", "2 2"),
    *button("orders", "2 2"),
    *button("brief_pdf", "1-0303"),
    *button("yes", "<stamp>.1-0304"),
    *button("no", "<stamp>.1-0304", SECRET),
    *buttons("report amend fighters joint r_drop", "1-0303"),
    *button("r_show", "1-0304"),
    *button("r_photo", "1-0303"),
    *button("choose", f"<stamp>.1-0304.{choice_key('red-wing', '0204')}"),
    *(
        press
        for verb, arg in {
            "r_step": f"1-0303 losses {short_id('red-host')}",
            "r_holds": "1-0303 0",
            "r_won": f"1-0303 {short_id('red')}",
            "r_share": f"+1-0303 {short_id('red')}",
            "r_lost": f"1-0303 {short_id('red-host-0')} 1",
            "r_wipe": f"+1-0303 {short_id('red-host')}",
            "r_left": f"+1-0303 {short_id('red-host')}",
            "r_pick": f"1-0303 {choice_key('red-host', '0302')}",
            "r_send": "1-0303 <form_mark>",
        }.items()
        for press in button(verb, arg, "", "form_begun")
    ),
    *button("r_note", "1-0303", SECRET, "form_begun"),
    *buttons("f_page f_send", f"1-0303 {short_id('red-host-0')}"),
    *button("f_tick", f"-1-0303 {short_id('red-host-0')}"),
    *button("j_yes", "1-0303 1-0304", "", "unreported"),
    *button("j_no", "1-0303 1-0304"),
    *buttons("date_yes date_at", "1-0303@<unix>"),
    *button("date_new", "1-0303", "20.01 12:00"),
]

MASTER = [
    *(press for line in army_buttons.MASTER for press in button(*line)),
    Press("house:add:<campaign>:", MARKUP),
    Press("house:change:<campaign>:<house_rule>", MARKUP, ("house_ruled",)),
    Press("house:ask_remove:<campaign>:<house_rule>", after=("house_ruled",)),
    Press("house:remove:<campaign>:<house_rule>", after=("house_ruled",)),
    Press("link:1:<campaign>", where="group"),
    *buttons("missing invite renew play players deadline"),
    *button("rivals", "2 1"),
    *buttons("player dismiss remove", 2),
    *buttons("admit refuse", 8),
    *buttons("news factions", typed=f"{ONE_LINE} new"),
    *button("answer", 2, SECRET),
    *button("door", 0),
    *button("digest", 1),
    *buttons("seats add_seats", typed="<q a>&lt;{{7*7}}{0}%s"),
    *button("seat_link", "<seat>", "", "seated"),
    *button("seat_name", "<seat>", f"{ONE_LINE} 2", "seated"),
    *button("give", "<seat> 9 1", "", "seated"),
    *button("seat_paper", "<seat> 2 move", SECRET, "seated", "on_paper"),
    *button("movein", "", SHEET.decode()),
    *buttons("field field_who"),
    *button("field_list", "2 0101", "Guards 90"),
    *button("at", "2 0101 <levy>", "", "setting_up"),
    *button("newmap", " two-banks", "", "on_paper"),
    *button("firstweek"),
    *button("sheet_ok", "<sheet>", "", "sheet_read"),
    *button("sheet_see", "<sheet> units", "", "sheet_read"),
    *button("moves", "<sheet> bike 0 0 0", "", "sheet_read"),
    *button("sheet_keep", "<sheet> 1", "", "sheet_read"),
    *button("who", "<sheet> 0 0", "", "sheet_read"),
    *button("is", "<sheet> 0 9", "", "sheet_read"),
    *button("enlist", "9 red"),
    *button("assign", "9 red"),
    *button("allow", "9 red", "", "asked_for_red"),
    *button("deny", "9 red", "", "asked_for_red"),
    *button("battles", "+2", "", "on_paper"),
    *button("next", 2, "", "closed"),
    *button("noanswer", "<question>", "", "questioned"),
    *button("to_rule", "<question>", MARKUP, "questioned"),
    *buttons("desk draft rulings"),
    *button("unseal", 2),
    *button("close", "2 1"),
    *button("turn_news", 2, MARKUP),
    *button("act", f"2 {short_id('red-foot')}", SECRET, "action_asked"),
    *button("spy_ok", f"2 1 {short_id('recruit')}", "", "wiped_out", "spy_asked"),
    *button("refit_ok", f"2 0 {short_id('refit')}", "", "refit_asked"),
    *button("pub", "2 1 <texts> <fingerprint>", "", "drafted"),
    *buttons("judge r_rule r_later", "1-0304"),
    *button("r_unseal", 2),
    *button("skip"),
    *button("extend", "", "3h"),
    *button("pause", "", "01.02"),
    *button("resume", "", "", "PUT C/pause"),
    *button("weekly", "", "Tue 21:00"),
    *button("clock", "", "Omsk"),
]
