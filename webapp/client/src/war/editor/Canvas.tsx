import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Alignment, EditorView, Layout, Place } from "../../api-types";
import { t } from "../../words";
import { useBackdrop } from "../map/backdrop";
import type { Hex } from "../types";
import { FindSheet, PlaceSheet } from "./HexSheet";
import { LayoutMap } from "./LayoutMap";
import {
  erased,
  factionsOf,
  type Redraw,
  withFind,
  withFlag,
  withHome,
  withPlace,
  withTerrain,
} from "./layout";
import { FactionPicker, hintFor, type Tool, Tools } from "./Palette";

const NEW_PLACE: Place = { name: "", kind: "district", points: 500 };

interface Props {
  editor: EditorView;
  layout: Layout;
  alignment: Alignment;
  redraw: Redraw;
  beginStroke: () => void;
  /** Only terrain and places can be changed. */
  sealed: boolean;
  /** Shown in place of the tools. */
  panel?: ComponentChildren;
}

/** The map with its tools. */
export function Canvas({ editor, layout, alignment, redraw, beginStroke, sealed, panel }: Props) {
  const [tool, setTool] = useState<Tool>("hand");
  const [index, setIndex] = useState<number | undefined>(0);
  const [open, setOpen] = useState<{ hex: Hex; what: "place" | "find" }>();
  const backdrop = useBackdrop({ ...editor, alignment });
  const factions = factionsOf(editor, layout);
  const picked = index !== undefined && index < factions.length ? index : undefined;

  function paint(old: Layout, hex: Hex): Layout {
    if (tool === "erase") return erased(old, hex);
    if (tool === "flag") return withFlag(old, hex, picked);
    return withTerrain(old, hex, tool === "mountain" || tool === "river" ? tool : "open");
  }

  function tap(hex: Hex) {
    const [place, find] = [layout.board.places[hex], layout.finds[hex]];
    if (tool === "home") {
      if (picked !== undefined) redraw((old) => withHome(old, hex, picked));
    } else if (tool === "place" || (tool === "hand" && place)) {
      if (!place) redraw((old) => withPlace(old, hex, NEW_PLACE));
      setOpen({ hex, what: "place" });
    } else if (tool === "find" || find) {
      if (!find) redraw((old) => withFind(old, hex, { name: "" }));
      setOpen({ hex, what: "find" });
    }
  }

  function addFaction() {
    redraw((old) => ({ ...old, homes: [...factions.map((_, n) => old.homes[n] ?? null), null] }));
    setIndex(factions.length);
  }

  function pick(tool: Tool) {
    setTool(tool);
    if (tool === "home") setIndex(picked ?? 0);
  }

  const paints = !panel && !["hand", "place", "find", "home"].includes(tool);
  const home = tool === "home" ? layout.homes[picked ?? -1] : undefined;
  const HexSheet = open?.what === "place" ? PlaceSheet : FindSheet;
  return (
    <>
      <div
        class="map-editor canvas"
        onPointerDownCapture={beginStroke}
        onKeyDownCapture={beginStroke}
      >
        <div class="map-editor-map">
          <LayoutMap
            {...{ editor, layout, backdrop }}
            contacts={editor.contacts}
            selected={open?.hex ?? home ?? undefined}
            onTap={panel ? undefined : tap}
            onPaint={paints ? (hex) => redraw((old) => paint(old, hex)) : undefined}
          />
        </div>
        <div class="map-editor-side">
          {panel || (
            <>
              {(tool === "flag" || tool === "home") && (
                <FactionPicker
                  factions={factions}
                  upkeep={editor.upkeep}
                  index={picked}
                  onPick={setIndex}
                  onAdd={addFaction}
                  orNone={tool === "flag"}
                />
              )}
              <small class="map-editor-hint" aria-live="polite">
                {!paints && editor.warnings[0] && <b>{editor.warnings[0]} </b>}
                {sealed && tool === "hand"
                  ? t(
                      "You play too, so each hex goes into the journal. Flags and finds are in the menu.",
                    )
                  : hintFor(tool)}
              </small>
              <Tools tool={tool} onTool={pick} sealed={sealed} />
            </>
          )}
        </div>
      </div>
      {open && (
        <HexSheet {...{ layout, redraw }} hex={open.hex} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}
