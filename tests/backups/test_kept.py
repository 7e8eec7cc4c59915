"""Every version must open the backups in kept/ and use them. Add files there; change none."""

from pathlib import Path

import pytest

from club import backups, inline_rolls, lists
from club.campaigns.engine import commit
from club.campaigns.usecases import campaigns
from club.catalogues import loading, sets
from store.records import Record
from tests.backups.sample import BLUE, DOT, MASTER, RED
from tests.harness.backups import read_backup

KEPT = sorted(Path(__file__).with_name("kept").glob("*.jsonl.gz"))


def kinds_below(base):
    own = {base.kind} if hasattr(base, "kind") and base.__module__.startswith("club.") else set()
    return own.union(*map(kinds_below, base.__subclasses__()))


def test_every_kind_of_record_can_be_restored_and_is_in_a_kept_backup():
    kept = {
        bundle.kind for path in KEPT for bundle in read_backup(path).bundles if bundle.record_format
    }
    assert kinds_below(Record) == set(backups.KINDS), "List it in club.backups.RECORDS."
    assert set(backups.KINDS) <= kept, "Add it to sample.py, and keep one more backup."


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.name)
async def test_the_club_plays_on_from_a_kept_backup(path, club, clock, caller):
    backup = read_backup(path)
    clock.now = backup.made
    assert backups.check(backup.bundles).broken == []
    await backups.restore(club, backup.bundles)
    master, red, blue = (caller(actor.id, actor.name) for actor in (MASTER, RED, BLUE))

    for kind, route in ((backups.KeptArmlist, "armlists"), (backups.KeptRoster, "rosters")):
        [kept, *_] = await lists.mine(club, RED, kind)
        assert (await red.get(f"/api/{route}/{kept.id}"))["name"] == kept.content.name
    for kept_set in await sets.every(club):
        loaded = await loading.CatalogueCache().get(club, kept_set.files)
        assert set(loaded.catalogues) == {each.id for each in kept_set.factions()}
    [favourite] = (await red.get("/api/favourites"))["favourites"]
    assert favourite["expression"].endswith("Болтеры")
    assert len((await inline_rolls.roll_once(club, "a message", "spent")).faces) == 3

    [table] = (await blue.get("/api/tables"))["tables"]
    url = f"/api/tables/{table['id']}"
    assert (await blue.post(f"{url}/rolls", {"expression": "d6"}))["number"] == 4
    assert len((await red.get(f"{url}/rolls"))["rolls"]) == 4
    await red.post(f"{url}/close", {})
    assert (await red.get(f"{url}/recheck"))["ok"]

    [match] = await club.store.indexes.ids(backups.Match, RED.id)
    for mech in (1, 2):
        shot = {"kind": "attack", "attacker": mech, "target": mech + 3}
        await red.post(f"/api/matches/{match}/moves", {"move": shot})
    assert (await club.store.load(backups.Match, match)).game.position.outcome

    [campaign] = await campaigns.campaigns_of(club, MASTER.id)
    url = f"/api/campaigns/{campaign.id}"
    assert await red.get(f"{url}/map/backdrop") == DOT
    assert (await red.get("/api/inbox"))["notices"]
    for photo in campaign.latest_news.photos:
        assert (await red.get(f"{url}/photos/{photo}")).startswith(b"\xff\xd8")
    for log in ("news", "weeks", "journal", "map/story/1"):
        assert await master.get(f"{url}/{log}")
    clock.now = campaign.next_due
    await club.store.pulse.beat(clock.now)
    await commit.wake(club, campaign.id)
    assert (await club.store.mailboxes.latest(RED.id, 1))[0].notice.kind == "reminder"
    await master.post(f"{url}/map/rollback", {"turn": 3})
    await master.post(f"{url}/map/turns", {"week": 3})
    assert len((await red.get(f"{url}/map/story"))["turns"]) == 3
