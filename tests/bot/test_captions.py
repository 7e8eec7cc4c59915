from html import escape

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.captions import shortened
from bot.splitting import length

WORDS = st.tuples(st.text("я🔥<&\n x", min_size=1, max_size=8), st.integers(0, 400))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(WORDS, min_size=1, max_size=6))
def test_a_shortened_caption_fits_and_keeps_every_heading(sections):
    html = "\n\n".join(
        f"<b>Part {number}</b>\n<i>{escape(words * times)}</i>"
        for number, (words, times) in enumerate(sections)
    )
    short = shortened(html, "ru")
    assert length(short) <= 1024
    assert short.count("<i>") == short.count("</i>")
    assert all(f"<b>Part {number}</b>" in short for number in range(len(sections)))
    assert length(html) <= 1024 or "[…]" in short
