"""A notice is a class: its fields are its facts, and its methods say what is done with it.

To add one, write a subclass, its template `templates/messages/notices/KIND.html` and the Russian.
A campaign's are in `club/campaigns/model/notices/`. Stored notices are kept for years, so keep the
`kind`, and give a new field a default.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, ClassVar, Self

from club.buttons import CampaignButton
from rules.value import Value, Versioned
from rules.words import N_
from store.notices import StoredNotice, as_facts

# Marks a field that is masked when the person whom it names deletes their data.
PERSONAL = "personal"
PersonName = Annotated[str, PERSONAL]


@dataclass(frozen=True)
class ActionButton:
    """Does something in a campaign."""

    label: str
    campaign: str
    data: CampaignButton
    replaces: bool = False  # Whether the reply takes the notice's place in the chat.
    facts: Mapping[str, object] = field(default_factory=dict)  # Of the label.


@dataclass(frozen=True)
class AppButton:
    label: str
    path: str
    facts: Mapping[str, object] = field(default_factory=dict)  # Of the label.


@dataclass(frozen=True)
class WhyButton:
    campaign: str
    rules: Sequence[str]


@dataclass(frozen=True)
class RematchButton:
    match: str


class PrivateChatButton:
    """Leads from a group to the bot."""


Button = ActionButton | AppButton | WhyButton | RematchButton | PrivateChatButton


class Notice(Versioned):
    format = 3

    kind: ClassVar[str]  # Names its template.
    exported: ClassVar[bool] = True  # Whether it goes into the copy of its reader's own data.
    one_message: ClassVar[bool] = False  # Its words are shortened to be its picture's caption.

    def buttons(self) -> Sequence[Button]:
        """In a private chat. The one that opens its screen follows them."""
        return ()

    def group_buttons(self) -> Sequence[Button]:
        return ()

    def on_reply(self) -> ActionButton | None:
        """The button whose handler is given a reply to its message."""
        return None

    def app_label(self, path: str) -> str:
        """Of the button that opens its screen."""
        return N_("Open the app")

    def attachment(self) -> Value | None:
        """What `templates/attachments.py` draws, to be sent with it."""
        return None

    def photo_ids(self) -> Sequence[str]:
        """The photos that go with its text, among those of its campaign."""
        return ()

    def scheduled_for(self) -> datetime | None:
        """When it should have arrived, if its lateness is measured."""
        return None

    def anonymised(self, names: Set[str], mask: str) -> Self:
        def masked(name: str) -> str:
            return mask if name in names else name

        personal = (n for n, each in type(self).model_fields.items() if PERSONAL in each.metadata)
        return self.but(**{name: _renamed(getattr(self, name), masked) for name in personal})

    def stored(self, chat: int, at: datetime, **address: Any) -> StoredNotice:
        """`address` holds other fields of `StoredNotice`, such as `path`."""
        return StoredNotice(chat=chat, kind=self.kind, at=at, facts=as_facts(self), **address)


def _renamed(fact: Any, rename: Callable[[str], str]) -> Any:
    """A personal fact is a name, a value with a `name`, several of either, or None."""
    if isinstance(fact, tuple):
        return tuple(_renamed(each, rename) for each in fact)
    if isinstance(fact, str):
        return rename(fact)
    return fact and fact.but(name=rename(fact.name))
