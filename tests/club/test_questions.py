from club.campaigns.model.questions import MOST_QUESTIONS, MOST_UNANSWERED
from tests.harness.war import force


async def ask(season, player, text="Can scouts swim?", **options):
    return await player.post(f"{season.url}/questions", {"text": text}, **options)


async def texts(season, reader):
    seen = await reader.get(f"{season.url}/questions")
    return [post["text"] for question in seen["questions"] for post in question["posts"]]


async def test_a_question_waits_on_the_desk_through_a_turn_and_its_rollback(new_war):
    war = await new_war(force("red-a", "0202"))
    before = [await war.blue.get(path) for path in (war.url, war.map)]
    for _ in range(2):
        [question] = (await ask(war, war.red, key="once"))["questions"]
    assert [await war.blue.get(path) for path in (war.url, war.map)] == before
    assert await texts(war, war.blue) == []

    await war.past_deadline()
    await war.master.post(f"{war.map}/turns", {"week": 1})
    await ask(war, war.blue, "Later")
    await war.master.post(f"{war.map}/rollback", {"turn": 1})
    agenda = (await war.master.get(f"{war.map}/agenda"))["items"]
    asked = [item["detail"] for item in agenda if item["topic"] == "question"]
    assert asked == ["Can scouts swim?", "Later"]

    route = f"{war.url}/questions/{question['id']}"
    await war.master.post(f"{route}/replies", {"text": "No"})
    assert [each["name"] for each in (await war.master.get(war.url))["desk"]["questions"]] == [
        "Blue"
    ]
    await war.red.post(f"{route}/house-rule", {"text": "They can"}, status=404)
    await war.master.post(f"{route}/house-rule", {"text": "Scouts sink"})
    await war.master.post(f"{route}/house-rule", {"text": "Scouts sink"}, status=409)
    assert len(await war.notices(war.green, "house_rule")) == 1


async def test_a_rival_who_becomes_the_master_reads_only_what_is_asked_of_them(new_war):
    war = await new_war(force("red-a", "0202"), force("blue-a", "0802"))
    [old] = (await ask(war, war.red, "My spy is in 0802"))["questions"]
    war.clock.advance(minutes=1)
    await war.master.put(f"{war.url}/master", {"player": 3})
    war.clock.advance(minutes=1)
    await war.red.post(f"{war.url}/questions/{old['id']}/replies", {"text": "Well?"}, status=409)
    assert (await ask(war, war.red, "When?"))["master_is_rival"]
    assert await texts(war, war.blue) == ["When?"]
    assert not any("spy" in told for told in await war.told(war.blue))


async def test_one_player_cannot_bury_the_desk(season):
    await ask(season, season.red, " ", status=422)
    await ask(season, season.red, "?" * 3001, status=422)
    for number in range(MOST_QUESTIONS + 1):
        season.clock.advance(seconds=1)
        [question, *_] = (await ask(season, season.red, str(number)))["questions"]
        await season.master.post(f"{season.url}/questions/{question['id']}/closing")
    assert await texts(season, season.red) == [str(n) for n in range(MOST_QUESTIONS, 0, -1)]
    for _ in range(MOST_UNANSWERED):
        [question, *_] = (await ask(season, season.red))["questions"]
    await season.red.post(f"{season.url}/questions/{question['id']}/closing", status=404)
    await ask(season, season.red, status=422)
    await ask(season, season.blue)


async def test_questions_are_in_their_askers_data_and_go_with_it(season):
    await ask(season, season.red)
    own = await season.red.get("/api/me/export")
    assert own["campaigns"][0]["questions"][0]["posts"][0]["text"] == "Can scouts swim?"
    await season.red.delete("/api/me")
    assert not (await season.stored()).questions
    assert not any("swim" in told for told in await season.told(season.master))
