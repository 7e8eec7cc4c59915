"""What a campaign's handler is given: the dialog, the campaign, and any text that was typed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from aiogram.types import InlineKeyboardButton

from bot.campaigns.callbacks import button_prompt, campaign_button, keep_text, old_button
from bot.dialog import Dialog
from bot.links import Row
from bot.photos import storing
from bot.prompts import Interruption, ask
from bot.received import Received
from club.buttons import CampaignButton, OpenCampaignButton
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.visit import Visit
from club.campaigns.views.campaign import CampaignView
from club.campaigns.views.secrecy import ALL
from rules.photos import MOST_PHOTOS
from rules.words import N_


@dataclass(frozen=True)
class CampaignContext:
    dialog: Dialog
    campaign: CampaignView
    text: str = ""

    def button(
        self, label: str, data: CampaignButton, *, replaces: bool = True
    ) -> InlineKeyboardButton:
        return campaign_button(self.dialog.words(label), data, self.campaign.id, replaces=replaces)

    def choice(self, name: str, data: CampaignButton) -> InlineKeyboardButton:
        """A button whose label is not translated."""
        return campaign_button(name, data, self.campaign.id)

    async def choices_keeping_text(self, choices: Iterable[tuple[str, CampaignButton]]) -> Row:
        """The handler of the one that is tapped gets this text, with its photos."""
        id = self.campaign.id
        if not self.has_content:
            return [self.choice(name, data) for name, data in choices]
        kept = await keep_text(self.dialog, self.text, id)
        return [campaign_button(name, data, kept=kept) for name, data in choices]

    def emptied(self) -> "CampaignContext":
        """For what follows once the text and its photos are saved."""
        return replace(self, dialog=replace(self.dialog, received=Received()), text="")

    @property
    def visit(self) -> Visit:
        """A master who plays sees the rivals' secrets once their own orders are locked (C37)."""
        desk = self.campaign.desk
        eyes = ALL if desk and not desk.sealed else None
        return Visit(self.dialog.club, self.dialog.actor, self.campaign.id, eyes)

    @property
    def has_content(self) -> bool:
        """Whether a text or a photo came, so that there is no need to ask for one."""
        return bool(self.text or self.dialog.received.photos)

    async def store_photos(self, room: int = MOST_PHOTOS) -> tuple[str, ...]:
        """The ids of the photos that came with the text. The person hears of any left out."""
        return await storing.store(self.dialog, self.visit, room)

    @property
    def back(self) -> Row:
        return self.back_to(OpenCampaignButton())

    def back_to(self, data: CampaignButton) -> Row:
        return [self.button(N_("Back"), data)]

    def check_week(self, week: int) -> None:
        if week != self.campaign.week:
            raise old_button()

    def page(self, template: str, /, **facts: object) -> str:
        zone = self.dialog.settings.time_zone or self.campaign.schedule.time_zone
        return self.dialog.page(template, campaign=self.campaign, zone=zone, **facts)

    def titled(self, message: str, /, **facts: object) -> str:
        return self.page("titled", line=self.dialog.words(message, **facts))

    async def ask(
        self,
        data: CampaignButton,
        html: str,
        *rows: Row,
        back: CampaignButton | None = None,
        yields_to: tuple[Interruption, ...] = (),
    ) -> None:
        """The next text goes to the handler of `data`."""
        prompt = button_prompt(self.campaign.id, data).but(yields_to=yields_to)
        await ask(self.dialog, prompt, html, *rows, self.back_to(back) if back else self.back)

    async def renewed(self) -> "CampaignContext":
        """With the campaign as it stands after a change."""
        return CampaignContext(self.dialog, await campaigns.look(self.visit))
