"""A battle is settled and judged in chat, by people who have no app."""

import pytest

from club.campaigns.engine import commit, seats
from tests.harness.battles import battle, play, position, where
from tests.harness.photos import fetched, upload
from tests.harness.results import BATTLE, BLUE, GREEN, RED, RED_WINS, make_master_play
from tests.harness.telegram.menus import taps
from tests.harness.war import force, rewrite

SEND = "Send the result"


@pytest.fixture
def public_url():
    return None


@pytest.fixture
def new_fight(bot, master, red, blue, new_war):
    async def begin(*forces, fight=BATTLE):
        war = await new_war(*(forces or (RED, BLUE)), battles=(fight,))
        war.result = f"{war.map}/battles/{fight.id}/result"
        return war

    return begin


@pytest.fixture
async def war(new_fight):
    war = await new_fight()
    await war.red.put(war.result, RED_WINS)
    return war


async def test_one_message_takes_a_report_and_one_tap_confirms_it(new_fight, red, blue):  # C5
    war = await new_fight()
    form = await red.asks("/results", "Who won?")
    sent = len(red.messages)
    assert form.labels == ["Blue", "Red", "A draw", "Back"]
    await taps(red, form, "Red", "Red-Foot-0 · 10", "3")
    assert form.labels[:2] == ["Next step", "Red-Foot-0: 3 of 10 lost"]
    await taps(red, form, "Next step", "All were lost", "Back", "✓ All were lost", "No losses")
    assert "Blue-Foot (Blue) falls back to 0304." in form.text
    assert len(red.messages) == sent

    await taps(red, form, "A note or a photo")
    summary = await red.asks("<b>close</b>", "Check it")
    red.press(summary, SEND)
    await red.tap(summary, SEND)
    await red.gets("has been sent or dropped")
    assert "Waiting for an answer from: Blue" in summary.text

    notice = await blue.gets("Red-Foot-0 3/10")
    assert "<b>close</b>" in notice.text
    await blue.tap(notice, "That is right")
    assert "goes up in 0303" in (await blue.gets("The result counts.")).text
    assert (await position(war)).force(RED.id).units[0].alive == 7


async def test_a_half_made_report_waits_and_is_never_sent_unseen(new_fight, red):
    war = await new_fight()
    old = await taps(red, await red.asks("/results", "Who won?"), "Red", "No losses", "No losses")
    again = await red.asks("/results", "Victory: Red")
    await taps(red, again, "The winner", "A draw")
    await red.tap(old, SEND)
    await red.gets("have not sent it")
    await war.blue.put(war.result, {"winners": ["blue"]})
    await red.tap(old, SEND)
    assert "Another report has come in" in old.text
    await red.tap(old, "Drop it")
    assert "Victory: Blue" in old.text
    assert old.labels[0] == "That is right"


async def test_the_form_starts_from_the_scoreboard_and_refuses_nonsense(new_fight, red):
    war = await new_fight()
    ticks = {"lost": {"red-foot-0": 10}, "points": {"red": 3}}
    await war.blue.post(f"{war.map}/battles/{BATTLE.id}/scoreboard", ticks)
    form = await red.asks("/results", "Victory points: Blue — 0, Red — 3")
    assert form.labels[0] == "Red"
    await taps(red, form, "Red", "Next step", "No losses")
    assert "nobody left on the table cannot win" in form.text
    assert SEND not in form.labels


async def test_one_tap_confirms_the_report_that_it_stands_under(war, blue):  # C5
    first = await blue.gets("Victory: Red")
    await war.red.put(war.result, {})
    second = await blue.gets("It is a draw")
    await blue.tap(first, "That is right")
    await blue.gets("since been replaced")
    await blue.tap(second, "That is right")
    await blue.gets("The result counts.")
    assert (await where(war))[RED.id] == "0302"


async def test_the_judge_sees_both_versions_and_the_reason_and_accepts_one(war, master, blue):
    await blue.tap(await blue.gets("Victory: Red"), "Dispute it")
    call = await master.gets("Blue disputes")
    await blue.gets("write what is wrong")
    form = await blue.asks("We ran out of time", "The judge has your reason")
    await master.gets("We ran out of time")
    await taps(blue, form, "Give my version")
    assert SEND not in form.labels  # Unchanged, it would end the dispute.
    await taps(blue, form, "The winner", "A draw")
    assert "Red-Foot-0 3/10" in form.text
    await blue.tap(form, SEND)

    await master.tap(call, "Rule as the judge")
    ruling = await master.gets("Reported by Red")
    assert all(words in ruling.text for words in ("Victory: Red", "It is a draw", "out of time"))
    await taps(master, ruling, "Leave it for next week", "Rule as", "Accept the version of Red")
    assert ruling.labels[-1] == "Count this result now"
    await master.tap(ruling, "Count this result now")
    assert "The result counts." in ruling.text
    assert (await where(war))[BLUE.id] == "0304"
    await master.asks("/battles", "The map knows")


async def test_a_master_who_plays_locks_their_orders_to_find_a_way_out(new_fight, master, red):
    war = await new_fight(RED, BLUE, GREEN.but(at="0304"))
    await make_master_play(war, "green")
    form = await taps(red, await red.asks("/results", "Who won?"), "Red", "No losses")
    assert "Left the table" not in form.labels  # C31
    ruling = await master.asks("/judge", "You play too")
    assert "0303" not in ruling.text + str(ruling.markup)  # C37
    await taps(master, ruling, "Lock my orders", "Enter my own", "Red", "No losses", "No losses")
    assert "An enemy at 0304 cuts off" in ruling.text
    await master.tap(ruling, "Decide later")
    assert "Count this result now" not in ruling.labels
    await taps(master, ruling, "Where does", "0403", "Count this result now")
    assert (await where(war))[BLUE.id] == "0403"


async def test_winners_of_three_sides_pick_who_stays_from_the_notice(new_fight, red, blue):  # C18
    green = GREEN.but(at="0303", came_from="0403")
    war = await new_fight(RED, BLUE, green, fight=BATTLE.but(forces=(*BATTLE.forces, green.id)))
    form = await blue.asks("/results", "Who won?")
    await taps(blue, form, "Several won", "Red", "Green", "Next step", "No losses")
    await taps(blue, form, "All were lost", "No losses", "Decide later", SEND)
    await red.tap(await red.gets("Victory: Green, Red"), "That is right")
    stamp = {"stamp": (await war.green.get(war.result))["reported"]["stamp"]}
    await war.green.post(f"{war.result}/confirmation", stamp)
    await red.tap(await red.gets("waits for your choice"), "Red")
    assert (await war.green.get(war.result))["reported"]["result"]["stays"] == "red"


async def test_a_retreat_that_is_owed_is_one_tap_under_its_notice(new_fight, red, blue):  # C31
    war = await new_fight(RED.but(came_from=None), BLUE)
    form = await blue.asks("/results", "Who won?")
    await taps(blue, form, "Red", "No losses", "No losses", "Decide later", SEND)
    await red.tap(await red.gets("Victory: Red"), "That is right")
    notice = await blue.gets("waits for your choice")
    await blue.tap(notice, "0403")
    assert "The result counts." in notice.text
    assert (await where(war))[BLUE.id] == "0403"


async def test_at_a_bastion_the_holder_is_asked_for_first(new_fight, red):  # C32
    forces = RED.but(at="0504", came_from="0404"), BLUE.but(at="0504")
    await new_fight(*forces, fight=battle(*forces, defenders=(BLUE.id,)))
    form = await red.asks("/results", "Who holds the building?")
    await taps(red, form, "It was destroyed", "A draw", "No losses", "No losses")
    assert "The building is destroyed.\nIt is a draw." in form.text
    await taps(red, form, "The winner", "Blue", "No losses", "No losses")
    assert "“Blue” holds the building" in form.text


async def test_a_note_on_a_map_says_that_the_report_is_still_owed(new_fight, red):  # C2
    await new_fight()
    receipt = await red.asks("/results We won", "still needs its report")
    await red.tap(receipt, "Amend the note")
    await red.gets("It settles no battle")
    await red.tap(receipt, "Report the result")
    await red.gets("Who won?")


async def test_the_brief_leads_to_picking_who_fights_and_to_a_date(new_fight, red, blue):  # C29
    host = force(RED.id, "0303", "infantry", "infantry", points=1200)
    await new_fight(host, BLUE)
    brief = await taps(red, await red.asks("/battle", "Battle brief"), "Pick who fights")
    assert "Points: 2400 of 2000" in brief.text
    assert "These fight" not in brief.labels
    await taps(red, brief, "Red-Foot-0", "These fight", "Battle brief", "Propose a date")
    await blue.gets("Points on the table: 1200")
    await red.tap(brief, brief.labels[0])
    await blue.tap(await blue.asks("/battle", "Battle brief"), "Play on")
    await blue.gets("Agreed")


async def test_two_battles_are_joined_in_chat_and_have_one_report(bot, red, blue, new_war):  # C29
    wing = force("red-wing", "0304"), force("blue-wing", "0304")
    war = await new_war(RED, BLUE, *wing, battles=(BATTLE, battle(*wing)))
    await rewrite(war, lambda c: c.with_war(rules=c.war.rules.but(joint_battles=True)))
    assert len((await red.asks("/results", "Which battle")).labels) == 4
    await taps(red, await red.asks("/battle", "Which"), "0303", "Joint battle", "Join it with 0304")
    await blue.tap(await blue.gets("It is proposed"), "Answer the proposal")
    await blue.tap(await blue.gets("if every side agrees"), "Agree to join")
    await red.asks("/results", "The battle in 0303 + 0304")


async def test_an_assassination_asks_only_about_those_who_got_in(new_fight, red):  # C26
    team = force("red-spies", "0303", "infantry", "infantry", models=5, spy=True)
    fight = battle(team.but(came_from="0302"), assassins={team.id: {"red-spies-0": 2}})
    await new_fight(team.but(came_from="0302"), BLUE, fight=fight.but(targets=(BLUE,)))
    form = await taps(red, await red.asks("/results", "The assassination in 0303"), "Red")
    assert form.labels == ["No losses", "Red-Spies-0 · 2", "All were lost", "Back"]


async def test_the_master_reports_for_a_seat(new_fight, master, blue):
    war = await new_fight()

    def seated(step):
        step, seat = seats.added(step, "Ivan", "red")
        return step.to(step.campaign.with_position(forces=(RED.but(player=seat), BLUE)))

    await commit.commit(war.club, war.id, seated, lambda campaign: campaign)
    form = await master.asks("/results", "Who won?")
    await taps(master, form, "Red", "No losses", "No losses", SEND)
    await blue.tap(await blue.gets("Ivan reports"), "Amend")
    await taps(blue, await blue.gets("to be changed"), "The winner", "A draw", SEND)
    await master.tap(await master.gets("Blue has amended"), "That is right")
    assert (await where(war))[RED.id] == "0302"


async def test_photos_go_with_a_report_to_those_who_may_read_it(
    quick_resizing, bot, red, blue, new_war
):  # C37
    war = await new_war(force("red-a", "0302"), force("blue-a", "0303"), GREEN)
    await play(war, red=["0303"])
    result = f"{war.map}/battles/1-0303/result"
    await red.asks("/results", "Who won?")
    red.send_photo(caption="The bridge")
    form = await taps(red, await red.gets("added.\nWho won?"), "Red", "No losses", "No losses")
    assert "The bridge\nPhotos: 1." in form.text
    await red.tap(form, SEND)
    notice = await blue.gets("Red reports")
    assert notice.photo

    blue.send_photo(reply_to=notice)
    await blue.gets("The photos are added")
    assert (await red.gets("Blue adds photos")).photo
    stolen = await upload(war.green, war.url)
    await war.blue.put(result, {"photos": [stolen]}, status=422)
    await blue.tap(notice, "That is right")

    sequel = (await war.red.get(f"{war.map}/story/1"))["sequel"]
    photos = [id for line in sequel for id in line["photos"]]
    assert len(photos) == 2
    for reader, allowed in ((war.red, True), (war.master, True), (war.green, False)):
        assert [bool(await fetched(reader, war.url, id)) for id in photos] == [allowed] * 2


async def test_namesakes_are_told_apart_and_a_long_list_is_paged(new_fight, red):
    host = force(RED.id, "0303", *["infantry"] * 25, points=10, models=120)
    units = tuple(unit.but(name="Guards", notes=f"gun {unit.id}") for unit in host.units)
    await new_fight(host.but(units=units, came_from="0302"), BLUE)
    form = await taps(red, await red.asks("/results", "Who won?"), "Red", "21–25")
    assert "Guards 25: gun red-foot-24" in form.text
    await taps(red, form, "Guards 25", "51–100", "97", "Next step", "No losses")
    assert "Guards 25 97/120" in form.text


async def test_a_master_plays_a_garrison_in_chat(bot, master, red, blue, new_war):  # C39
    war = await new_war(force("red-a", "0301"))
    garrison = {"name": "Cult", "typed": [{"name": "Cultists", "type": "infantry", "points": 50}]}
    await war.master.post(
        f"{war.map}/missions", {"at": "0302", "name": "Shrine", "garrison": garrison}
    )
    await play(war, red=["0302"])
    form = await taps(master, await master.asks("/results", "Who won?"), "Cult", "No losses")
    assert form.labels == ["No losses", "Cultists · 1", "All were lost", "Back"]
    await taps(master, form, "No losses", SEND)
    await red.tap(await red.gets("Victory: Cult"), "That is right")
    assert (await where(war))["red-a"] == "0301"
