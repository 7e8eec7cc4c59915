import { t } from "../words";

/** The cells of a 3×3 grid that hold a pip, for faces 1 to 6. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

interface DieProps {
  face: number;
  /** Only a die of up to six sides has pips. */
  sides?: number;
  /** A hit is filled, a miss is faint, a dropped die is struck through. */
  state?: "hit" | "miss" | "dropped";
  size?: number;
}

export function Die({ face, sides = 6, state, size = 36 }: DieProps) {
  const pips = sides <= 6 ? PIPS[face - 1] : undefined;
  const box = { width: size, height: size, viewBox: "0 0 36 36" };
  return (
    <svg class="die" data-state={state} role="img" aria-label={String(face)} {...box}>
      <rect x="1" y="1" width="34" height="34" rx="7" />
      {pips ? (
        Array.from(pips, Number).map((cell) => (
          <circle key={cell} cx={10 + 8 * (cell % 3)} cy={10 + 8 * Math.floor(cell / 3)} r="3.1" />
        ))
      ) : (
        <text x="18" y="18" dy=".35em" font-size={face > 99 ? 12 : 18}>
          {face}
        </text>
      )}
      {state === "dropped" && <path d="M3 33L33 3" />}
    </svg>
  );
}

export function HpBoxes({ total, left = total }: { total: number; left?: number }) {
  return (
    <span class="hp" role="img" aria-label={t("HP: {left} of {total}", { left, total })}>
      {Array.from({ length: total }, (_, i) => (
        <i key={i} class={i < left ? undefined : "lost"} />
      ))}
    </span>
  );
}
