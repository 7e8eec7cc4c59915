"""The sheet's names become players who have joined, or seats, and its factions are founded."""

import secrets

from club.campaigns.engine import faction_requests, members, seats
from club.campaigns.model.campaign import Campaign, Member
from club.campaigns.model.seats import is_seat
from club.campaigns.usecases.map.map_layouts import UNNAMED_FACTION
from club.campaigns.usecases.moving_in.progress import MovingIn
from club.campaigns.usecases.people.factions import MOST_FACTIONS, FactionRequest, founded
from rules.campaign.moving_in.cells import name_key
from rules.campaign.moving_in.spreadsheet import RowQuote
from rules.grouping import grouped
from rules.words import N_, Refusal

THE_MASTER = {name_key(word) for word in ("я", "мастер", "ведущий", "me", "master", "gm")}

LIKE = N_("“{name}” is taken to be {member}, who has joined.")
MASTER_PLAYS = N_("“{name}” is you. Once play begins you see only what your faction knows.")
OWN_FACTION = N_("With no faction named, a player is a faction of their own: {names}.")
CHANGES_SIDES = N_("{name} moves from “{old}” to “{new}”.")
OTHER_FACTION = N_("{name} plays for “{faction}”, so these rows are left out.")
RENAMED = N_("The map’s “{old}”, with its flags, becomes “{new}”.")
TWICE = N_("“{one}” and “{other}” cannot be the same player.")


def matched(work: MovingIn) -> dict[str, int]:
    """By the sheet's name. Whoever is not among them gets a seat."""
    campaign, chosen = work.campaign, work.pending.choices.people
    known = {name_key(campaign.master_name): campaign.master}
    known |= dict.fromkeys(THE_MASTER, campaign.master)
    known |= {
        name_key(link.name): link.claimed_by
        for link in campaign.seat_links.values()
        if link.name and link.claimed_by in campaign.members and link.claimed_by
    }
    seats_by_name = {each.name: each.id for each in campaign.members.values() if is_seat(each.id)}
    namesakes = grouped(campaign.members.values(), lambda member: name_key(member.name))
    known |= {key: alike[0].id for key, alike in namesakes.items()}
    names = [name for name in work.sheet.players if name not in chosen]
    seated = [n for n in work.sheet.players if n in chosen and not chosen[n] and n in seats_by_name]
    found = {name: id for name, id in chosen.items() if id and name in work.sheet.players}
    for person in found.values():
        campaign.person(person)
    found |= {name: seats_by_name[name] for name in seated}
    taken = set(found.values())
    found |= {n: id for n in names if (id := known.get(name_key(n))) and id not in taken}
    for name in names:
        if name in found and len(namesakes.get(name_key(name), ())) > 1:
            work.warn(LIKE, name=name, member=campaign.member(found[name]).name)
    found |= _alike(work, [name for name in names if name not in found], set(found.values()))
    for alike in grouped(found, found.__getitem__).values():
        if len(alike) > 1:
            raise Refusal("name_taken", TWICE, one=alike[0], other=alike[1])
    return found


def _alike(work: MovingIn, names: list[str], taken: set[int]) -> dict[str, int]:
    """«Вася» is «Вася Петров», if neither could be anyone else."""
    free = [m for m in work.campaign.members.values() if m.id not in taken and not is_seat(m.id)]
    words = {name: set(name_key(name).split()) for name in (*names, *(m.name for m in free))}
    pairs = [
        (name, member)
        for name in names
        for member in free
        if words[name] <= words[member.name] or words[member.name] <= words[name]
    ]
    found = {}
    for name, member in pairs:
        if sum(name == other or member == rival for other, rival in pairs) == 1:
            found[name] = member.id
            work.warn(LIKE, name=name, member=member.name)
    return found


def enlist(work: MovingIn, found: dict[str, int], master: Member) -> None:
    """Everyone in the sheet is then a member, in their faction."""
    alone = []
    for name, said in work.sheet.players.items():
        player = found.get(name)
        if player == master.id and player not in work.campaign.members:
            work.to(work.campaign.with_member(master))
            work.warn(MASTER_PLAYS, name=name)
        own = work.campaign.faction_of(player) if player else None
        if own and work.campaign.begun and said and own != find_faction(work.campaign, said):
            faction = work.campaign.faction(own).name
            work.notes.leave(RowQuote(), OTHER_FACTION, name=name, faction=faction)
            continue
        if not (said or own):
            alone.append(name)
        faction = own if own and not said else faction_called(work, said or name)
        if player is None:
            work.step, player = seats.added(work.step, name, faction)
            work.last = work.last.but(seats=(*work.last.seats, player))
        elif own != faction:
            _move(work, player, faction)
        work.people[name] = player
    if alone:
        work.warn(OWN_FACTION, names=", ".join(alone))


def _move(work: MovingIn, player: int, faction: str) -> None:
    """Before play nobody is told."""
    campaign = work.campaign
    member = campaign.member(player)
    if member.faction and player not in work.last.seats:
        old, new = (campaign.faction(each).name for each in (member.faction, faction))
        work.warn(CHANGES_SIDES, name=member.name, old=old, new=new)
    move = faction_requests.assign if campaign.begun else members.moved
    work.step = move(work.step, player, faction)


def find_faction(campaign: Campaign, name: str) -> str | None:
    return next((f.id for f in campaign.factions if name_key(f.name) == name_key(name)), None)


def faction_called(work: MovingIn, name: str) -> str:
    """A new one first takes the place of a faction that a ready map brought and nobody named."""
    campaign = work.campaign
    if id := find_faction(campaign, name):
        return id
    unnamed = {work.say(UNNAMED_FACTION, number=n) for n in range(1, 2 * MOST_FACTIONS)}
    unnamed -= set(work.sheet.players.values())
    spare = [f for f in campaign.factions if f.name in unnamed and not campaign.players(f.id)]
    if spare and not campaign.begun:
        work.tell(RENAMED, old=spare[0].name, new=name)
        factions = tuple(f.but(name=name) if f is spare[0] else f for f in campaign.factions)
        work.to(campaign.but(factions=factions))
        return spare[0].id
    id = secrets.token_hex(4)
    work.to(founded(campaign, id, FactionRequest(name=name)))
    work.last = work.last.but(factions=(*work.last.factions, id))
    return id


def remove_seats(work: MovingIn, dropped: set[int]) -> None:
    """Those that an earlier sheet made, unless they have been claimed or given other forces."""
    for seat in sorted(dropped & {*work.last.seats} & work.campaign.members.keys()):
        war = work.campaign.on_map
        if work.campaign.begun or (seat in war.levies and war.levies[seat].forces):
            continue
        campaign = members.gone(work.step, seat).campaign
        work.to(
            campaign.but(
                former={id: member for id, member in campaign.former.items() if id != seat},
                set_aside=tuple(each for each in campaign.set_aside if each.player != seat),
            )
        )


def remove_factions(work: MovingIn) -> None:
    """Those that an earlier sheet made, and that nothing is left of."""
    campaign, war = work.campaign, work.campaign.on_map
    used = {*war.position.flags.values(), *war.homes, *war.briefings}
    people = campaign.former | campaign.awaited | campaign.members
    used |= {each.faction or "" for each in people.values()}
    used |= {each.faction or "" for each in campaign.set_aside}
    unused = set() if campaign.begun else set(work.last.factions) - used
    work.to(campaign.but(factions=tuple(f for f in campaign.factions if f.id not in unused)))
    work.last = work.last.but(factions=tuple(id for id in work.last.factions if id not in unused))
