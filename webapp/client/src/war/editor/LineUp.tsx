import { useState } from "preact/hooks";
import type { Alignment, EditorView, Layout } from "../../api-types";
import { Button, InlineError } from "../../kit";
import { t } from "../../words";
import { useBackdrop } from "../map/backdrop";
import type { Point, Size } from "../map/geometry";
import { SizeSheet } from "./controls";
import { LayoutMap } from "./LayoutMap";
import { FIRST_HEX, lastHex, linedUp, WHOLE } from "./lining";

interface Props {
  editor: EditorView;
  layout: Layout;
  onAlign: (changes: Partial<Alignment>) => void;
  onResize: (size: Size) => void;
  onClose: () => void;
}

/** Two taps on the club's picture put the grid over it. */
export function LineUp({ editor, layout, onAlign, onResize, onClose }: Props) {
  const [first, setFirst] = useState<Point>();
  const [missed, setMissed] = useState(false);
  const [resizing, setResizing] = useState(false);
  const backdrop = useBackdrop({ ...editor, alignment: WHOLE });
  const { size } = layout.board;

  function point(at: Point) {
    const found = first && linedUp(first, at, size);
    setMissed(Boolean(first && !found));
    setFirst(first ? undefined : at);
    if (!found) return;
    onAlign(found);
    onClose();
  }

  function resize(to: Size) {
    setResizing(false);
    setFirst(undefined);
    onResize(to);
  }

  return (
    <div class="map-editor canvas">
      <div class="map-editor-map lining">
        <LayoutMap {...{ editor, layout, backdrop }} onPoint={point} />
      </div>
      <div class="map-editor-side">
        <div class="stack">
          <div class="lining-words">
            <b class="map-editor-hint" aria-live="polite">
              {first
                ? t("Now tap the centre of the bottom right hex, {hex}.", { hex: lastHex(size) })
                : t("Tap the centre of the top left hex, {hex}.", { hex: FIRST_HEX })}
            </b>
            <InlineError
              error={missed ? t("Those are not opposite corners. Try again.") : undefined}
            />
          </div>
          <div class="buttons">
            <Button onClick={() => setResizing(true)}>
              {t("Size: {size}", { size: size.join("×") })}
            </Button>
            <Button onClick={onClose}>{t("Cancel")}</Button>
          </div>
        </div>
      </div>
      {resizing && <SizeSheet size={size} onSize={resize} onClose={() => setResizing(false)} />}
    </div>
  );
}
