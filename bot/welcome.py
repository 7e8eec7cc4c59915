"""The way in: /start, /help, /app and /login. Also what nothing else has answered."""

import logging

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message

from bot import newcomer
from bot.campaigns.callbacks import campaign_button
from bot.campaigns.membership.new_campaign import NewCampaignButton
from bot.campaigns.routing import campaigns_as
from bot.commands import FOR_MASTERS, FOR_PLAYERS, IN_GROUPS, for_players
from bot.dialog import Dialog
from bot.links import HELLO
from bot.middleware import reopen
from bot.settings import SettingButton
from club import signin
from club.buttons import OpenCampaignButton
from club.context import Club
from rules.words import N_, Refusal
from store.records import Once

log = logging.getLogger(__name__)

NO_APP = N_("This club’s app has no public address yet. Everything in /help works here in chat.")


async def on_start(message: Message, command: CommandObject, dialog: Dialog) -> None:
    if command.args and command.args != HELLO:
        await newcomer.join(dialog, command.args.strip())
        return
    campaigns = await campaigns_as(dialog, "anyone inside")
    await dialog.send(
        dialog.page("start", has_campaign=bool(campaigns)),
        dialog.app_button(N_("Open the app")),
        *([campaign_button(c.name, OpenCampaignButton(), c.id, replaces=False)] for c in campaigns),
        [
            dialog.button(N_("New campaign"), NewCampaignButton()),
            dialog.button(N_("Settings"), SettingButton()),
        ],
    )


async def on_help(message: Message, dialog: Dialog) -> None:
    sections = {N_("For players"): for_players(dialog.links), N_("For the master"): FOR_MASTERS}
    if dialog.private and await _only_plays(dialog):
        sections[N_("For the master")] = {"newcampaign": FOR_MASTERS["newcampaign"]}
    html = dialog.page(
        "help",
        sections=sections if dialog.private else {N_("In a group"): IN_GROUPS},
        private=dialog.private,
    )
    in_private = dialog.private_chat_button()
    await dialog.send(html, dialog.app_button(N_("Open the app")) if dialog.private else in_private)


async def _only_plays(dialog: Dialog) -> bool:
    campaigns = await campaigns_as(dialog, "anyone inside")
    return bool(campaigns) and not any(campaign.desk for campaign in campaigns)


async def on_app(message: Message, dialog: Dialog) -> None:
    if not dialog.links.app():
        raise Refusal("no_app", NO_APP)
    await dialog.tell(
        N_("Armlists, dice and your campaigns:"), dialog.app_button(N_("Open the app"))
    )


async def on_login(message: Message, dialog: Dialog) -> None:
    address = dialog.links.public_url or dialog.links.local_url
    if not address:
        raise Refusal("no_app", NO_APP)
    link = f"{address}/login#{await signin.login_token(dialog.club, dialog.actor)}"
    await dialog.send(dialog.page("login", link=link, local=not dialog.links.public_url))


async def on_link(message: Message, dialog: Dialog) -> None:
    await dialog.tell(
        N_("Add me to the club’s group, and send this command there, or in its topic.")
    )


async def on_cancel(message: Message, dialog: Dialog) -> None:
    await dialog.tell(N_("All right, never mind."))


async def on_private_matter(message: Message, dialog: Dialog) -> None:
    in_private = dialog.private_chat_button()
    await dialog.tell(N_("That works only in a private chat with me."), in_private)


async def on_membership(change: ChatMemberUpdated, club: Club, once: Once) -> None:
    if change.new_chat_member.status in ("kicked", "left"):
        await club.store.mailboxes.set_reachable(change.chat.id, False)
    else:
        if change.chat.id < 0:
            log.info("The bot is in the group with id %d.", change.chat.id)  # For CLUB_GROUP.
        await reopen(club, change.chat.id, once.key)


async def on_anything_else(message: Message, dialog: Dialog) -> None:
    if message.text:
        await dialog.tell(N_("I do not know this command. See /help."))
    else:
        await dialog.tell(N_("I understand only text, photos and roster files. See /help."))


async def on_unknown_button(query: CallbackQuery, dialog: Dialog) -> None:
    await query.answer(dialog.words(N_("This button is out of date. See /campaign.")))


def router() -> Router:
    """Goes last."""
    router, private = Router(name="welcome"), F.chat.type == "private"
    router.message.register(on_start, CommandStart(ignore_case=True), private)
    router.message.register(on_help, Command("help", "start", ignore_case=True))
    router.message.register(on_app, Command("app", ignore_case=True), private)
    router.message.register(on_login, Command("login", ignore_case=True), private)
    router.message.register(on_link, Command("link", "unlink", ignore_case=True), private)
    router.message.register(on_cancel, Command("cancel", ignore_case=True), private)
    router.message.register(on_anything_else, private)
    router.message.register(
        on_private_matter, Command(*FOR_PLAYERS, *FOR_MASTERS, ignore_case=True)
    )
    router.callback_query.register(on_unknown_button)
    router.my_chat_member.register(on_membership)
    return router
