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
  square,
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

const HALF_WIDTH = 7.5;
const SAMPLES = Array.from({ length: 11 }, (_, n) => n / 10);

/** A stretch of river: the point `offset` half-widths from midstream, `share` of the way along. */
type Stretch = (share: number, offset: number) => Point;

/** It meets a side square on and at one width, so it joins the next hex's without a seam. */
function stretch(hex: Hex, from: Point, to: Point, springs: [boolean, boolean]): Stretch {
  const middle = centre(hex);
  const sway = 7 * whim(hex, 5) + (Number(hex) % 2 ? 3 : -3);
  const girth = 0.15 + 0.25 * whim(hex, 6);
  const aside = square(from, to);
  const midstream = (share: number): Point => {
    const point = between(between(from, middle, share), between(middle, to, share), share);
    return plus(point, aside, sway * Math.sin(Math.PI * share) ** 2);
  };
  return (share, offset) => {
    const swell = 1 + girth * Math.sin(Math.PI * share) ** 2;
    const taper = Math.min(springs[0] ? 3 * share : 1, springs[1] ? 1.5 * (1 - share) : 1, 1);
    const across = square(midstream(share - 0.01), midstream(share + 0.01));
    return plus(midstream(share), across, offset * HALF_WIDTH * swell * taper ** 0.6);
  };
}

export function stretches(hex: Hex, rivers: Set<Hex>, size: Size): Stretch[] {
  const side = (way: number) => plus(centre(hex), STEPS[way] as Point, 0.5);
  const [first, ...rest] = outlets(hex, rivers, size).map(side);
  const beyond = (point: Point) => between(point, centre(hex), 1.8);
  if (!first) return [stretch(hex, beyond(side(1)), beyond(side(4)), [true, true])];
  if (!rest.length) return [stretch(hex, first, beyond(first), [false, true])];
  return rest.map((to) => stretch(hex, first, to, [false, false]));
}

const along = (water: Stretch, offset: number, shares = SAMPLES) =>
  shares.map((share) => xy(water(share, offset)));

export const bed = (water: Stretch) => `M${[...along(water, 1), ...along(water, -1).reverse()]}Z`;

export const banks = (water: Stretch) => `M${along(water, 1)}M${along(water, -1)}`;

export const ripples = (water: Stretch) =>
  `M${along(water, 0.35, SAMPLES.slice(1, 5))}M${along(water, -0.35, SAMPLES.slice(4, 8))}`;

/** The open hexes that are all that parts two ends of a river: it is drawn flowing under them. */
export function bridges(rivers: Hex[], mountains: Hex[], size: Size): Hex[] {
  const [water, rock] = [new Set(rivers), new Set(mountains)];
  const wet = (hex: Hex) => neighbours(hex).filter((near) => water.has(near));
  const found = [];
  for (const hex of rivers
    .filter((end) => wet(end).length < 2)
    .flatMap((end) => neighbours(end, size))) {
    const ends = wet(hex);
    if (water.has(hex) || rock.has(hex) || ends.length !== 2) continue;
    const upstream = ends.map((end) => [end, ...wet(end)]);
    const apart = new Set(upstream.flat()).size === upstream.flat().length;
    if (!apart || upstream.some(({ length }) => length > 2)) continue;
    water.add(hex);
    found.push(hex);
  }
  return found;
}

export const deck = (water: Stretch) => `M${xy(water(0.5, -2))}L${xy(water(0.5, 2))}`;
