import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../kit";
import { tc } from "../../words";
import type { Hex } from "../types";
import { type Camera, camera, TAPPABLE, type View } from "./camera";
import { Drawing, type Scene } from "./Drawing";
import { describe } from "./describe";
import {
  between,
  columnAndRow,
  hexAt,
  hexesIn,
  hexUnder,
  onBoard,
  type Point,
  plus,
} from "./geometry";
import { type GestureHandlers, listen } from "./gestures";
import "./art.css";
import "./map.css";

export type { Arrow } from "./arrows";
export type { Mark } from "./ground";

interface HexMapProps extends Scene {
  onTap?: (hex: Hex) => void;
  /** When given, one finger or the mouse paints, and two fingers or the wheel move the map. */
  onPaint?: (hex: Hex) => void;
  /** Hears where in the drawing each tap falls. */
  onPoint?: (at: Point) => void;
  /** Opens on the whole map rather than on the viewer's forces. */
  fit?: boolean;
  /** Is brought into view whenever it changes. */
  focus?: Hex | null;
}

const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
const ARROW_KEYS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

const detail = (scale = 1) => (scale >= TAPPABLE ? "near" : scale >= 0.45 ? "middle" : "far");

/** Fills its parent's height. */
export function HexMap(props: HexMapProps) {
  const { known, factions, selected, focus } = props;
  const { size } = known.board;
  const sheet = useRef<HTMLDivElement>(null);
  const lens = useRef<Camera | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const [view, setView] = useState<View>();
  const [cursor, setCursor] = useState<Hex>();

  useLayoutEffect(() => {
    const frame = sheet.current?.parentElement;
    if (!sheet.current || !frame) return;
    const eye = camera(sheet.current, size, setView);
    lens.current = eye;
    const home = latest.current.fit ? [] : homeOf(latest.current);
    eye.open(home);
    setView(eye.view());

    let painted: Hex | undefined;
    const paint: GestureHandlers["paint"] = (at, begins) => {
      const hex = hexUnder(at, size);
      if (hex && (begins || hex !== painted)) latest.current.onPaint?.(hex);
      painted = hex;
    };
    const tap = (at: Point) => {
      setCursor(undefined);
      latest.current.onPoint?.(at);
      press(hexUnder(at, size));
    };
    const stop = new AbortController();
    listen(frame, eye, () => ({ tap, paint: latest.current.onPaint && paint }), stop.signal);

    let laidOut = frame.clientHeight > 0;
    const watcher = new ResizeObserver(() => {
      const { selected } = latest.current;
      const watched = selected && eye.sees(selected);
      eye.resize();
      if (!laidOut) eye.open(home);
      if (watched) eye.show(selected);
      laidOut = frame.clientHeight > 0;
    });
    watcher.observe(frame);
    return () => {
      stop.abort();
      watcher.disconnect();
      eye.close();
    };
  }, [size[0], size[1]]);

  useEffect(() => {
    if (focus) lens.current?.show(focus, TAPPABLE);
  }, [focus]);

  function press(hex: Hex | undefined) {
    const { onPaint, onTap } = latest.current;
    if (hex) (onPaint ?? onTap)?.(hex);
  }

  function onKey(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, times] = [ARROW_KEYS[event.key], ZOOM_KEYS[event.key]];
    const at =
      cursor ?? selected ?? (view && hexUnder(between(view.from, view.to), size)) ?? "0101";
    if (step) {
      const next = hexAt(...plus(columnAndRow(at), step));
      const to = onBoard(next, size) ? next : at;
      setCursor(to);
      lens.current?.show(to);
    } else if (times) lens.current?.zoom(times);
    else if (event.key === "Enter" || event.key === " ") press(at);
    else return;
    event.preventDefault();
  }

  const zoom = detail(view?.scale);
  const numbered = view && zoom === "near" ? hexesIn(view.from, view.to, size) : [];
  return (
    <div
      class="hexmap"
      data-testid="map"
      data-zoom={zoom}
      data-painting={props.onPaint && ""}
      data-repeats
    >
      <div
        class="map-frame"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked with the arrow keys
        tabIndex={0}
        aria-label={tc("map", "Map. The arrow keys choose a hex, and Enter taps it.")}
        onKeyDown={onKey}
        onBlur={() => setCursor(undefined)}
      >
        <div class="map-sheet" ref={sheet}>
          <Drawing {...props} numbered={numbered} cursor={cursor} />
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        {cursor && describe(cursor, known, factions)}
      </p>
      <div class="map-zoom">
        <button
          type="button"
          aria-label={tc("map", "Zoom in")}
          onClick={() => lens.current?.zoom(ZOOM_STEP)}
        >
          <Icon name="plus" />
        </button>
        <button
          type="button"
          aria-label={tc("map", "Zoom out")}
          onClick={() => lens.current?.zoom(1 / ZOOM_STEP)}
        >
          <Icon name="minus" />
        </button>
        <button
          type="button"
          aria-label={tc("map", "Whole map")}
          onClick={() => lens.current?.fit()}
        >
          <Icon path="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" />
        </button>
      </div>
    </div>
  );
}

/** Where the viewer's forces are. A master, who has every side's, starts from the whole map. */
function homeOf({ known: { forces, alliances } }: Scene): Hex[] {
  const first = forces[0]?.faction ?? "";
  const side = alliances.find((allies) => allies.includes(first)) ?? [first];
  return forces.every(({ faction }) => side.includes(faction)) ? forces.map(({ at }) => at) : [];
}
