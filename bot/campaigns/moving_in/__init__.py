"""Moving in by chat: the master's spreadsheet, the map, the first week, and fielding a list."""

from aiogram import F, Router

from bot.campaigns.moving_in import answers, buttons, lists, menu, preview, uploads
from bot.campaigns.routing import CampaignRouter
from club.buttons import FieldListButton, MoveInButton


def router() -> Router:
    """Goes before the roster's import, which takes any other file."""
    files, named = Router(), CampaignRouter("master")
    files.message.register(
        uploads.on_document,
        F.chat.type == "private",
        F.document.as_("document"),
        uploads.is_awaited,
    )
    named.command(MoveInButton, menu.move_in)
    named.button(buttons.ChooseMapButton, menu.choose_map)
    named.button(buttons.FirstWeekButton, menu.first_week)
    named.button(buttons.ConfirmSheetButton, menu.confirm)
    named.button(buttons.SheetDetailsButton, preview.details)
    named.button(buttons.SheetTypesButton, answers.types)
    named.button(buttons.SheetPeopleButton, answers.people)
    named.button(buttons.SheetPersonButton, answers.person)
    named.button(buttons.KeepEarlierButton, answers.keep_earlier)
    named.button(FieldListButton, lists.field_list)
    named.button(buttons.FieldListPageButton, lists.players)
    named.button(buttons.PasteListButton, lists.paste)
    named.button(buttons.FieldLevyButton, lists.field_levy)
    router = Router(name="moving in")
    router.include_routers(files, named)
    return router
