// Path data for mountains and rivers. Each hex looks a little different, and always the same.
import type { Hex } from "../types";
import {
  around,
  between,
  centre,
  neighbours,
  type Point,
  plus,
  type Size,
  STEPS,
  xy,
} from "./geometry";

/** Between -1 and 1. */
const whim = (hex: Hex, salt: number) => Math.sin(Number(hex) * 12.9898 + salt * 78.233);

type Shape = (width: number, height: number) => Point[];

const range = (shape: Shape) => (hex: Hex) => {
  const side = whim(hex, 1) > 0 ? 1 : -1;
  const peaks: [foot: Point, width: number, height: number][] = [
    [[-5 * side, 8], 17, 25 + 3 * whim(hex, 2)],
    [[13 * side, 17], 11, 15 + 2 * whim(hex, 3)],
    [[-8 * side, 22], 9, 10 + whim(hex, 4)],
  ];
  return peaks
    .map(([foot, width, height]) => {
      const at = plus(centre(hex), foot);
      return `M${shape(width, height)
        .map((point) => xy(plus(at, point)))
        .join("L")}`;
    })
    .join("");
};

export const slopes = range((width, height) => [
  [-width, 0],
  [0, -height],
  [width, 0],
]);

export const shadows = range((width, height) => [
  [0, -height],
  [width, 0],
  [width * 0.1, 0],
  [width * 0.25, -height * 0.3],
  [-width * 0.1, -height * 0.55],
]);

/** The directions in which water leaves a hex. */
function outlets(hex: Hex, rivers: Set<Hex>, size: Size): number[] {
  const near = around(hex, size);
  // Three hexes that touch each other would draw a ring, so the last two are not joined.
  const joined = (other: Hex) =>
    !neighbours(other).some(
      (third) => third < hex && third < other && rivers.has(third) && near.includes(third),
    );
  const ways = near.flatMap((other, way) =>
    other && rivers.has(other) && joined(other) ? way : [],
  );
  const [only] = ways;
  if (only === undefined || ways.length > 1) return ways;
  const offTheMap = [3, 2, 4].map((turn) => (only + turn) % 6).find((way) => !near[way]);
  return offTheMap === undefined ? ways : [only, offTheMap];
}

/** The middle of the stream through one hex. It crosses each side square on, so bends are smooth. */
export const stream = (rivers: Set<Hex>, size: Size) => (hex: Hex) => {
  const middle = centre(hex);
  const bend = plus(middle, [whim(hex, 5), whim(hex, 6)], 4);
  const [first, ...rest] = outlets(hex, rivers, size).map((way) =>
    plus(middle, STEPS[way] as Point, 0.5),
  );
  if (!first) return `M${xy(plus(middle, [-14, 4]))}c9 -14 19 6 28 -8`;
  const pull = (side: Point) => xy(between(side, middle, 0.6));
  if (!rest.length) return `M${xy(first)}Q${pull(first)} ${xy(between(first, bend, 1.3))}`;
  return rest.map((side) => `M${xy(first)}C${pull(first)} ${pull(side)} ${xy(side)}`).join("");
};
