"""Each names its week, so that an old one cannot touch a later turn."""

from club.buttons import CampaignButton, Number


class DraftWeekButton(CampaignButton):
    week: Number


class UnsealButton(DraftWeekButton, verb="unseal"): ...


class JudgeActionButton(DraftWeekButton, verb="act"):
    force: str  # Its `short_id`.


class ApprovalButton(DraftWeekButton):
    approved: bool
    id: str  # Its `short_id`.


class JudgeSpyButton(ApprovalButton, verb="spy_ok"): ...


class JudgeRefitButton(ApprovalButton, verb="refit_ok"): ...


class DraftNewsButton(DraftWeekButton, verb="turn_news"): ...


class CloseWeekButton(DraftWeekButton, verb="close"):
    confirmed: bool = False


class PublishButton(DraftWeekButton, verb="pub"):
    """Names the draft that was shown, so that no other is published."""

    confirmed: bool = False
    version: Number
    fingerprint: str
