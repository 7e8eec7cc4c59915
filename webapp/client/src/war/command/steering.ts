import { useRef, useState } from "preact/hooks";
import { api } from "../../data";
import { haptic } from "../../shell";
import { toggled } from "../../toggled";
import type { Force, Hex, MapView } from "../types";
import { useWar } from "../war";
import { atCommand, endOf } from "./forces";
import { HOLD, useOrderBook } from "./orderbook";
import { type Plot, plotPath, useReach } from "./plotting";

interface Focus {
  force?: string;
  /** The hex being looked at. */
  hex?: Hex;
  /** Whether the force has been sent somewhere since it was picked. */
  sent?: boolean;
  /** While its path is being bent: the hexes that it must pass through. */
  waypoints?: Hex[];
}

export type Steering = ReturnType<typeof useSteering>;

/** What is picked on the map, and what a tap means. */
export function useSteering(map: MapView) {
  const { route } = useWar(map);
  const { book, unsent } = useOrderBook(map);
  const [focus, redraw] = useState<Focus>({});
  // A tap that waited for the server must start from what the one before it left.
  const latest = useRef(focus);
  const forces = atCommand(map);
  const force = forces.find(({ id }) => id === focus.force);
  const reach = useReach(map, force).data;
  const ordered = new Map(map.receipt.map((line) => [line.force, line.ordered]));
  const idle = forces.filter(({ id }) => !(id in unsent ? unsent[id] : ordered.get(id)));
  const plot = (force: Force, via: Hex[]) => api.get<Plot>(route(plotPath(force, via)));

  function setFocus(next: Focus) {
    latest.current = next;
    redraw(next);
  }

  function turnTo(next: Focus) {
    book.dismiss();
    setFocus(next);
  }

  function move(force: Force, hex: Hex) {
    const known = reach?.routes[hex];
    setFocus({ ...focus, sent: focus.sent || Boolean(known), hex: known ? undefined : hex });
    book.give(force.id, async (order) => {
      if (order && endOf(force, order) === hex) return order;
      // Out of reach, the server's refusal is the reason.
      const { mode, path } = known ?? (await plot(force, [hex]));
      if (latest.current.hex === hex) setFocus({ ...latest.current, hex: undefined, sent: true });
      return { ...HOLD, mode, path };
    });
  }

  function bend(force: Force, hex: Hex) {
    book.give(force.id, async (order) => {
      const waypoints = toggled(latest.current.waypoints ?? [], hex);
      const { mode, path } = await plot(force, [...waypoints, endOf(force, order)]);
      const now = latest.current;
      if (now.force === force.id && now.waypoints) setFocus({ ...now, waypoints });
      return { ...(order?.mode === mode ? order : HOLD), mode, path };
    });
  }

  function tap(hex: Hex) {
    haptic();
    // A force that is yet to fall back is still drawn in its battle.
    const drawn = force ? [] : map.known.forces.filter(({ at }) => at === hex).map(({ id }) => id);
    const here = forces.filter(({ id, at }) => at === hex || drawn.includes(id));
    const first = here.find((force) => idle.includes(force)) ?? here[0];
    if (!force)
      return turnTo(first ? { force: first.id } : { hex: hex === focus.hex ? undefined : hex });
    if (focus.waypoints) return bend(force, hex);
    if (hex === force.at) return turnTo({ force: here[here.indexOf(force) + 1]?.id });
    // A force that awaits its move may join a friend. Otherwise the friend is meant.
    const joining = !focus.sent && reach?.routes[hex];
    return first && !joining ? turnTo({ force: first.id }) : move(force, hex);
  }

  const later = idle.filter((other) => other !== force);
  return {
    force,
    reach,
    forces,
    idle,
    hex: focus.hex,
    waypoints: force && focus.waypoints,
    /** The next force without an order, going round. */
    next: later.find((other) => force && forces.indexOf(other) > forces.indexOf(force)) ?? later[0],
    tap,
    pick: (force?: { id: string }) => turnTo({ force: force?.id }),
    look: (hex?: Hex) => turnTo({ hex }),
    resume: () => turnTo({ ...focus, hex: undefined }),
    setBending: (on: boolean) =>
      turnTo({ force: force?.id, sent: true, waypoints: on ? [] : undefined }),
  };
}
