"""A photo that answers no prompt and has no command: the bot asks what it is for."""

from bot.campaigns.buttons import AddToMoveButton, AddToResultsButton, BriefingButton, MissionButton
from bot.campaigns.callbacks import campaign_button, keep_text
from bot.campaigns.results.buttons import AddPhotosButton
from bot.campaigns.routing import NO_CAMPAIGN, campaigns_as
from bot.dialog import Dialog
from bot.links import Row, grid
from club.buttons import AnswerButton, AskButton, CampaignButton, NewsButton
from rules.refusals import Missing
from rules.words import N_

ONE = N_("What is this photo for? Nothing is saved until you choose.")
SEVERAL = N_("What are these photos for? Nothing is saved until you choose.")
LATE = N_("This came later than the rest of its album.")


async def ask_what_for(dialog: Dialog, text: str, *more: Row) -> None:
    playing, mastering = await campaigns_as(dialog, "player"), await campaigns_as(dialog, "master")
    ways: dict[str, CampaignButton] = {}
    if mastering:
        ways |= {N_("News for everyone"): NewsButton(), N_("Answer a player"): AnswerButton()}
    if any(campaign.desk is None for campaign in playing):
        ways[N_("Ask the master")] = AskButton()
    if any(campaign.stage for campaign in mastering):
        ways |= {N_("Briefing"): BriefingButton(), N_("Mission"): MissionButton()}
    if any(each.stage == "playing" and each.me and each.me.has_battle for each in playing):
        ways[N_("The battle’s report")] = AddPhotosButton()
    if playing:
        ways[N_("Saturday’s results")] = AddToResultsButton()
    if playing and text:
        ways[N_("Only the text, to my move")] = AddToMoveButton()
    if not ways:
        raise Missing(NO_CAMPAIGN["anyone inside"])
    kept, received = await keep_text(dialog, text), dialog.received
    buttons = [campaign_button(dialog.words(way), data, kept=kept) for way, data in ways.items()]
    lines = [*([LATE] if received.late else []), SEVERAL if len(received.photos) > 1 else ONE]
    await dialog.send("\n".join(map(dialog.line, lines)), *grid(buttons), *more)
