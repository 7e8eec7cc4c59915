"""Leads a command, a button or an answer to its handler, asking which campaign if need be.

To add a button, declare it in `buttons.py`, give it a handler with `CampaignRouter.button`,
and show it with `CampaignContext.button`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal, TypeVar

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message
from pydantic import ValidationError

from bot.campaigns.callbacks import (
    MenuCallback,
    NoticeCallback,
    keep_text,
    kept_text,
    old_button,
)
from bot.campaigns.context import CampaignContext
from bot.dialog import Dialog, button
from bot.prompts import Prompt, answers_any
from club.buttons import CampaignButton
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from rules.refusals import Missing
from rules.words import N_

B = TypeVar("B", bound=CampaignButton)
# It is given the button's data too, if the button has fields.
Handler = (
    Callable[[CampaignContext, B], Awaitable[None]] | Callable[[CampaignContext], Awaitable[None]]
)
Sender = Literal["master", "player", "anyone inside"]

MOST_CHOICES = 90  # Telegram takes 100 buttons.
BROKEN = N_("A campaign of yours cannot be opened. Tell whoever runs the bot.")
NO_CAMPAIGN = {
    "master": N_("This is for a campaign’s master. To run your own, send /newcampaign."),
    "player": N_("You are not playing in a campaign yet. Ask your master for an invite link."),
    "anyone inside": N_("You are in no campaign yet. Ask for an invite, or send /newcampaign."),
}


class CampaignRouter(Router):
    """For a private chat. Its handlers run only in a campaign where the person is `sender`."""

    def __init__(self, sender: Sender) -> None:
        super().__init__()
        self._sender = sender
        self.kinds: dict[str, type[CampaignButton]] = {}
        self._handlers: dict[str, Callable[..., Awaitable[None]]] = {}
        self.message.filter(F.chat.type == "private")
        self.callback_query.filter(F.message.chat.type == "private")
        for callback in (MenuCallback, NoticeCallback):
            self.callback_query.register(self._on_tap, callback.filter(F.verb.in_(self.kinds)))
        self.message.register(self._on_answer, answers_any(self.kinds, photos=True))

    def button(self, kind: type[B], handler: Handler[B]) -> None:
        self.kinds[kind.verb], self._handlers[kind.verb] = kind, handler

    def command(self, kind: type[B], handler: Handler[B]) -> None:
        """A button whose verb is a command as well. The command leaves every field unset."""
        self.button(kind, handler)
        self.message.register(self._on_command, Command(kind.verb, ignore_case=True))

    async def _on_command(self, message: Message, command: CommandObject, dialog: Dialog) -> None:
        await self._run(dialog, command.command.lower(), "", "", command.args or "")

    async def _on_answer(self, message: Message, prompt: Prompt, dialog: Dialog) -> None:
        campaign, packed = prompt.known
        await self._run(dialog, prompt.about, packed, campaign, message.text or "")

    async def _on_tap(
        self, query: CallbackQuery, callback_data: MenuCallback, dialog: Dialog
    ) -> None:
        tap, campaign, text = callback_data, callback_data.campaign, ""
        if isinstance(tap, NoticeCallback):
            dialog = replace(dialog, tapped=None)
        if tap.kept:
            kept = await kept_text(dialog, tap.kept)
            campaign, text = campaign or kept.campaign, kept.text
            dialog.received.photos = kept.photos
            dialog = dialog.once(f"{tap.verb}-{tap.packed}-{tap.kept}")  # A double tap acts once.
        await self._run(dialog, tap.verb, tap.packed, campaign, text)

    async def _run(self, dialog: Dialog, verb: str, packed: str, campaign: str, text: str) -> None:
        kind, handler = self.kinds[verb], self._handlers[verb]
        try:
            data = kind.unpack(packed)
        except ValidationError:  # A client can send any data in a button's name.
            raise old_button() from None
        if context := await find_campaign(dialog, self._sender, verb, campaign, text):
            await (handler(context, data) if kind.model_fields else handler(context))


async def find_campaign(
    dialog: Dialog, sender: Sender, verb: str, campaign: str, text: str
) -> CampaignContext | None:
    """None if it had to ask which. The answer then goes to the handler of `verb`, with `text`."""
    broken = 0
    if campaign:
        named = await campaigns.look(Visit(dialog.club, dialog.actor, campaign))
        found = [named] if _fits(named, sender) else []
    else:
        mine = await campaigns.my_campaigns(dialog.club, dialog.actor)
        found = _fitting(mine, sender, ended=False) or _fitting(mine, sender, ended=True)
        broken = mine.broken
    if not found:
        raise Missing(BROKEN if broken else NO_CAMPAIGN[sender])
    if len(found) == 1 and not broken:  # A move meant for the broken one must not land here.
        return CampaignContext(dialog, found[0], text.strip())
    kept = await keep_text(dialog, text) if text or dialog.received.photos else ""
    taps = {each.id: MenuCallback(verb=verb, campaign=each.id, kept=kept) for each in found}
    rows = [[button(each.name, taps[each.id])] for each in found]
    lines = [*([BROKEN] if broken else []), N_("Which campaign?")]
    await dialog.show("\n".join(map(dialog.line, lines)), *rows)
    return None


async def campaigns_as(dialog: Dialog, sender: Sender) -> list[CampaignView]:
    return _fitting(await campaigns.my_campaigns(dialog.club, dialog.actor), sender, ended=False)


def _fits(campaign: CampaignView, sender: Sender) -> bool:
    return {"master": bool(campaign.desk), "player": bool(campaign.me)}.get(sender, True)


def _fitting(mine: campaigns.CampaignList, sender: Sender, *, ended: bool) -> list[CampaignView]:
    fitting = [c for c in mine.campaigns if _fits(c, sender) and bool(c.ended_at) == ended]
    return fitting[:MOST_CHOICES]
