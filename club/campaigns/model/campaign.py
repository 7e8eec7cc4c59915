"""A campaign as it is stored."""

from datetime import datetime
from typing import ClassVar

from club.campaigns.model.house_rules import HouseRules
from club.campaigns.model.named_set import NamedSet
from club.campaigns.model.questions import Question
from club.campaigns.model.schedule import Schedule
from club.campaigns.model.seats import SeatLink, is_seat
from club.campaigns.model.war import Levy, War
from club.campaigns.model.week import (
    SHORTEST_WEEK,
    BeforeOutage,
    HandIn,
    Paper,
    Post,
    Sheet,
    Timing,
    Week,
)
from club.reminder_settings import Leads, QuietHours, ReminderSettings
from rules.campaign.forces import Force
from rules.campaign.missions import GARRISON
from rules.campaign.orders import Order
from rules.campaign.plans import plans_of
from rules.campaign.position import Battle
from rules.campaign.unit_orders import UnitOrder
from rules.refusals import Missing
from rules.value import Value, memoised
from rules.words import N_, Refusal
from store.pulse import is_future
from store.records import EACH, Parts, Record, whole

MOST_PLAYERS = 200


class Faction(Value):
    id: str
    name: str
    colour: str
    emblem: str = ""


class Member(Value):
    id: int
    name: str
    faction: str | None = None
    asks_for: str | None = None  # C37: the faction that waits for the master's approval.
    # A copy, so that reminders follow from this record alone.
    habits: ReminderSettings = ReminderSettings()


class Group(Value):
    chat: int
    topic: int | None = None
    title: str = ""


class SetAside(Value):
    """What a player had under way in a faction that they left, kept for their return."""

    player: int
    faction: str | None  # None on a paper map.
    levy: Levy | None = None
    week: int  # The move and the orders are good for this week only.
    move: HandIn | None = None
    orders: tuple[Order, ...] = ()
    unit_orders: tuple[UnitOrder, ...] = ()


class Autopilot(Value):
    """What happens without the master."""

    publishes: bool = False  # A turn in which nothing needs a ruling.
    closes_early: bool = False  # A week in which every player is ready.


class Campaign(Record):
    kind = "campaign"
    format = 3
    # Whatever can grow large, so that an order rewrites none of it.
    parts: ClassVar[Parts] = {
        **whole("factions", "members", "applicants", "awaited", "former", "set_aside"),
        **whole("seat_links", "house_rules", "questions", "latest_news"),
        "week": whole("sheets"),
        "war": {
            **whole("rules", "position", "events", "briefings", "levies", "revision"),
            **whole("musters", "arrangements", "claims", "fixtures"),
            **whole("unit_orders", "battle_records", "last_spreadsheet", "announced_results"),
            **whole("battle_photos"),
            "orders": {EACH: {}},
        },
    }

    name: str
    master: int
    master_name: str
    master_since: datetime | None = None  # If the campaign was handed over to them.
    deputy: int | None = None  # A player who judges the master's own battles.
    language: str
    invite: str
    approve_joins: bool
    schedule: Schedule
    remind_before: Leads
    quiet_hours: QuietHours | None
    group: Group | None = None
    public_battles: bool = False  # Whether the digest says who fights, and who won.
    factions: tuple[Faction, ...] = ()
    members: dict[int, Member] = {}
    applicants: dict[int, Member] = {}
    awaited: dict[int, Member] = {}  # Played on the server that it came from, and may come back.
    former: dict[int, Member] = {}  # Who has left a map, and knows a faction's secrets.
    seat_links: dict[int, SeatLink] = {}  # Of every seat that was ever made.
    set_aside: tuple[SetAside, ...] = ()
    first_week: int = 1
    week: Week
    war: War | None = None  # Without one, the map is on paper.
    autopilot: Autopilot = Autopilot()
    house_rules: HouseRules = ()
    questions: tuple[Question, ...] = ()
    catalogue_set: NamedSet | None = None
    latest_news: Post | None = None
    paused_until: datetime | None = None
    ended_at: datetime | None = None
    next_not_before: datetime | None = None  # A skip or a pause made between two weeks.
    before_pause: Timing | None = None  # Ending a pause early brings no deadline nearer than this.
    before_outage: BeforeOutage | None = None  # The last outage may prove to be a wrong clock.
    handled_until: datetime  # Whatever was due up to this moment has been done.
    next_due: datetime | None = None

    def wake_at(self) -> datetime | None:
        return self.next_due

    def is_due(self, now: datetime) -> bool:
        """Whether the time has something to change in it."""
        alarm = self.next_due is not None and self.next_due <= now
        held = self.week.overdue and not self.ended_at
        return alarm or held or is_future(self.handled_until, now)

    @property
    def timing(self) -> Timing:
        return Timing(
            week=self.week.number,
            deadline=self.week.deadline,
            next_not_before=self.next_not_before,
            paused_until=self.paused_until,
        )

    @property
    def path(self) -> str:
        return f"/campaigns/{self.id}"

    @property
    def on_map(self) -> War:
        if self.war is None:
            raise Missing(N_("This campaign has no map yet."))
        return self.war

    @property
    def playing(self) -> bool:
        """Whether its turns are now played on the map."""
        return self.war is not None and self.war.stage == "playing"

    @property
    def begun(self) -> bool:
        """Whether play on the map has begun, even if it has since ended."""
        return self.war is not None and self.war.stage != "setup"

    @property
    def waiting(self) -> bool:
        """Whether the clock stands while the map is set up. Weeks played on paper go on."""
        setting_up = self.war is not None and not self.begun
        return setting_up and self.week.number == self.first_week and not self.week.closed

    @property
    def first_turn(self) -> int | None:
        """The weeks before it were played on paper, or before the club moved in."""
        return min((self.on_map.position.turn, *self.on_map.played)) if self.begun else None

    @property
    def moving_in(self) -> bool:
        """Whether the master is setting up alone what the club already plays."""
        read = self.war and self.war.last_spreadsheet
        return self.waiting and bool(
            self.first_week > 1 or self.seat_links or (read and read.units)
        )

    @property
    def people(self) -> list[int]:
        """The members who have a chat."""
        return [id for id in self.members if not is_seat(id)]

    @property
    def group_chats(self) -> list[int]:
        """The linked group's, if there is one."""
        return [self.group.chat] if self.group else []

    @property
    def seats(self) -> list[Member]:
        """Those that nobody has claimed."""
        return [member for member in self.members.values() if is_seat(member.id)]

    @property
    def master_plays(self) -> bool:
        """On a map in play, where the others' secrets are a rival's."""
        return self.begun and self.faction_of(self.master) is not None

    def is_locked(self, person: int) -> bool:
        """Whether they have seen the others' secrets, so that their own move cannot change."""
        return person in self.week.unsealed

    def faction_of(self, person: int) -> str | None:
        return self.members[person].faction if person in self.members else None

    def locked_for(self, person: int) -> tuple[str, ...]:
        """The factions that someone who has seen everything may not act for again this week."""
        if not self.begun or not self.is_locked(person):
            return ()
        return tuple(sorted(filter(None, {*self.week.unsealed[person], self.faction_of(person)})))

    def players(self, faction: str) -> list[int]:
        return list(self._players_by_faction().get(faction, ()))

    def commanders(self, force: Force) -> list[int]:
        """Its player or, once it has none in its faction, all of the faction's."""
        if force.faction == GARRISON:
            return self._garrison_players(force)
        if force.player is not None and self.faction_of(force.player) == force.faction:
            return [force.player]
        return self.players(force.faction)

    def _garrison_players(self, garrison: Force) -> list[int]:
        """C39: whoever is named, or else the judge, but nobody whose own side fights it.

        A master who plays may not see others' battles (C37), and so has to be named.
        """
        position = self.on_map.position
        battle = position.mission_battle(garrison.at)
        enemies = position.fighters(battle) if battle else []
        unfit = {ally for force in enemies for ally in position.side(force.faction)}
        judge = self.deputy if self.faction_of(self.master) in unfit else self.master
        unnamed = None if judge == self.master and self.master_plays else judge
        people = (id for id in (garrison.player, unnamed) if id is not None)
        present = (id for id in people if id == self.master or id in self.members)
        return [id for id in present if self.faction_of(id) not in unfit][:1]

    def faction_in(self, battle: Battle, person: int) -> str | None:
        """The one that they speak for in this battle, which may be its garrison (C39)."""
        garrison = self.on_map.position.garrison(battle.at) if battle.mission else None
        plays = garrison is not None and person in self.commanders(garrison)
        return GARRISON if plays else self.faction_of(person)

    def forces_of(self, player: int) -> list[Force]:
        return list(self._forces_by_commander().get(player, ()))

    @memoised
    def _players_by_faction(self) -> dict[str | None, list[int]]:
        players: dict[str | None, list[int]] = {}
        for member in self.members.values():
            players.setdefault(member.faction, []).append(member.id)
        return players

    @memoised
    def _forces_by_commander(self) -> dict[int, list[Force]]:
        forces: dict[int, list[Force]] = {}
        for force in self.on_map.position.forces if self.playing else ():
            for player in self.commanders(force):
                forces.setdefault(player, []).append(force)
        return forces

    def orderable(self, player: int) -> list[Force]:
        """This player's forces that no battle holds or, until the deadline, a report frees (C5)."""
        if not (forces := self.forces_of(player)):
            return []
        war = self.on_map
        locked = war.position.locked() if self.week.closed else plans_of(war).locked
        return [force for force in forces if force.id not in locked]

    def unordered(self, player: int) -> list[Force]:
        """This player's forces that could be given an order and have none that will run."""
        forces = self.orderable(player)
        return list(filter(plans_of(self.on_map).lacks_order, forces)) if forces else []

    def is_ready(self, person: int) -> bool | None:
        """None if they are not being asked."""
        week = self.week
        asking = self.playing and self.autopilot.closes_early and not (week.late or week.recalled)
        asked = asking and person in self.members and not self.is_locked(person)
        return person in week.ready if asked else None

    def concerns(self, person: int) -> bool:
        return person == self.master or person in self.members or person in self.applicants

    def member(self, id: int) -> Member:
        if id not in self.members:
            raise Missing(N_("There is no such player in this campaign."))
        return self.members[id]

    def person(self, id: int) -> Member:
        """A member, or the master, who need not be one to play a garrison."""
        if id == self.master and id not in self.members:
            return Member(id=id, name=self.master_name)
        return self.member(id)

    def faction(self, id: str) -> Faction:
        for faction in self.factions:
            if faction.id == id:
                return faction
        raise Missing(N_("There is no such faction in this campaign."))

    def sheet(self, player: int) -> Sheet:
        return self.week.sheets.get(player) or Sheet(name=self.member(player).name)

    def battles_of(self, player: int) -> list[Battle]:
        forces = {force.id for force in self.forces_of(player)}
        return [
            battle
            for battle in (self.on_map.position.battles if self.playing else ())
            if not forces.isdisjoint(battle.forces)
            or any(player in self.commanders(victim) for victim in battle.targets)
            or self.faction_in(battle, player) == GARRISON
        ]

    def results_owed(self, player: int) -> list[Battle]:
        """C2: the battles that wait for this player's report, confirmation or choice."""
        return [
            battle
            for battle in self.battles_of(player)
            if self.faction_in(battle, player) in self.on_map.progress(battle).awaited
        ]

    def owed_by(self, player: int) -> tuple[Paper, ...]:
        if self.ended_at or self.waiting or (self.is_locked(player) and not self.begun):
            return ()
        sheet = self.sheet(player)
        mustered = self.playing and self.faction_of(player) in self.on_map.musters  # C27
        moved = not self.unordered(player) if self.forces_of(player) else sheet.move or mustered
        owed: list[Paper] = [] if moved or self.is_locked(player) else ["move"]
        unwritten = player in self.week.fought and not (sheet.results and sheet.results.written)
        if self.results_owed(player) if self.playing else unwritten:
            owed.append("results")
        return tuple(owed)

    def coming_deadline(self, now: datetime) -> datetime:
        """This week's deadline or, once that has passed, the one that the next week would get."""
        if self.waiting:
            return self.fair_deadline(now)
        if not self.week.closed:
            return self.week.deadline
        floor = max(now + SHORTEST_WEEK, self.week.deadline, self.next_not_before or now)
        return self.schedule.next_after(floor)

    def fair_deadline(self, now: datetime) -> datetime:
        """This week's deadline if it leaves time for a move, or else the first that does."""
        if self.week.deadline >= now + SHORTEST_WEEK:
            return self.week.deadline
        return self.schedule.next_after(max(now + SHORTEST_WEEK, self.paused_until or now))

    def with_week(self, **changes: object) -> "Campaign":
        return self.but(week=self.week.but(**changes))

    def with_locked(self, person: int) -> "Campaign":
        noted = self.with_week(unsealed={person: ()} | self.week.unsealed)
        return self.with_week(unsealed=self.week.unsealed | {person: noted.locked_for(person)})

    def with_locks_of(self, week: Week) -> "Campaign":
        """Who had seen everything in that week still has."""
        return self.with_week(unsealed=self.week.unsealed | week.unsealed)

    def without_locks(self) -> "Campaign":
        return self.with_week(unsealed={})

    def with_war(self, **changes: object) -> "Campaign":
        return self.but(war=self.on_map.but(**changes))

    def with_position(self, **changes: object) -> "Campaign":
        return self.with_war(position=self.on_map.position.but(**changes))

    def with_member(self, member: Member) -> "Campaign":
        awaited = {id: player for id, player in self.awaited.items() if id != member.id}
        return self.but(members={**self.members, member.id: member}, awaited=awaited)

    def with_sheet(self, player: int, **changes: object) -> "Campaign":
        return self.with_week(
            sheets={**self.week.sheets, player: self.sheet(player).but(**changes)}
        )


def check_room_for_player(campaign: Campaign) -> None:
    if len(campaign.members) + len(campaign.applicants) >= MOST_PLAYERS:
        message = N_("A campaign holds at most {limit} players.")
        raise Refusal("too_many", message, limit=MOST_PLAYERS)
