"""The master gathers players: the invite, applicants and factions (C1)."""

import re
from contextlib import suppress
from dataclasses import replace

from aiogram import Router
from aiogram.types import InlineKeyboardButton

from bot.campaigns import card
from bot.campaigns.desk import choose_player, row_of, rows_of
from bot.campaigns.errands import Errand, errands, number_in
from bot.links import grid
from club.campaigns import factions, founding, joining
from club.campaigns.factions import Banner
from club.campaigns.founding import Terms
from rules.refusals import Conflict
from rules.words import N_
from store.records import Replayed

VERDICTS = {"admit": N_("Let in"), "refuse": N_("Turn down")}


async def invite(errand: Errand) -> None:
    talk, campaign = errand.talk, errand.campaign
    approving = bool(campaign.desk and campaign.desk.approve_joins)
    door = N_("Let anyone with the link in") if approving else N_("Approve each player myself")
    to_group = f"https://t.me/{talk.links.bot_name}?startgroup=link_{campaign.id}"
    await talk.show(
        errand.page("invite", link=talk.links.start(campaign.invite or "")),
        [errand.button(N_("Add factions"), "factions")],
        [InlineKeyboardButton(text=talk.words(N_("Link the club’s group")), url=to_group)],
        [errand.button(door, "door", int(not approving))],
        [] if campaign.me else [errand.button(N_("I play too"), "play")],
        [errand.button(N_("Replace the link"), "renew"), *errand.back],
    )


async def door(errand: Errand) -> None:
    talk, terms = errand.talk, Terms(name=errand.campaign.name, approve_joins=errand.arg == "1")
    campaign = await founding.change_terms(talk.club, talk.actor, errand.campaign.id, terms)
    await invite(replace(errand, campaign=campaign))


async def renew(errand: Errand) -> None:
    campaign = await joining.renew_invite(errand.talk.club, errand.talk.actor, errand.campaign.id)
    await invite(replace(errand, campaign=campaign))


async def play(errand: Errand) -> None:
    await card.join(errand.talk, errand.campaign.invite or "")


async def add_factions(errand: Errand) -> None:
    banners = [Banner(name=name) for name in re.split(r"[,\n]", errand.text) if name.strip()]
    if not banners:
        await errand.ask(errand.titled(N_("Name the factions, with commas between them.")))
        return
    campaign = errand.campaign
    for number, banner in enumerate(banners):
        if banner.name.casefold() not in {f.name.casefold() for f in campaign.factions}:
            talk = errand.talk.step(str(number))
            with suppress(Replayed):
                campaign = await factions.add(talk.club, talk.actor, campaign.id, banner)
    await invite(replace(errand, campaign=campaign))


async def players(errand: Errand) -> None:
    desk = errand.campaign.desk
    people = [*desk.applicants, *desk.rows] if desk else []
    buttons = [errand.choice(person.name, "player", person.id) for person in people]
    await choose_player(errand, errand.titled(N_("Choose a player.")), buttons)


async def player(errand: Errand) -> None:
    talk, campaign, id = errand.talk, errand.campaign, errand.arg
    if all(str(row.id) != id for row in rows_of(campaign)):
        buttons = [errand.button(label, verb, id) for verb, label in VERDICTS.items()]
        await talk.show(errand.titled(N_("Let this player in?")), buttons, errand.back)
        return
    sides = [errand.choice(f.name, "enlist", f"{id} {f.id}") for f in campaign.factions]
    remove = errand.button(N_("Take out of the campaign"), "dismiss", id)
    html = errand.page("player", row=row_of(campaign, id))
    await talk.show(html, *grid(sides), [remove], errand.back)


async def enlist(errand: Errand) -> None:
    talk, (id, _, faction) = errand.talk, errand.arg.partition(" ")
    campaign = await factions.enlist(
        talk.club, talk.actor, errand.campaign.id, number_in(id), faction
    )
    await card.show(errand, campaign)


async def admit(errand: Errand) -> None:
    talk, id = errand.talk, errand.campaign.id
    await card.show(errand, await joining.approve(talk.club, talk.actor, id, number_in(errand.arg)))


async def refuse(errand: Errand) -> None:
    if any(str(row.id) == errand.arg for row in rows_of(errand.campaign)):
        raise Conflict("admitted", N_("This player is already in. See /players."))
    await remove(errand)


async def dismiss(errand: Errand) -> None:
    """Asks first: the player is told at once, and only they can join again."""
    name = row_of(errand.campaign, errand.arg).name
    question = N_("Take {name} out of the campaign? They will need an invite to come back.")
    sure = errand.button(N_("Yes, take out"), "remove", errand.arg)
    back = errand.button(N_("Back"), "player", errand.arg)
    # Back takes the place of the button just tapped, so a double tap does no harm.
    await errand.talk.show(errand.titled(question, name=name), [back], [sure])


async def remove(errand: Errand) -> None:
    talk, id = errand.talk, errand.campaign.id
    await card.show(errand, await joining.remove(talk.club, talk.actor, id, number_in(errand.arg)))


def router() -> Router:
    commands = {"invite": invite, "factions": add_factions, "players": players}
    runs = (door, renew, play, player, enlist, admit, refuse, dismiss, remove)
    buttons = {run.__name__: run for run in runs}
    return errands("master", commands, buttons)
