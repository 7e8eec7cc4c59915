"""A name is masked where it stands among others, too."""

from datetime import UTC, datetime

from club.campaigns.model.journal import JournalEntry
from club.campaigns.model.notices.turns import AllianceChanged
from club.personal.leaving_campaigns import Anonymiser
from rules.campaign.events import Phrase


def test_in_the_journal():
    what = Phrase(message="Fielded forces for {names}.", facts={"names": "Ann, Anna, Jo Ann"})
    entry = JournalEntry(at=datetime(2030, 1, 7, tzinfo=UTC), week=6, by="Master", what=what)
    masked = Anonymiser(2, {"Ann"}, "?").entry(entry)
    assert masked.what.facts == {"names": "?, Anna, Jo Ann"}


def test_among_the_seats_that_the_master_was_asked_for():
    offer = AllianceChanged(what="offered", by="Red", for_seats=("Ann", "Boris"))
    assert offer.anonymised({"Ann"}, "?").for_seats == ("?", "Boris")
