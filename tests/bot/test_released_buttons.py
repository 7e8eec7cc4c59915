"""Buttons stay in chats for years. These are as release 1 packed them: add lines, change none."""

from datetime import UTC, datetime

import pytest
from aiogram.filters.callback_data import CallbackQueryFilter
from aiogram.types import CallbackQuery, User

from bot.campaigns import buttons as menus
from bot.campaigns.routing import CampaignRouter
from bot.service import FEATURES
from club import buttons as notices

ID, TOKEN = "0123456789abcdef", "00112233445566778899aabbccddeeff"
SATURDAY = datetime(2027, 1, 16, 9, tzinfo=UTC)

# The verb and the fields of `do:verb:campaign:fields:`, and of `go:` alike.
CAMPAIGN_BUTTONS = {
    "campaign:": notices.OpenCampaignButton(),
    "side:red": notices.PickFactionButton(faction="red"),
    "move:": notices.MoveButton(),
    "move:12": notices.MoveButton(week=12),
    "results:12": notices.ResultsButton(week=12),
    "addmove:": menus.AddToMoveButton(),
    "addresults:": menus.AddToResultsButton(),
    "hold:12": notices.HoldButton(week=12),
    "ready:+12": menus.ReadyButton(on=True, week=12),
    "ready:-12": menus.ReadyButton(on=False, week=12),
    "map:": menus.MapButton(),
    "battle:": notices.BriefButton(),
    "battle:5-0903-1": notices.BriefButton(battle="5-0903-1"),
    "brief_pdf:5-0903-1": notices.BriefPdfButton(battle="5-0903-1"),
    "date_yes:5-0903-1@1800090000": notices.AcceptDateButton(battle="5-0903-1", at=SATURDAY),
    "date_at:5-0903-1@1800090000": menus.ProposeDateButton(battle="5-0903-1", at=SATURDAY),
    "date_new:5-0903-1": notices.AnotherDateButton(battle="5-0903-1"),
    "yes:9f3a.5-0903-1": notices.ConfirmResultButton(stamp="9f3a", battle="5-0903-1"),
    "no:9f3a.5-0903-1": notices.DisputeResultButton(stamp="9f3a", battle="5-0903-1"),
    "leave:": menus.LeaveButton(),
    "leave:1": menus.LeaveButton(confirmed=True),
    "missing:": menus.MissingButton(),
    "invite:": menus.InviteButton(),
    "renew:": menus.RenewInviteButton(),
    "door:0": menus.ApproveJoinsButton(on=False),
    "door:1": menus.ApproveJoinsButton(on=True),
    "play:": menus.PlayTooButton(),
    "factions:": menus.AddFactionsButton(),
    "players:": notices.PlayersButton(),
    "player:7012345678": menus.OpenPlayerButton(player=7012345678),
    "admit:42": notices.AdmitButton(player=42),
    "refuse:42": notices.RefuseButton(player=42),
    "enlist:42 red": menus.AskToAssignButton(player=42, faction="red"),
    "dismiss:42": menus.AskToRemoveButton(player=42),
    "remove:42": menus.RemoveButton(player=42),
    "answer:": notices.AnswerButton(),
    "answer:42": notices.AnswerButton(player=42),
    "news:": notices.NewsButton(),
    "battles:": notices.MarkBattleButton(),
    "battles:+42": notices.MarkBattleButton(on=True, player=42),
    "battles:-42": notices.MarkBattleButton(on=False, player=42),
    "next:12": notices.NextWeekButton(week=12),
    "deadline:": menus.DeadlineButton(),
    "extend:": menus.ExtendButton(),
    "extend:24@1800090000-0116": menus.ExtendButton(amount=24, deadline="1800090000-0116"),
    "skip:": menus.SkipButton(),
    "skip:1@1800090000-0116": menus.SkipButton(amount=1, deadline="1800090000-0116"),
    "pause:": menus.PauseButton(),
    "resume:": menus.ResumeButton(),
    "weekly:": menus.WeeklyButton(),
    "clock:": menus.TimeZoneButton(),
}

OTHER_BUTTONS = {
    f"do:addmove:::{TOKEN}": {"verb": "addmove", "kept": TOKEN},
    f"do:news:{ID}::{TOKEN}": {"verb": "news", "campaign": ID, "kept": TOKEN},
    f"do:answer::42:{TOKEN}": {"verb": "answer", "packed": "42", "kept": TOKEN},
    "new:name::": {},
    f"new:zone:{TOKEN}:Asia/Omsk": {"step": "zone", "draft": TOKEN, "value": "Asia/Omsk"},
    f"new:due:{TOKEN}:wed 23.59": {"step": "due", "draft": TOKEN, "value": "wed 23.59"},
    f"link:1:{ID}": {"campaign": ID},
    "link:0:": {"on": False},
    "set::": {},
    "set:zone:": {"name": "zone"},
    "set:language:ru": {"name": "language", "value": "ru"},
    "own:menu": {},
    "own:copy": {"verb": "copy"},
    "own:warn": {"verb": "warn"},
    "own:delete": {"verb": "delete"},
    "pdf:": {},
    f"pdf:{ID}": {"armlist": ID},
    f"throw:{TOKEN}": {"token": TOKEN},
    "challenge:3:10": {"size": 3, "budget": 10},
    f"post:{ID}": {"match": ID},
    f"join:1:{TOKEN}": {"play": True, "token": TOKEN},
    f"join:0:{TOKEN}": {"play": False, "token": TOKEN},
    f"rematch:{ID}": {"match": ID},
    "import:show:7:2:0:": {"verb": "show", "id": 7, "messages": 2},
    "import:undo:7:2:0:": {"verb": "undo", "id": 7, "messages": 2},
    "import:keep:7:2:0:": {"verb": "keep", "id": 7, "messages": 2},
    "import:rest:7:2:0:": {"verb": "rest", "id": 7, "messages": 2},
    "import:other:7:2:0:": {"verb": "other", "id": 7, "messages": 2},
    "import:type:7:2:3:bike": {"verb": "type", "id": 7, "messages": 2, "about": 3, "type": "bike"},
}


@pytest.fixture(scope="module")
def routers():
    return [router for feature in FEATURES for router in feature.router().chain_tail]


async def read(routers, data):
    """The router that takes a tap, and what it reads in it."""
    user = User(id=1, is_bot=False, first_name="Anna")
    query = CallbackQuery(id="1", from_user=user, chat_instance="1", data=data)
    for router in routers:
        for handler in router.callback_query.handlers:
            for check in (each.callback for each in handler.filters):
                if isinstance(check, CallbackQueryFilter) and (found := await check(query)):
                    return router, found["callback_data"]
    pytest.fail(f"Nothing takes {data}")


@pytest.mark.parametrize("prefix", ["do", "go"])
async def test_a_campaigns_buttons_mean_what_they_meant(routers, prefix):
    for sent, meant in CAMPAIGN_BUTTONS.items():
        verb, fields = sent.split(":")
        router, tap = await read(routers, f"{prefix}:{verb}:{ID}:{fields}:")
        assert (tap.campaign, router.kinds[tap.verb].unpack(tap.packed)) == (ID, meant)
        assert meant.unpack(meant.pack()) == meant


async def test_the_other_buttons_mean_what_they_meant(routers):
    for sent, meant in OTHER_BUTTONS.items():
        _, tap = await read(routers, sent)
        assert tap.model_dump(exclude_defaults=True) == meant, sent


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def test_each_campaign_button_has_its_own_verb_and_one_handler(routers):
    declared = {kind for kind in descendants(notices.CampaignButton) if kind.verb}
    routed = [k for r in routers if isinstance(r, CampaignRouter) for k in r.kinds.values()]
    assert set(routed) == declared
    assert len({kind.verb for kind in routed}) == len(routed)


def test_a_field_that_would_be_misread_is_not_packed():
    with pytest.raises(ValueError, match="Only the last field"):
        notices.ConfirmResultButton(stamp="9f.3a", battle="5-0903-1").pack()
