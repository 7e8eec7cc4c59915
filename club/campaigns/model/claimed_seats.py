"""What was a seat's is its player's once it is claimed, in the record and in the logs alike."""

from collections.abc import Mapping
from typing import TypeVar

from club.campaigns.model.campaign import Campaign
from club.campaigns.model.checkpoints import Checkpoint
from club.campaigns.model.war import War
from club.campaigns.model.week import Sheet, Week
from rules.campaign.forces import Force
from rules.campaign.orders import Muster
from rules.campaign.position import Position

Claimants = Mapping[int, int]  # By seat.
Owned = TypeVar("Owned", Force, Muster)


def claimants(campaign: Campaign) -> Claimants:
    links = campaign.seat_links.items()
    return {seat: link.claimed_by for seat, link in links if link.claimed_by is not None}


def in_week(week: Week, by: Claimants) -> Week:
    def renamed(players: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted({by.get(player, player) for player in players}))

    sheets: dict[int, Sheet] = {}
    for player, sheet in sorted(week.sheets.items(), key=lambda each: each[0] in by):
        person = by.get(player, player)
        sheets[person] = _merged(sheets[person], sheet) if person in sheets else sheet
    return week.but(sheets=sheets, fought=renamed(week.fought), will_fight=renamed(week.will_fight))


def in_position(position: Position, by: Claimants) -> Position:
    def claimed(forces: tuple[Force, ...]) -> tuple[Force, ...]:
        return tuple(_claimed(force, by) for force in forces)

    return position.but(
        forces=claimed(position.forces),
        battles=tuple(battle.but(targets=claimed(battle.targets)) for battle in position.battles),
        missions={
            hex: mission.but(garrison=mission.garrison and _claimed(mission.garrison, by))
            for hex, mission in position.missions.items()
        },
    )


def in_war(war: War, by: Claimants) -> War:
    """But for starting forces, which may have to be added to the player's own."""
    return war.but(
        position=in_position(war.position, by),
        musters={faction: _claimed(muster, by) for faction, muster in war.musters.items()},
        heirs={
            faction: {old: by.get(heir, heir) for old, heir in heirs.items()}
            for faction, heirs in war.heirs.items()
        },
    )


def in_checkpoint(kept: Checkpoint, by: Claimants) -> Checkpoint:
    return kept.but(war=in_war(kept.war, by), week=in_week(kept.week, by))


def _claimed(owned: Owned, by: Claimants) -> Owned:
    return owned.but(player=by[owned.player]) if owned.player and owned.player in by else owned


def _merged(own: Sheet, seats: Sheet) -> Sheet:
    return own.but(
        move=own.move or seats.move,
        results=own.results or seats.results,
        answers=tuple(sorted((*own.answers, *seats.answers), key=lambda answer: answer.at)),
    )
