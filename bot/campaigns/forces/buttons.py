"""The buttons of an army's menus. A force, a unit or a faction is named by its `short_id`."""

from typing import Literal

from club.buttons import AllianceButton, CampaignButton, LevyButton, Number, PlayerButton
from rules.movement import Movement

# An army


class ArmiesButton(CampaignButton, verb="armies"):
    page: Number = 0


class ArmyPdfButton(PlayerButton, verb="army_pdf"): ...


class BriefingAndFindsButton(PlayerButton, verb="army_brief"): ...


class AlliancesButton(CampaignButton, verb="allies"):
    faction: str


class OfferAllianceButton(AllianceButton, verb="ally_ask"): ...


class WithdrawOfferButton(AllianceButton, verb="ally_unask"): ...


class EndAllianceButton(AllianceButton, verb="ally_end"):
    confirmed: bool = False


class MusterAtButton(CampaignButton, verb="muster_at"):
    """For a faction that has no force left."""

    faction: str
    at: str


class CancelMusterAtButton(CampaignButton, verb="unmuster_at"):
    week: Number
    faction: str


# A force on the map


class OpenForceButton(CampaignButton, verb="army_force"):
    force: str
    page: Number = 0


class RenameForceButton(CampaignButton, verb="army_name"):
    force: str


class SplitForceButton(CampaignButton, verb="army_split"):
    force: str


class MergeForcesButton(CampaignButton, verb="army_merge"):
    week: Number
    force: str
    page: Number = 0
    other: str = ""  # Without one, it asks which.


class DisbandButton(CampaignButton, verb="disband"):
    week: Number
    force: str
    page: Number = 0
    unit: str = ""  # Without one, it asks which.
    on: bool = False


class CancelMusterButton(CampaignButton, verb="unmuster"):
    week: Number
    force: str


# Picking units


class PickingButton(CampaignButton):
    picking: str  # The id of a stored `Picking`.


class ChooseListButton(PickingButton, verb="pick_lists"):
    page: Number = 0


class PasteListButton(PickingButton, verb="pick_paste"): ...


class OpenListButton(PickingButton, verb="pick_list"):
    roster: str


class SetTypeButton(PickingButton, verb="pick_type"):
    name: str = ""  # Without one, all that are left get their usual types.
    type: Movement | None = None


class TickUnitButton(PickingButton, verb="pick_unit"):
    page: Number = 0
    index: Number | None = None  # Without one, it only turns the page.
    on: bool = False


class TickUnitsButton(PickingButton, verb="pick_many"):
    which: Literal["none", "fitting"]


class AddToLevyButton(PickingButton, verb="levy_add"): ...


class MusterPickedButton(PickingButton, verb="muster_picked"): ...


class SplitPickedButton(PickingButton, verb="split_picked"):
    numbered: bool = False  # The new force takes a number for its name.


# Starting forces


class LevyFromListButton(CampaignButton, verb="levy_list"):
    roster: str


class AddLevyUnitsButton(PlayerButton, verb="levy_more"): ...


class SubmitLevyButton(LevyButton, verb="levy_send"): ...


class WithdrawLevyButton(PlayerButton, verb="levy_unsend"): ...


class LevyForceButton(CampaignButton, verb="levy_force"):
    force: str
    page: Number = 0


class NameLevyForceButton(CampaignButton, verb="levy_name"):
    force: str


class PlaceLevyForceButton(CampaignButton, verb="levy_hex"):
    force: str
    page: Number = 0
    at: str = ""  # Without one, it asks.


class DropLevyForceButton(CampaignButton, verb="levy_drop"):
    force: str


class LevyUnitButton(CampaignButton, verb="levy_unit"):
    unit: str
    edit: Literal["drop", "spy", "no_spy", "move"] | None = None
    force: str = ""  # That it moves to. Without one, it forms its own.


class BeginButton(CampaignButton, verb="begin"):
    confirmed: bool = False
