import { useState } from "preact/hooks";
import { Button, Field, Sheet } from "../../kit";
import { t } from "../../words";
import type { Size } from "../map/geometry";

const LONGEST_SIDE = 99;

/** Undefined unless the text is a whole number within the limits. */
export function wholeNumber(text: string, least: number, most: number): number | undefined {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  return number >= least && number <= most ? number : undefined;
}

export const outOfRange = (least: number, most: number) =>
  t("A whole number from {least} to {most}.", { least, most });

export function SizeForm(props: { size: Size; action: string; onSize: (size: Size) => void }) {
  const [typed, setTyped] = useState(props.size.map(String));
  const sides = typed.map((text) => wholeNumber(text, 1, LONGEST_SIDE));
  const [columns, rows] = sides;
  return (
    <div class="stack">
      <div class="map-editor-pair">
        {[t("Hexes across"), t("Hexes down")].map((label, n) => (
          <Field
            key={label}
            label={label}
            inputMode="numeric"
            value={typed[n] ?? ""}
            error={sides[n] ? undefined : outOfRange(1, LONGEST_SIDE)}
            onInput={(text) => setTyped(typed.map((old, side) => (side === n ? text : old)))}
          />
        ))}
      </div>
      <Button
        kind="primary"
        disabled={!columns || !rows}
        onClick={() => columns && rows && props.onSize([columns, rows])}
      >
        {props.action}
      </Button>
    </div>
  );
}

interface SizeSheetProps {
  size: Size;
  onSize: (size: Size) => void;
  onClose: () => void;
}

export function SizeSheet({ size, onSize, onClose }: SizeSheetProps) {
  return (
    <Sheet title={t("Change the size")} onClose={onClose}>
      <small>{t("The map grows or is cut at its right and bottom edges.")}</small>
      <SizeForm size={size} action={t("Done")} onSize={onSize} />
    </Sheet>
  );
}
