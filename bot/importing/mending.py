"""Mending a line of the preview, with buttons and a typed reply that edit the one message."""

from dataclasses import replace
from typing import Any

from aiogram import F, Router
from aiogram.types import CallbackQuery, Message

from bot.campaigns.hand_in import headings
from bot.dialog import Dialog, button
from bot.importing import preview
from bot.importing.preview import MendButton, line_button, mend
from bot.links import Row, grid
from bot.prompts import Prompt, answers, ask
from club import importing
from club.importing import PendingImport
from rules.movement import Movement
from rules.rosters.reading.result import Correction, LineKind
from rules.rosters.typed_correction import fields_typed
from rules.rosters.unit import Role
from rules.words import N_, Refusal
from templates.importing import ImportPreview, PreviewLine
from templates.importing import preview as preview_of

PROMPT = "import-line"
PAGE = 8
NOT_A_LINE = N_(
    "I am waiting for one line of the army list, so nothing is saved. "
    "Type that line, or tap “Back to the roster” and send this again."
)


async def on_tap(query: CallbackQuery, callback_data: MendButton, dialog: Dialog) -> None:
    tap, pending = callback_data, await importing.held(dialog.club, dialog.actor, callback_data.id)
    if not await _is_current(dialog, pending, tap.messages):
        return
    if tap.verb == "lines":
        await _show_lines(dialog, pending, tap.line)
        return
    line = _line(preview_of(pending, dialog.language), tap.line)
    match tap.verb:
        case "kind":
            pending = await _correct(dialog, pending, line, kind=tap.value)
        case "role":
            pending = await _correct(dialog, pending, line, role=tap.value)
        case "type":
            pending = pending.answering({_unit_name(pending, line): Movement(tap.value or "")})
        case "reset":
            others = [each for each in pending.corrections if each.line != line.line]
            pending = await importing.correct(dialog.club, dialog.actor, pending, others)
    await importing.hold(dialog.club, dialog.actor, pending)
    await _show_line(dialog, pending, tap)


async def on_reply(message: Message, dialog: Dialog, prompt: Prompt) -> None:
    id, messages, number, message_id = map(int, prompt.known)
    text = (message.text or "").strip()
    if "\n" in text or headings.opening(text):
        raise Refusal("not_a_line", NOT_A_LINE)
    dialog = replace(dialog, tapped=message.model_copy(update={"message_id": message_id}))
    pending = await importing.held(dialog.club, dialog.actor, id)
    if await _is_current(dialog, pending, messages):
        line = _line(preview_of(pending, dialog.language), number)
        fields = fields_typed(text)
        if line.kind not in (LineKind.WARGEAR, LineKind.TOTAL):
            fields["kind"] = LineKind.UNIT
        pending = await _correct(dialog, pending, line, **fields)
        await importing.hold(dialog.club, dialog.actor, pending)
        await preview.show(dialog, pending)


async def _is_current(dialog: Dialog, pending: PendingImport, messages: int) -> bool:
    """If it is not, the message comes to show what is."""
    if pending.kept:
        await preview.keep(dialog, pending)
    elif messages != pending.messages:
        await preview.show(dialog, pending)
    return not pending.kept and messages == pending.messages


def _line(shown: ImportPreview, number: int) -> PreviewLine:
    if line := next((each for each in shown.lines if each.line == number), None):
        return line
    raise Refusal("no_line", N_("This button is too old. Send the list again."))


def _unit_name(pending: PendingImport, line: PreviewLine) -> str:
    return "" if line.unit is None else pending.corrected().roster.units[line.unit].name


async def _correct(
    dialog: Dialog, pending: PendingImport, line: PreviewLine, **fields: Any
) -> PendingImport:
    by_line = {each.line: each for each in pending.corrections}
    earlier = dict(by_line.get(line.line, {}))
    if fields.get("kind", line.kind) != line.kind:
        earlier.pop("points", None)  # They mean something else in each kind of line.
    said = earlier | {"line": line.line, "kind": line.kind} | fields
    by_line[line.line] = Correction.model_validate(said)
    return await importing.correct(dialog.club, dialog.actor, pending, list(by_line.values()))


async def _show_lines(dialog: Dialog, pending: PendingImport, page: int) -> None:
    shown = preview_of(pending, dialog.language)
    lines = shown.lines[page * PAGE : (page + 1) * PAGE]
    turns = {N_("Earlier lines"): page - 1, N_("Further lines"): page + 1}
    await dialog.show(
        dialog.page("import_lines", preview=shown, lines=lines),
        *([line_button(pending, line)] for line in lines),
        [
            dialog.button(label, mend(pending, "lines", to))
            for label, to in turns.items()
            if 0 <= to * PAGE < len(shown.lines)
        ],
        _back(dialog, pending),
    )


async def _show_line(dialog: Dialog, pending: PendingImport, tap: MendButton) -> None:
    shown = preview_of(pending, dialog.language)
    line = _line(shown, tap.line)
    if tap.verb == "roles":
        rows = _choices(pending, line, "role", shown.role_names, line.role)
    elif tap.verb == "types":
        type = None if line.unit is None else shown.roster.units[line.unit].type
        rows = _choices(pending, line, "type", shown.type_names, type)
    else:
        rows = _choices(pending, line, "kind", shown.kind_names, line.kind, width=1)
        rows += _more_buttons(dialog, pending, line)
    message_id = dialog.tapped.message_id if dialog.tapped else 0
    known = (pending.id, pending.messages, line.line, message_id)
    prompt = Prompt(about=PROMPT, known=tuple(map(str, known)))
    html = dialog.page("import_line", preview=shown, line=line)
    await ask(dialog, prompt, html, *rows, _back(dialog, pending))


def _choices(
    pending: PendingImport,
    line: PreviewLine,
    verb: preview.MendVerb,
    names: dict[Any, str],
    chosen: LineKind | Role | Movement | None,
    width: int = 2,
) -> list[Row]:
    buttons = [
        button(f"✓ {name}" if value == chosen else name, mend(pending, verb, line.line, value))
        for value, name in names.items()
    ]
    return grid(buttons, width)


def _more_buttons(dialog: Dialog, pending: PendingImport, line: PreviewLine) -> list[Row]:
    offered: dict[preview.MendVerb, str] = {}
    if line.kind == LineKind.UNIT:
        offered["roles"] = N_("Role")
        if line.unit is not None and not pending.corrected().roster.units[line.unit].type:
            offered["types"] = N_("Movement type")
    if line.corrected:
        offered["reset"] = N_("As it was read")
    return grid(
        [dialog.button(label, mend(pending, verb, line.line)) for verb, label in offered.items()]
    )


def _back(dialog: Dialog, pending: PendingImport) -> Row:
    return [dialog.button(N_("Back to the roster"), preview.choice(pending, "show"))]


def router() -> Router:
    """Goes before `uploads` and `hand_in`, so that neither takes the reply."""
    router = Router(name="import mending")
    router.callback_query.register(on_tap, MendButton.filter())
    router.message.register(on_reply, F.chat.type == "private", answers(PROMPT))
    return router
