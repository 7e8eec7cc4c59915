"""What each release stored must open whole and play on. Add a folder with `freeze`; change none."""

import asyncio
import gzip
import json
import re
import tarfile
from datetime import timedelta
from pathlib import Path

import pytest

from adjutant.embedded import READ_ONLY, embedded_redis
from bot import service
from bot.connection import Access
from bot.notice_buttons import buttons_for
from club import backups, dice_log, inbox
from club.campaigns.engine import logs
from club.campaigns.model.campaign import Campaign
from club.campaigns.model.checkpoints import Checkpoint
from club.campaigns.model.war import War
from club.campaigns.usecases import campaigns
from club.campaigns.usecases.transfer.file import LOGS
from club.campaigns.usecases.transfer.reader import read_campaign
from club.matches.playing import MOVES, LoggedMove
from rules.dice.audit import first_fault
from rules.dice.log import Export
from rules.value import Versioned
from rules.words import Refusal
from store import formats
from store.backups import file
from store.backups.copy_in import copy_in
from store.connection import connect
from store.erasing import rewrite_log
from store.formats import NewerFormat
from store.tasks import stop
from templates.notices import notice_html
from tests.backups.busy_club import BLUE, MASTER, NAMES, RED
from tests.backups.freeze import CHATS, LINKS
from tests.backups.shapes import fingerprint
from tests.bot.conftest import UNHURRIED
from tests.harness.backups import read_backup, take_backup
from tests.harness.formats import changed_format
from tests.harness.telegram.chats import Message
from tests.harness.transfer import upload

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("kept/*/shapes.json"))
ENTRIES = LOGS | {"checkpoints": Checkpoint, dice_log.LOG: dice_log.Entry, MOVES: LoggedMove}
# Format 2 frees an assassination's victims from its battle, and keeps the assassins hidden.
MIGRATED = re.compile(r"\.(battles\.3-0901\.forces|forces\.knives\.exposed)$")

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.fixture
def backup(release, clock):
    backup = read_backup(release / "backup.jsonl.gz")
    clock.now = backup.made
    return backup


@pytest.fixture
async def bot(telegram, club):
    """It answers taps, and leaves the mailboxes alone."""
    access = Access(telegram.token, telegram.url)
    async with service.connect(club, access, LINKS.public_url, None, UNHURRIED) as running:
        polling = asyncio.create_task(running.run())
        yield
        await stop(polling)


@pytest.fixture
def master(caller):
    return caller(MASTER, NAMES[0])


def unzipped(path):
    return gzip.decompress(path.read_bytes())


def rejoined(old, new):
    """C38: a list of units, with each transport counted in its squad again, as format 1 had it."""
    if not any(isinstance(unit, dict) and unit.get("dedicated") for unit in old):
        return new
    squads = {
        unit["id"]: {"points": 0, "models": 1} | unit for unit in new if not unit.get("squad")
    }
    for transport in (unit for unit in new if unit.get("squad")):
        squad = squads[transport["squad"]]
        squad["dedicated"] = [*squad.get("dedicated", ()), transport]
        squad["points"] += transport["points"]
        squad["models"] += 1
    return list(squads.values())


def as_in_format_1(old, new, path):
    """C38: without what only names a squad's transport beside the squad."""
    if path.endswith((".units", ".gone", ".recruits")) and ".content." not in path:
        return old, rejoined(old, new)
    if re.search(r"\.(result\.lost|assassins\.[^.]+)$", path):
        return old, {id: new[id] + new.get(f"{id}-t1", 0) for id in old}
    if path.endswith(".picked"):
        return [each for id in old for each in (id, f"{id}-t1")], new
    if path.endswith(".revision.edits"):
        return old, [edit for edit in new if not edit["id"].endswith("-t1")]
    if isinstance(old, dict) and old.get("kind") in ("casualties", "recovered"):
        hurt = [{"id": unit["id"], "lost": unit["lost"]} for unit in old["units"]]
        return old | {"units": hurt}, new
    return old, new


def lost(old, new, first, path=""):
    """The paths in the old JSON at which the new has nothing, or something else."""
    old, new = as_in_format_1(old, new, path) if first else (old, new)
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(name, old[name], new.get(name, ...)) for name in old]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = [
            (was.get("id", n) if isinstance(was, dict) else n, was, new[n])
            for n, was in enumerate(old)
        ]
    else:
        return [] if old == new or (first and MIGRATED.search(path)) else [path]
    return [each for name, was, now in pairs for each in lost(was, now, first, f"{path}.{name}")]


def assert_whole(release, stored, value):
    old, new = json.loads(formats.split(stored)[1]), json.loads(value.model_dump_json())
    assert lost(old, new, first=release == RELEASES[0]) == []


async def assert_all_opens(release, store, backup):
    for bundle in backup.bundles:
        name = store.keys.name_in(bundle.tag)
        if bundle.record_format:
            record = await store.load(backups.KINDS[bundle.kind], name)
            assert_whole(release, bundle.record_json(), record)
            for key in bundle.keys:
                if (log := key.removeprefix(":log:")) != key:
                    entries = await store.log(record, log, ENTRIES[log])
                    for pair in zip(bundle.keys[key].value, entries, strict=True):
                        assert_whole(release, *pair)
        elif bundle.kind == "mailbox":
            notices = {each.id: each.notice for each in await store.mailboxes.everything(int(name))}
            for id, entry in bundle.keys[""].value.items():
                assert_whole(release, entry["notice"], notices[id])


async def siege(club):
    return next(each for each in await campaigns.campaigns_of(club, MASTER) if each.name == "Осада")


async def publish(club, master, id):
    """Gives the campaign after the turn."""
    campaign, url = await club.store.load(Campaign, id), f"/api/campaigns/{id}/map"
    week = {"week": campaign.week.number}
    await master.post(f"{url}/closing", week)
    await master.post(f"{url}/turns", week)
    return await club.store.load(Campaign, id)


async def assert_rolls_back_and_plays(club, master):
    """Turn 4 was published by the old release, and is taken back to its checkpoint."""
    before = await siege(club)
    url = f"/api/campaigns/{before.id}/map"
    story = await master.get(f"{url}/story/2")
    kept = await logs.last_checkpoint(club, before)
    await master.post(f"{url}/rollback", {"turn": 4})
    war = (await siege(club)).war
    assert (war.position, war.orders, war.claims) == (
        kept.war.position,
        kept.war.orders,
        kept.war.claims,
    )
    assert war.position.force("late").at == "0801"
    war = (await publish(club, master, before.id)).war
    assert (war.position.turn, war.position.force("late").at) == (5, "0802")
    assert await master.get(f"{url}/story/2") == story


async def test_a_backup_opens_whole_and_plays_on(release, backup, club, master):
    assert backups.check(backup.bundles).broken == []
    await backups.restore(club, backup.bundles)
    await assert_all_opens(release, club.store, backup)
    id = (await siege(club)).id
    position = (await publish(club, master, id)).war.position
    assert (position.turn, position.force("seekers").at) == (6, "0102")
    await master.post(f"/api/campaigns/{id}/map/rollback", {"turn": 5})
    await assert_rolls_back_and_plays(club, master)


class TestOnItsDataFolder:
    @pytest.fixture
    async def store(self, release, tmp_path):
        with tarfile.open(release / "redis.tar.xz") as archive:
            archive.extractall(tmp_path, filter="data")
        async with embedded_redis(tmp_path) as url, connect(url) as store:
            yield store

    async def test_it_opens_whole_with_its_jobs_and_plays_on(
        self, release, backup, store, club, master
    ):
        stored = await take_backup(club)
        assert stored.records == backup.records
        await assert_all_opens(release, store, stored)
        await store.outbox.sweep()
        assert (await store.mailboxes.latest(BLUE, 1))[0].notice.facts["text"] == "Ещё в пути"
        assert len(await store.mailboxes.unsent(RED)) == 2

        campaign, woken, delivered = await siege(club), asyncio.Queue(), asyncio.Queue()
        assert (await store.jobs.depth())[1] > 0
        working = asyncio.create_task(store.jobs.work(lambda *job: woken.put(job), delivered.put))
        assert await woken.get() == ("campaign", campaign.id)
        assert await delivered.get()
        await stop(working)
        await assert_rolls_back_and_plays(club, master)

    async def test_on_a_full_disk_it_is_read_though_an_alarm_is_due(self, backup, club, master):
        campaign = await siege(club)
        club.now.now = campaign.next_due
        for option in READ_ONLY.items():
            await club.store.redis.config_set(*option)
        url = f"/api/campaigns/{campaign.id}"
        assert (await master.get("/api/campaigns"))["broken"] == 0
        assert (await master.get(url))["week"] == 5
        assert await master.get(f"{url}/map")
        await master.post(f"{url}/news", {"text": "Кто здесь?"}, status=503)


async def test_a_campaign_file_opens_whole_and_plays_on(release, backup, club, master):
    data = unzipped(release / "campaign.json.gz")
    written, id = json.loads(data), (await upload(master, data))["id"]
    assert_whole(release, json.dumps(written["campaign"]), read_campaign(data).campaign)
    campaign = await club.store.load(Campaign, id)
    assert_whole(release, json.dumps(written["campaign"]["war"]), campaign.war)
    for name, old in written["logs"].items():
        entries = await club.store.log(campaign, name, LOGS[name], 0, len(old))
        for stored, entry in zip(old, entries, strict=True):
            assert_whole(release, json.dumps(stored), entry)

    position = (await publish(club, master, id)).war.position
    assert (position.turn, position.force("seekers").at) == (6, "0102")
    await master.post(f"/api/campaigns/{id}/map/rollback", {"turn": 5})
    position = (await club.store.load(Campaign, id)).war.position
    assert (position.turn, position.force("seekers").at) == (5, "0101")


async def test_every_notice_is_worded_with_its_buttons(release, backup, club):
    await backups.restore(club, backup.bundles)
    sent, kinds = json.loads(unzipped(release / "buttons.json.gz")), set()
    for chat in CHATS:
        for posted in await club.store.mailboxes.everything(chat):
            notice, then = (
                await inbox.localised(club, posted.notice),
                sent[str(chat)].get(posted.id),
            )
            if (variant := (notice.kind, notice.language, chat < 0, *notice.facts)) not in kinds:
                kinds.add(variant)
                assert notice_html(notice).strip(), notice.kind
                now = [b for row in await buttons_for(club, LINKS, notice) for b in row]
                assert len(now) >= len(then or ()), notice.kind
    assert len({kind for kind, *_ in kinds}) >= 55


async def test_buttons_that_it_sent_still_work(release, backup, club, telegram, bot):
    await copy_in(club.store, backup.bundles)
    sent = json.loads(unzipped(release / "buttons.json.gz"))[str(BLUE)]
    notices = await club.store.mailboxes.everything(BLUE)

    ids = {(each.notice.kind, each.notice.facts.get("battle")): each.id for each in notices}
    blue = telegram.person(NAMES[2], language="ru", started=True, user_id=BLUE)
    for about in (("result_reported", "5-0903-1"), ("date_proposed", "5-0705-1")):
        markup = {"inline_keyboard": [[{"text": "Да", "callback_data": sent[ids[about]][0]}]]}
        blue.messages.append(Message(telegram.next_id(), blue, "Вопрос", "Вопрос", markup))
        await blue.tap(blue.messages[-1], "Да")
    war = (await siege(club)).war
    assert "second-0903" not in {force.id for force in war.position.forces}
    assert war.fixtures["5-0705-1"].date == (backup.made + timedelta(hours=65)).replace(second=0)


class LaterRoll(dice_log.Entry, Versioned):
    format = max(map(formats.format_of, backups.STORED)) + 1
    table: str

    @classmethod
    def migrate(cls, fields, from_format):
        return fields | {"table": "the old one"}


async def test_its_dice_logs_verify_before_and_after_a_format_change(backup, club, caller):
    await copy_in(club.store, backup.bundles)
    red = caller(RED, NAMES[1])
    matches = await club.store.indexed(backups.Match, RED)
    [match] = [each for each in matches if each.closed and each.group]
    exported = await red.get(f"/api/matches/{match.id}/export")
    assert exported["rolls"]
    assert (await red.get(f"/api/matches/{match.id}/recheck"))["ok"]

    await rewrite_log(club.store, match, dice_log.LOG, LaterRoll, lambda r: r.but(table="another"))
    later = await club.store.log(match, dice_log.LOG, LaterRoll)
    export = Export.model_validate(exported | {"rolls": [dict(roll) for roll in later]})
    assert first_fault(export) is None


async def test_one_function_migrates_a_map_in_records_checkpoints_and_files(
    release, backup, club, master
):
    await copy_in(club.store, backup.bundles)
    with changed_format(War, lambda fields: fields | {"edits": 777}):
        campaign = await siege(club)
        kept = await club.store.log(campaign, "checkpoints", Checkpoint)
        imported = read_campaign(unzipped(release / "campaign.json.gz")).campaign
        assert {each.war.edits for each in (campaign, imported, *kept)} == {777}
        await publish(club, master, campaign.id)
        link = (await master.post(f"/api/campaigns/{campaign.id}/export"))["link"]
        exported = await (await master.http.get(link)).read()
        newer = await take_backup(club)

    with pytest.raises(NewerFormat):
        await club.store.load(Campaign, campaign.id)
    with pytest.raises(NewerFormat):
        await club.store.log(campaign, "checkpoints", Checkpoint, -1)
    with pytest.raises(Refusal, match="newer Adjutant"):
        read_campaign(exported)
    only_logs = [b.but(keys={k: v for k, v in b.keys.items() if k}) for b in newer.bundles]
    with pytest.raises(file.Unusable, match="newer Adjutant"):
        backups.check(only_logs)


def test_a_shape_that_has_changed_since_has_a_later_format(release):
    frozen = json.loads((release / "shapes.json").read_text())
    changed = [shape for shape in backups.STORED if fingerprint(shape) not in frozen["shapes"]]
    unraised = [shape.__name__ for shape in changed if formats.format_of(shape) <= frozen["format"]]
    assert not unraised, f"Give the class that changed `format = {frozen['format'] + 1}`."
