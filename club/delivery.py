"""What is settled just before a notice goes to Telegram, as things may have moved on since."""

from collections.abc import Sequence

from club import inbox
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.notices.base import CampaignNotice
from club.campaigns.model.notices.membership import FactionChoice
from club.context import Club
from club.notice_kinds import read_notice
from club.notices import AppButton, Button
from store.notices import StoredNotice


async def still_due(club: Club, stored: StoredNotice) -> bool:
    if stored.inbox_only or (stored.expires and stored.expires <= club.now()):
        return False
    notice = read_notice(stored)
    if not isinstance(notice, CampaignNotice):
        return True
    campaign = await club.store.find(Campaign, notice.id)
    if campaign and not notice.audience.includes(campaign, stored.chat, stored.faction):
        return False
    return notice.still_true(campaign, stored.chat)


async def buttons_of(club: Club, stored: StoredNotice) -> Sequence[Button]:
    notice = read_notice(stored)
    if stored.chat < 0:
        return notice.group_buttons()
    buttons = notice.buttons()
    if isinstance(notice, FactionChoice):
        campaign = await club.store.find(Campaign, notice.id)
        buttons = notice.faction_buttons(campaign, stored.chat) or buttons
    opening = [AppButton(notice.app_label(stored.path), stored.path)] if stored.path else []
    return [*buttons, *opening]


async def shortened(club: Club, chat: int, id: str) -> StoredNotice | None:
    """One of this chat's own notices that is sent as a caption, and so may have been cut."""
    stored = await club.store.mailboxes.find(chat, id)
    if stored is None or not read_notice(stored).one_message:
        return None
    return await inbox.localised(club, stored)
