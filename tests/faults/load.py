"""What the club's people do, away from the map. Each goes on until the storm is over."""

from datetime import UTC, datetime, timedelta

from tests.faults.ledger import Log, Sheet

MECH = {"weapon": "rocket", "upgrades": {"hp": 3, "arm": 3, "dmg": 2, "sp": 2}}


async def found(master, *players):
    """A campaign's route and its deadline, which is further off than any run lasts."""
    deadline = datetime.now(UTC) + timedelta(days=1)
    terms = {"name": "Siege", "time_zone": "UTC", "deadline": deadline.isoformat()}
    made = await master.post("/api/campaigns", terms | {"remind_before": []})
    for player in players:
        await player.post(f"/api/invites/{made['invite']}")
    return f"/api/campaigns/{made['id']}", deadline


async def rolls(run, dice):
    host, guest = run.phones(dice, "Host", "Guest")
    table = await host.post("/api/tables", {})
    await guest.post("/api/tables/join", {"token": table["invite"]})
    url = f"/api/tables/{table['id']}/rolls"

    def entry(roll):
        return roll["number"], roll["nonce"], roll["hash"]

    async def read():
        pages = [await host.get(url)]
        while before := pages[-1]["before"]:
            pages.append(await host.get(f"{url}?before={before}"))
        return [entry(roll) for page in pages for roll in page["rolls"]]

    log = run.ledger.keep(Log("rolls", read))

    async def roll(player):
        async for label in run.beats(dice, 0.1):
            rolled = await player.post(url, {"expression": "3d6", "nonce": label})
            log.acknowledged.append(entry(rolled))

    await run.together(roll(host), roll(guest))


async def armlist_edits(run, dice):
    [owner] = run.phones(dice, "Owner")
    made = await owner.post("/api/armlists", {"name": "New", "mechs": [MECH] * 3})
    url = f"/api/armlists/{made['id']}"

    async def read():
        kept = await owner.get(url)
        return kept["version"], kept["name"]

    sheet = run.ledger.keep(Sheet("armlist edits", read, await read()))
    async for label in run.beats(dice, 0.1):
        edit = {"name": label, "mechs": [MECH] * 3, "version": sheet.latest[0]}
        sheet.acknowledged.append(((await owner.put(url, edit))["version"], label))


async def moves_and_news(run, dice):
    """Three people write to one campaign at once, two of them through the bot."""
    master, tapper, typist, reader = run.phones(dice, "Master", "Tapper", "Typist", "Reader")
    url, _ = await found(master, tapper, typist, reader)
    move = f"{url}/move"

    async def moves(kind, player, hand_in, pace):
        async def read():
            saved = await player.get(move)
            return saved["version"], saved["text"]

        sheet = run.ledger.keep(Sheet(kind, read, await read()))
        async for label in run.beats(dice, pace):
            sheet.acknowledged.append(((await hand_in(label))["version"], label))

    async def by_route(text):
        return await tapper.put(move, {"text": text})

    async def by_bot(text):
        """Whoever has sent a message counts on it, whether or not the receipt gets through."""
        typist.chat.say(f"/move {text}")
        return await typist.sees(move, lambda saved: saved["text"] == text)

    async def read_news():
        return [post["text"] for post in (await master.get(f"{url}/news"))["news"]]

    async def news():
        log = run.ledger.keep(Log("news by bot", read_news))
        async for label in run.beats(dice, 4):
            master.chat.say(f"/news {label}")
            log.acknowledged.append(label)
            run.ledger.expect("news", reader.chat, label)

    await run.together(
        moves("moves by route", tapper, by_route, 0.2),
        moves("moves by bot", typist, by_bot, 1.5),
        news(),
    )


async def reminders(run, dice):
    """Nobody opens these campaigns again, so only a worker can send their reminders."""
    async for _ in run.beats(dice, 2):
        while not (sleeper := await _set_reminder(run, dice)):
            pass
        run.ledger.expect("reminders", sleeper.chat, "Without a move your forces stay")


async def _set_reminder(run, dice):
    """Who is to be reminded, unless an outage held the request up until the time had gone by."""
    master, sleeper = run.phones(dice, "Master", "Sleeper")
    url, deadline = await found(master, sleeper)
    lead = int((deadline - datetime.now(UTC)).total_seconds()) - dice.randint(2, 6)
    await master.put(f"{url}/terms", {"name": "Siege", "remind_before": [lead]})
    return sleeper if datetime.now(UTC) < deadline - timedelta(seconds=lead) else None
