"""The master moves the deadline."""

from datetime import timedelta

from aiogram import Router
from pydantic import TypeAdapter

from bot import typed
from bot.campaigns import card
from bot.campaigns.errands import OLD_BUTTON, Errand, errands, number_in
from bot.links import grid
from club.campaigns import founding, postponing
from club.campaigns.founding import Terms
from club.campaigns.postponing import Extension
from club.campaigns.schedule import Day
from club.campaigns.views import CampaignView
from rules.refusals import Conflict
from rules.words import N_, Refusal

HOUR = timedelta(hours=1)
LONGEST_EXTENSION = timedelta(days=31)
OFFERED_HOURS = (3, 24, 48)


async def menu(errand: Errand) -> None:
    verbs = {
        "extend": N_("Extend"),
        "skip": N_("Skip a week"),
        **({"resume": N_("End the pause")} if errand.campaign.paused_until else {}),
        "pause": N_("Pause"),
        "weekly": N_("Day and time"),
        "clock": N_("Time zone"),
    }
    buttons = [errand.button(label, verb) for verb, label in verbs.items()]
    await errand.talk.show(errand.page("deadline"), *grid(buttons), errand.back)


async def extend(errand: Errand) -> None:
    talk, campaign = errand.talk, errand.campaign
    if not (asked := errand.text or _confirmed(errand)):
        offers = [
            errand.choice(talk.words(N_("+{hours} h"), hours=h), "extend", _offer(campaign, h))
            for h in OFFERED_HOURS
        ]
        await errand.ask(errand.titled(N_("By how much? Pick, or type: 12h, 2d.")), offers)
        return
    span = sum(typed.spans(asked), timedelta())
    if span % HOUR or span > LONGEST_EXTENSION:
        raise Refusal("bad_span", N_("Extend by whole hours, and by 31 days at most."))
    extension = Extension(hours=span // HOUR)
    await card.show(errand, await postponing.extend(talk.club, talk.actor, campaign.id, extension))


async def skip(errand: Errand) -> None:
    talk, campaign = errand.talk, errand.campaign
    if _confirmed(errand):
        await card.show(errand, await postponing.skip_week(talk.club, talk.actor, campaign.id))
        return
    # It cannot be taken back, and a command in /help is one slip of the thumb away.
    sure = errand.button(N_("Skip a week"), "skip", _offer(campaign, 1))
    question = errand.titled(N_("Move the deadline a week on? Everyone will be told."))
    await talk.show(question, [sure], errand.back)


async def pause(errand: Errand) -> None:
    talk, campaign = errand.talk, errand.campaign
    if not errand.text:
        await errand.ask(errand.titled(N_("On which day does play start again? Like 31.01.")))
        return
    today = campaign.schedule.local(talk.club.now()).date()
    until = TypeAdapter(Day).validate_python(typed.day(errand.text, today))
    await card.show(errand, await postponing.pause(talk.club, talk.actor, campaign.id, until))


async def resume(errand: Errand) -> None:
    talk = errand.talk
    await card.show(errand, await postponing.resume(talk.club, talk.actor, errand.campaign.id))


async def weekly(errand: Errand) -> None:
    if not errand.text:
        await errand.ask(errand.titled(N_("Write a weekday and a time, like Wed 23:59.")))
        return
    weekday, at = typed.weekly(errand.text)
    await _reschedule(errand, Terms(name=errand.campaign.name, weekday=weekday, at=at))


async def clock(errand: Errand) -> None:
    if not errand.text:
        await errand.ask(errand.titled(N_("Write the campaign’s zone: Moscow, Asia/Omsk, UTC+3.")))
        return
    await _reschedule(errand, Terms(name=errand.campaign.name, time_zone=typed.zone(errand.text)))


async def _reschedule(errand: Errand, terms: Terms) -> None:
    talk, id = errand.talk, errand.campaign.id
    await card.show(errand, await founding.change_terms(talk.club, talk.actor, id, terms))


def _offer(campaign: CampaignView, amount: int) -> str:
    """A button is good for the deadline that it was made for, so a double tap moves it once."""
    return f"{amount}@{campaign.deadline.timestamp():.0f}-{campaign.coming_deadline:%m%d}"


def _confirmed(errand: Errand) -> str:
    amount = errand.arg.partition("@")[0]
    if amount and errand.arg != _offer(errand.campaign, number_in(amount)):
        raise Conflict("old_button", OLD_BUTTON)
    return amount


def router() -> Router:
    commands = {"deadline": menu, "extend": extend, "skip": skip, "pause": pause, "resume": resume}
    return errands("master", commands, {"weekly": weekly, "clock": clock})
