"""Walking a menu that is edited in place."""

from dataclasses import replace


async def taps(person, menu, *labels):
    for label in labels:
        await person.tap(menu, label)
        menu.read = True
    return menu


async def press_old(person, menu, button, answer):
    """A button that the menu once had, as a slow client still shows it."""
    await person.tap(replace(menu, markup={"inline_keyboard": [[button]]}), button["text"])
    return await person.gets(answer)
