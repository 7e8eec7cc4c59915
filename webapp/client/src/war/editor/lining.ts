import type { Alignment } from "../../api-types";
import { centre, extent, hexAt, type Point, type Size } from "../map/geometry";

/** While it is being lined up the whole picture is in view, inside the board's ragged edge. */
export const WHOLE: Alignment = { opacity: 100, left: 6, top: 6, width: 88, height: 88 };

export const FIRST_HEX = "0101";
export const lastHex = (size: Size) => hexAt(...size);

/**
 * Where the picture must lie for two points of it to be the centres of the first and last hexes.
 * Undefined if they cannot be, as when they are swapped or close together.
 */
export function linedUp(first: Point, last: Point, size: Size) {
  const board = extent(size);
  const along = (axis: 0 | 1, start: number, length: number): Point => {
    const [from, to] = [centre(FIRST_HEX)[axis], centre(lastHex(size))[axis]];
    const scale = (to - from) / (last[axis] - first[axis]);
    const percent = (point: number) => (100 * point) / board[axis];
    return [percent(from) + (start - percent(first[axis])) * scale, length * scale];
  };
  const [left, width] = along(0, WHOLE.left, WHOLE.width);
  const [top, height] = along(1, WHOLE.top, WHOLE.height);
  const fits = [width, height].every((n) => n >= 10 && n <= 300) && Math.min(left, top) >= -100;
  return fits && Math.max(left, top) <= 100 ? { left, top, width, height } : undefined;
}
