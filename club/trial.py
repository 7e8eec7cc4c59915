"""Sample data for the local trial."""

from club import armlists, players, sample_rosters
from club.campaigns import acting, factions, founding, handing_in, joining, mastering
from club.context import Actor, Club
from club.signin import trial_actor

FACTIONS = {"Красный": "Багровый легион", "Синий": "Речная гвардия", "Зелёный": "Дикая орда"}
NAMES = (*FACTIONS, "Мастер")


async def furnish(club: Club) -> None:
    """Safe to repeat: what is already there stays as it is."""
    *commanders, master = [trial_actor(name) for name in NAMES]
    if await acting.campaigns_of(club, master.id):
        return
    for actor in (*commanders, master):
        await players.meet(club, actor)
        await armlists.add_samples(club, actor)
        await sample_rosters.add_samples(club, actor)
    await _paper_campaign(club, master, commanders)


async def _paper_campaign(club: Club, master: Actor, commanders: list[Actor]) -> None:
    campaign = await founding.found(club, master, founding.NewCampaign(name="Осада Тёмной реки"))
    id, (red, blue, green) = campaign.id, commanders
    for actor in commanders:
        seen = await factions.add(club, master, id, factions.Banner(name=FACTIONS[actor.name]))
        await joining.join(club, actor, campaign.invite or "", welcome=True)
        await factions.enlist(club, actor, id, actor.id, seen.factions[-1].id)
    for actor in (red, blue):
        await mastering.mark_battle(club, master, id, actor.id, has_battle=True)
    news = "В субботу легион и гвардия сошлись у моста. С болот доносится рёв моторов."
    await mastering.post_news(club, master, id, mastering.Words(text=news))
    move = handing_in.Move(text="Байкеры идут вдоль реки к заводу. Пехота ищет артефакт в руинах.")
    await handing_in.hand_in(club, green, id, "move", move)
