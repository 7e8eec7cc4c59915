import re

import pytest

from tests.harness import messages


@pytest.fixture(scope="module")
def said():
    return messages.said()


@pytest.fixture(scope="module")
def entries():
    return messages.translated()


def marks(text):
    """Placeholders and HTML tags."""
    return set(re.findall(r"\{\w*[^{}]*\}|</?[a-z]+", text))


def test_messages_are_found_in_python_jinja_and_the_client(said):
    kinds = {file.rpartition(".")[2] for files in said.values() for file in files}
    assert {"py", "html", "ts", "tsx"} <= kinds


def test_every_message_has_its_russian(said, entries):
    assert not messages.untranslated(said, entries), "scripts/untranslated lists them"


def test_no_entry_is_left_unused(said, entries):
    assert not [(entry.file, entry.message.id) for entry in entries if entry.message not in said]


def test_a_translation_keeps_the_placeholders_and_tags(entries):
    assert not [
        (entry.file, form)
        for entry in entries
        for form in entry.forms
        if marks(form) != marks(entry.message.plural or entry.message.id)
    ]


def test_a_plural_has_its_three_forms(entries):
    assert not [entry for entry in entries if entry.message.plural and len(entry.forms) != 3]


def test_a_message_is_translated_one_way_unless_a_context_tells_them_apart(entries):
    first = {}
    for entry in entries:
        first.setdefault((entry.message.context, entry.message.id), entry)
    pairs = [(first[entry.message.context, entry.message.id], entry) for entry in entries]
    assert not [(one, other) for one, other in pairs if one.forms != other.forms]
