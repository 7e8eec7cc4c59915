import Panzoom from "@panzoom/panzoom";
import type { Hex } from "../types";
import { between, centre, extent, type Point, plus, RADIUS, type Size } from "./geometry";

/** A hex is then 45 px high. */
export const TAPPABLE = 0.8;
const CLOSEST = 3;
const MARGIN = 14;
const SETTLES_IN = 200;

export interface View {
  scale: number;
  from: Point;
  to: Point;
}

export type Camera = ReturnType<typeof camera>;

const clamp = (n: number, least: number, most: number) => Math.min(Math.max(n, least), most);

/**
 * Moves the sheet in its frame. Both are one size, and the drawing overflows the sheet.
 * `onRest` hears what is in view once it stops moving, so nothing is redrawn under the finger.
 */
export function camera(sheet: HTMLElement, size: Size, onRest: (view: View) => void) {
  const frame = sheet.parentElement as HTMLElement;
  const panzoom = Panzoom(sheet, { noBind: true, cursor: "", minScale: 0.01, maxScale: CLOSEST });
  const whole = extent(size);
  const measure = (): Point => [frame.clientWidth / 2, frame.clientHeight / 2];
  let half = measure();
  let resting: number | undefined;
  let fitted = false;
  let held = false;
  let drawnAt = 0;

  const scale = panzoom.getScale;
  const middle = () => plus(half, [panzoom.getPan().x, panzoom.getPan().y], -1);
  const fitting = ([width, height]: Point) =>
    clamp(Math.min((2 * half[0] - MARGIN) / width, (2 * half[1] - MARGIN) / height), 0.02, 1.6);
  const allowed = (zoom: number) => clamp(zoom, Math.min(fitting(whole), TAPPABLE), CLOSEST);

  function look(at: Point, zoom = scale()) {
    const x = half[0] - clamp(at[0], 0, whole[0]);
    const y = half[1] - clamp(at[1], 0, whole[1]);
    panzoom.zoom(zoom);
    panzoom.pan(x, y);
    panzoom.setOptions({ startX: x, startY: y }); // Panzoom goes there a moment after it starts.
    fitted = false;
    sheet.style.willChange = "transform";
    sheet.toggleAttribute("data-moving", true);
    restSoon();
  }

  function restSoon() {
    clearTimeout(resting);
    resting = setTimeout(rest, SETTLES_IN);
  }

  function rest() {
    if (held) return;
    // The browser stretches its picture of the sheet until it is told to draw a sharp one.
    if (scale() !== drawnAt) sheet.style.willChange = "";
    drawnAt = scale();
    sheet.toggleAttribute("data-moving", false);
    onRest(view());
  }

  const view = (): View => ({
    scale: scale(),
    from: plus(middle(), half, -1 / scale()),
    to: plus(middle(), half, 1 / scale()),
  });

  /** The nearest point to `at` that wastes no room beyond the map's edge. */
  function snug(at: Point, zoom: number): Point {
    const along = (n: 0 | 1) => {
      const reach = Math.min((half[n] - MARGIN) / zoom, whole[n] / 2);
      return clamp(at[n], reach, whole[n] - reach);
    };
    return [along(0), along(1)];
  }

  function fit() {
    look(between([0, 0], whole), fitting(whole));
    fitted = true;
  }

  /** From a point of the page to one of the drawing. */
  function pointAt(client: Point): Point {
    const { left, top } = frame.getBoundingClientRect();
    return plus(middle(), plus(client, plus([left, top], half), -1), 1 / scale());
  }

  function sees(hex: Hex): boolean {
    const [dx, dy] = plus(centre(hex), middle(), -1);
    return Math.abs(dx) + RADIUS <= half[0] / scale() && Math.abs(dy) + RADIUS <= half[1] / scale();
  }

  // The top left corner stays put, so that a panel opening below does not move the map.
  function resize() {
    const { from } = view();
    half = measure();
    if (fitted) fit();
    else look(plus(from, half, 1 / scale()));
  }

  return {
    fit,
    pointAt,
    view,
    resize,
    sees,
    /** Opens on these hexes, or on the first if they are too far apart to tap. */
    open(hexes: Hex[]) {
      const points = hexes.map(centre);
      const [first] = points;
      if (!first || fitting(whole) >= TAPPABLE) return fit();
      const bound = (pick: typeof Math.min): Point => [
        pick(...points.map(([x]) => x)),
        pick(...points.map(([, y]) => y)),
      ];
      const [from, to] = [bound(Math.min), bound(Math.max)];
      const zoom = fitting(plus(plus(to, from, -1), [RADIUS, RADIUS], 2));
      const chosen = clamp(zoom, TAPPABLE, 0.9);
      look(snug(zoom < TAPPABLE ? first : between(from, to), chosen), chosen);
    },
    show(hex: Hex, least = 0) {
      const zoom = Math.max(scale(), least);
      if (zoom > scale() || !sees(hex)) look(snug(centre(hex), zoom), zoom);
    },
    /** The map does not come to rest while a finger is on it. */
    hold(down: boolean) {
      held = down;
      if (!down && sheet.hasAttribute("data-moving")) restSoon();
    },
    drag: (by: Point) => look(plus(middle(), by, -1 / scale())),
    zoom(times: number, client?: Point) {
      const zoom = allowed(scale() * times);
      look(between(client ? pointAt(client) : middle(), middle(), scale() / zoom), zoom);
    },
    close() {
      clearTimeout(resting);
      panzoom.destroy();
    },
  };
}
