"""The master moves the deadline."""

from datetime import timedelta

from aiogram import Router
from pydantic import TypeAdapter

from bot import text_input
from bot.campaigns import card
from bot.campaigns.buttons import (
    DeadlineButton,
    ExtendButton,
    PauseButton,
    PostponeButton,
    ResumeButton,
    SkipButton,
    TimeZoneButton,
    WeeklyButton,
)
from bot.campaigns.callbacks import old_button
from bot.campaigns.context import CampaignContext
from bot.campaigns.routing import CampaignRouter
from bot.links import grid
from club.campaigns.usecases.terms import TermsRequest, change_terms
from club.campaigns.usecases.turns import deadline
from club.campaigns.usecases.turns.deadline import Day, ExtendRequest, PostponementRequest
from club.campaigns.views.campaign import CampaignView
from rules.words import N_, Refusal

HOUR = timedelta(hours=1)
LONGEST_EXTENSION = timedelta(days=31)
OFFERED_HOURS = (3, 24, 48)
OFFERED_WEEKS = (1, 2, 4)
SKIP = N_("Skip a week")
RESUME = N_("End the pause")


async def menu(context: CampaignContext) -> None:
    campaign, choices = context.campaign, []
    buttons = [context.button(N_("Extend"), ExtendButton()), context.button(SKIP, SkipButton())]
    if campaign.paused_until:
        choices.append((context.dialog.words(RESUME), PostponementRequest(way="resume")))
        buttons.append(context.button(RESUME, ResumeButton(amount=1, deadline=_stamp(campaign))))
    buttons += [
        context.button(N_("Pause"), PauseButton()),
        context.button(N_("Day and time"), WeeklyButton()),
        context.button(N_("Time zone"), TimeZoneButton()),
    ]
    await context.dialog.show(await _with_dates(context, "", choices), *grid(buttons), context.back)


async def extend(context: CampaignContext, data: ExtendButton) -> None:
    dialog, campaign = context.dialog, context.campaign
    if not (asked := context.text or _chosen_amount(context, data)):
        labels = {hours: dialog.words(N_("+{hours} h"), hours=hours) for hours in OFFERED_HOURS}
        choices = [
            (label, PostponementRequest(way="extend", hours=h)) for h, label in labels.items()
        ]
        prompt = await _with_dates(context, N_("By how much? Pick, or type: 12h, 2d."), choices)
        offers = [
            context.choice(label, ExtendButton(amount=h, deadline=_stamp(campaign)))
            for h, label in labels.items()
        ]
        await context.ask(data, prompt, offers)
        return
    span = sum(text_input.spans(asked), timedelta())
    if span % HOUR or span > LONGEST_EXTENSION:
        raise Refusal("bad_span", N_("Extend by whole hours, and by 31 days at most."))
    extension = ExtendRequest(hours=span // HOUR)
    await card.show(context, await deadline.extend(context.visit, extension))


async def skip(context: CampaignContext, data: SkipButton) -> None:
    dialog, campaign = context.dialog, context.campaign
    if _chosen_amount(context, data):
        await card.show(context, await deadline.skip_week(context.visit))
        return
    # It cannot be taken back, and a command in /help is one slip of the thumb away.
    line = N_("Move the deadline a week on? Everyone will be told.")
    prompt = await _with_dates(
        context, line, [(dialog.words(SKIP), PostponementRequest(way="skip"))]
    )
    await dialog.show(
        prompt,
        context.back,
        [context.button(SKIP, SkipButton(amount=1, deadline=_stamp(campaign)))],
    )


async def pause(context: CampaignContext, data: PauseButton) -> None:
    dialog, campaign = context.dialog, context.campaign
    today = campaign.schedule.local(dialog.club.now()).date()
    if not (asked := context.text or _chosen_amount(context, data)):
        days = [today + timedelta(weeks=weeks) for weeks in OFFERED_WEEKS]
        labels = {day: dialog.words(N_("Until {day}"), day=f"{day:%d.%m}") for day in days}
        choices = [
            (label, PostponementRequest(way="pause", until=day)) for day, label in labels.items()
        ]
        line = N_("On which day does play start again? Pick, or type a date like 31.01.")
        offers = [
            context.choice(
                label, PauseButton(amount=int(f"{day:%Y%m%d}"), deadline=_stamp(campaign))
            )
            for day, label in labels.items()
        ]
        await context.ask(data, await _with_dates(context, line, choices), offers)
        return
    until = TypeAdapter(Day).validate_python(text_input.day(asked, today))
    await card.show(context, await deadline.pause(context.visit, until))


async def resume(context: CampaignContext, data: ResumeButton) -> None:
    _chosen_amount(context, data)
    await card.show(context, await deadline.resume(context.visit))


async def weekly(context: CampaignContext) -> None:
    if not context.text:
        await context.ask(
            WeeklyButton(), context.titled(N_("Write a weekday and a time, like Wed 23:59."))
        )
        return
    weekday, at = text_input.weekly(context.text)
    await _reschedule(context, TermsRequest(name=context.campaign.name, weekday=weekday, at=at))


async def time_zone(context: CampaignContext) -> None:
    if not context.text:
        await context.ask(
            TimeZoneButton(),
            context.titled(N_("Write the campaign’s zone: Moscow, Asia/Omsk, UTC+3.")),
        )
        return
    await _reschedule(
        context, TermsRequest(name=context.campaign.name, time_zone=text_input.zone(context.text))
    )


async def _reschedule(context: CampaignContext, terms: TermsRequest) -> None:
    await card.show(context, await change_terms(context.visit, terms))


async def _with_dates(
    context: CampaignContext, line: str, choices: list[tuple[str, PostponementRequest]]
) -> str:
    """The present deadline, then `line`, then the deadline that each choice would give."""
    dialog = context.dialog
    dates = [
        (label, (await deadline.preview(context.visit, choice)).deadline)
        for label, choice in choices
    ]
    return context.page("deadline", line=line and dialog.words(line), choices=dates)


def _stamp(campaign: CampaignView) -> str:
    """Changes whenever the deadline does."""
    return f"{campaign.deadline.timestamp():.0f}-{campaign.coming_deadline:%m%d}"


def _chosen_amount(context: CampaignContext, data: PostponeButton) -> str:
    """As it would be typed. Empty if the button only asks."""
    if data.amount is None:
        return ""
    if data.deadline != _stamp(context.campaign):
        raise old_button()
    return str(data.amount)


def router() -> Router:
    router = CampaignRouter("master")
    router.command(DeadlineButton, menu)
    router.command(ExtendButton, extend)
    router.command(SkipButton, skip)
    router.command(PauseButton, pause)
    router.command(ResumeButton, resume)
    router.button(WeeklyButton, weekly)
    router.button(TimeZoneButton, time_zone)
    return router
