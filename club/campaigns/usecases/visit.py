"""Someone at one campaign, for one request. Every use case loads and commits through this."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from club.campaigns.engine import unsealing
from club.campaigns.engine.commit import Role, commit, require, wake
from club.campaigns.engine.step import Step
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.week_checks import check_current
from club.campaigns.views.campaign import CampaignView, view
from club.campaigns.views.map import MapView, map_json, map_view
from club.campaigns.views.secrecy import Viewer, known_campaign, master_knows_all, viewer_of
from club.context import Actor, Club, Say
from rules.refusals import Conflict, Missing
from store.live import Watch
from store.records import Once, Replayed, V

DecideStep = Callable[[Step], Step]
Decide = Callable[[Step, Viewer], Step]


@dataclass(frozen=True)
class Visit:
    club: Club
    actor: Actor
    id: str
    eyes: str | None = None  # A master who plays can ask to see the whole map.
    in_thread: bool = False

    def with_thread(self) -> "Visit":
        """For a commit that may resolve a turn, which would hold up every other request."""
        return replace(self, in_thread=True)

    @property
    def say(self) -> Say:
        return self.club.voice(self.actor.language)

    async def open(self) -> tuple[Campaign, Viewer]:
        campaign = await self._campaign()
        return campaign, self._viewer(campaign)

    def watch(self) -> AbstractContextManager[Watch]:
        return self.club.store.watch(Campaign, self.id)

    async def look(self) -> MapView:
        return map_view(*await self.open(), self.say)

    def follow_map(self) -> Callable[[], Awaitable[bytes | None]]:
        """A `look` for a stream, as JSON. While nothing is new, it gives None."""
        shown: object = None

        async def look() -> bytes | None:
            nonlocal shown
            campaign, viewer = await self.open()
            last, shown = shown, (viewer, known_campaign(campaign, viewer))
            return None if shown == last else map_json(campaign, viewer, self.say)

        return look

    async def commit(
        self, decide: DecideStep, reply: Callable[[Campaign], V], *, even_ended: bool = False
    ) -> V:
        """A repeat of the actor's request takes no effect."""
        return await self._commit(decide, reply, self.actor.once, even_ended=even_ended)

    async def commit_view(
        self, decide: DecideStep, reply: Callable[[Campaign], V], *, even_ended: bool = False
    ) -> V:
        """For a reply that is too large to keep. A repeat gets the view as it is by then.

        So `reply` must itself refuse anyone who may no longer see it.
        """
        once = self.actor.once and replace(self.actor.once, keeps_reply=False)
        try:
            return await self._commit(decide, reply, once, even_ended=even_ended)
        except Replayed:
            raise Replayed(reply(await self._campaign()).model_dump_json()) from None

    async def change_campaign(
        self, role: Role, decide: DecideStep, *, even_ended: bool = False
    ) -> CampaignView:
        """A commit by someone in that role, which replies with the campaign."""

        def checked(step: Step) -> Step:
            require(step.campaign, self.actor, role)
            return decide(step)

        stored = await self.club.store.load(Campaign, self.id)
        seen = await campaign_viewer(self.club, self.actor, stored)
        return await self.commit(checked, seen, even_ended=even_ended)

    async def change_map(self, decide: Decide) -> MapView:
        """A commit that replies with the map."""
        return await self.commit_view(
            lambda step: decide(step, self._viewer(step.campaign)), self._seen_after
        )

    async def change_map_as_master(self, decide: DecideStep) -> MapView:
        def checked(step: Step, viewer: Viewer) -> Step:
            if not viewer.master:
                raise Missing
            return decide(step)

        return await self.change_map(checked)

    async def unseal(self, week: int | None) -> MapView:
        def decide(step: Step) -> Step:
            campaign = step.campaign
            if self.actor.id != campaign.master:
                raise Missing
            check_current(campaign, week)
            return step if master_knows_all(campaign) else unsealing.unseal(step)

        return await self.commit_view(decide, self._seen_after, even_ended=True)

    async def _commit(
        self,
        decide: DecideStep,
        reply: Callable[[Campaign], V],
        once: Once | None,
        *,
        even_ended: bool,
    ) -> V:
        def acted(step: Step) -> Step:
            return decide(replace(step, by=self.actor.id))

        return await commit(
            self.club, self.id, acted, reply, once, even_ended=even_ended, in_thread=self.in_thread
        )

    async def _campaign(self) -> Campaign:
        if campaign := await wake(self.club, self.id):
            return campaign
        raise Missing

    def _viewer(self, campaign: Campaign) -> Viewer:
        return viewer_of(campaign, self.actor.id, self.eyes)

    def _seen_after(self, campaign: Campaign) -> MapView:
        try:
            viewer = self._viewer(campaign)
        except Conflict:  # A new week has begun, and a master who plays is a rival again.
            viewer = viewer_of(campaign, self.actor.id)
        return map_view(campaign, viewer, self.say)


async def campaign_viewer(
    club: Club, actor: Actor, campaign: Campaign
) -> Callable[[Campaign], CampaignView]:
    chats = [*campaign.people, *campaign.group_chats]
    unreachable = {
        chat
        for chat in (chats if actor.id == campaign.master else [])
        if not await club.store.mailboxes.reachable(chat)
    }
    return lambda campaign: view(campaign, actor.id, club.now(), unreachable)
