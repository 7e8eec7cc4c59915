"""The club's group: linking it to a campaign, and keeping secrets out of it."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart, or_f
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Chat, Message

from bot.campaigns.context import CampaignContext
from bot.campaigns.hand_in import headings
from bot.campaigns.routing import campaigns_as
from bot.dialog import Dialog, button
from club.campaigns.usecases import groups
from club.campaigns.usecases.groups import Group
from club.campaigns.usecases.visit import Visit
from rules.refusals import Missing
from rules.words import N_

ONLY_MASTER = N_("Only a campaign’s master can do that.")


class LinkGroupButton(CallbackData, prefix="link"):
    on: bool = True
    campaign: str = ""


async def on_command(message: Message, command: CommandObject, dialog: Dialog) -> None:
    named = (command.args or "").removeprefix("link_") if command.command == "start" else ""
    link = LinkGroupButton(
        on=command.command.lower() != "unlink", campaign=named if named.isalnum() else ""
    )
    if message.sender_chat:
        # An anonymous admin has no id of their own, but a button's tap always has one.
        sure = dialog.button(N_("I am the master"), link)
        await dialog.tell(
            N_("You are writing anonymously. Tap the button to show who you are."), [sure]
        )
    elif not await _apply(dialog, message.chat, link):
        raise Missing(ONLY_MASTER)


async def on_tap(query: CallbackQuery, callback_data: LinkGroupButton, dialog: Dialog) -> None:
    if not (query.message and await _apply(dialog, query.message.chat, callback_data)):
        await query.answer(dialog.words(ONLY_MASTER), show_alert=True)


async def on_secret(message: Message, dialog: Dialog) -> None:
    await dialog.tell(
        N_("Not accepted: everyone here can read it. Delete it, and send it to me in private."),
        dialog.private_chat_button(),
    )


async def _apply(dialog: Dialog, chat: Chat, link: LinkGroupButton) -> bool:
    """False when the speaker is the master of no campaign that this could mean."""
    mine = [c for c in await campaigns_as(dialog, "master") if link.campaign in ("", c.id)]
    if not link.on:
        here = {campaign.id for campaign in await groups.linked_to(dialog.club, chat.id)}
        mine = [campaign for campaign in mine if campaign.id in here]
    if len(mine) > 1:
        rows = [[button(c.name, LinkGroupButton(on=link.on, campaign=c.id))] for c in mine]
        await dialog.show(dialog.line(N_("Which campaign?")), *rows)
    elif mine:
        group = Group(chat=chat.id, topic=dialog.topic, title=chat.title or "") if link.on else None
        campaign = await groups.link(Visit(dialog.club, dialog.actor, mine[0].id), group)
        line = N_("Linked. News, new weeks and one reminder a week will come here.")
        line = line if link.on else N_("Unlinked. I will not write here about this campaign.")
        await dialog.show(CampaignContext(dialog, campaign).titled(line))
    return bool(mine)


def router() -> Router:
    router = Router(name="groups")
    router.message.filter(F.chat.type.in_({"group", "supergroup"}))
    invited = CommandStart(deep_link=True, magic=F.args.regexp(r"link_[0-9a-f]{1,32}$"))
    router.message.register(on_command, or_f(Command("link", "unlink", ignore_case=True), invited))
    secret = Command("move", "results", magic=F.args, ignore_case=True)
    router.message.register(on_secret, or_f(secret, F.text.func(headings.opening)))
    router.callback_query.register(
        on_tap, LinkGroupButton.filter(), F.message.chat.type != "private"
    )
    return router
