"""Every kind of button, pressed by those who have no right to it and then by someone who has."""

import re
from typing import get_args

from bot.campaigns.membership.new_campaign import STEPS
from bot.importing.preview import Verb
from tests.guards.furnished import a_letter_off
from tests.guards.pressing import ENTRIES, RIGHTFUL
from tests.guards.walking import SERVED, prepare, refused_by

DENIAL = re.compile(
    "it is not yours|for a campaign’s master|Only a campaign’s master|button is too old"
    "|button is out of date"
    "|no longer works|Only the master|for the match’s players|no such (battle|army|force)"
)


async def test_no_button_gives_an_intruder_anything(chats):
    faults = []
    for group, press in ENTRIES:
        faults += [f"{press.data}: {fault}" async for fault in faults_of(chats, group, press)]
    listed = {kind for _, press in ENTRIES for kind in kinds_in(press.data)}
    faults += [f"{kind} needs a line in buttons.py" for kind in kinds(chats.dispatcher) - listed]
    assert not faults, "\n".join(faults)


async def faults_of(chats, group, press):
    furnished, served = chats.furnished, SERVED.get(group, ())
    before, data = await prepare(furnished, press.after), furnished.fill(press.data)
    tried = data
    if group == "BY_LINK":
        token = furnished.fill(re.search(r"<\w+>", press.data)[0])
        tried = data.replace(token, a_letter_off(token))
    for who in refused_by(group):
        told = str((await chats.press(who, tried, press.where)).calls)
        if furnished.leaks(told) or not DENIAL.search(told):
            yield f"{who} got {told[:200]}"
    if changed := await furnished.changed_since(before):
        yield f"a refusal changed {changed}"

    for who in served:
        heard = await chats.press(who, data, press.where)
        if heard.complaints or furnished.leaks(str(heard.calls)):
            yield f"{who} got {heard.complaints or furnished.leaks(str(heard.calls))}"
    if served and (others := await furnished.changed_since(before, served, group == "PLAYERS")):
        yield f"someone else's {others} changed"

    if not served and (heard := await chats.press(RIGHTFUL[group], data, press.where)).complaints:
        yield f"even its owner got {heard.complaints}"


def kinds(dispatcher):
    """Each prefix that the bot listens for, and each verb of those that have several."""
    found = {f"new:{step}" for step in STEPS} | {f"import:{verb}" for verb in get_args(Verb)}
    for router in dispatcher.chain_tail:
        found |= {f"do:{verb}" for verb in getattr(router, "kinds", ())}
        for handler in router.callback_query.handlers:
            shapes = [getattr(each.callback, "callback_data", None) for each in handler.filters]
            prefixes = {shape.__prefix__ for shape in shapes if shape}
            found |= prefixes or ({handler.callback.__name__} - {"on_unknown_button"})
    return found


def kinds_in(data):
    prefix, verb, *_ = data.split(":")
    return prefix, f"{prefix}:{verb}"
