// What each brush does to a layout.
import type { Alignment, EditorView, Faction, Layout, Place } from "../../api-types";
import { t } from "../../words";
import { onBoard, type Size } from "../map/geometry";
import type { Hex } from "../types";

export interface Painting {
  layout: Layout | null;
  alignment: Alignment;
}

export type Terrain = "open" | "mountain" | "river";
export type Redraw = (change: (layout: Layout) => Layout) => void;

export const MOST_FACTIONS = 16;

/** The map's maker sees everything, even one who also plays. */
export const makerRoute = (id: string, path: string) => `/api/campaigns/${id}/map${path}?eyes=all`;

/** Sets a hex's entry, or removes it. What does not change keeps its identity, and is not redrawn. */
function put<T>(entries: Record<Hex, T>, hex: Hex, value: T | undefined): Record<Hex, T> {
  if (entries[hex] === value) return entries;
  const { [hex]: _, ...rest } = entries;
  return value === undefined ? rest : { ...entries, [hex]: value };
}

function include(hexes: Hex[], hex: Hex, wanted: boolean): Hex[] {
  if (hexes.includes(hex) === wanted) return hexes;
  return wanted ? [...hexes, hex].sort() : hexes.filter((each) => each !== hex);
}

function but<T extends object>(whole: T, changes: Partial<T>): T {
  const same = Object.entries(changes).every(([key, value]) => whole[key as keyof T] === value);
  return same ? whole : { ...whole, ...changes };
}

/** A stroke passes over a home, which stays on open ground. */
export function withTerrain(layout: Layout, hex: Hex, terrain: Terrain): Layout {
  if (terrain !== "open" && layout.homes.includes(hex)) return layout;
  const mountains = include(layout.board.mountains, hex, terrain === "mountain");
  const rivers = include(layout.board.rivers, hex, terrain === "river");
  return but(layout, { board: but(layout.board, { mountains, rivers }) });
}

export const withPlace = (layout: Layout, hex: Hex, place?: Place) =>
  but(layout, { board: but(layout.board, { places: put(layout.board.places, hex, place) }) });

export const withFind = (layout: Layout, hex: Hex, find?: { name: string }) =>
  but(layout, { finds: put(layout.finds, hex, find) });

export const withFlag = (layout: Layout, hex: Hex, index?: number) =>
  but(layout, { flags: put(layout.flags, hex, index) });

/** It takes the hex from any other faction, and plants its flag there. */
export function withHome(layout: Layout, hex: Hex, index: number): Layout {
  const homes = Array.from({ length: Math.max(layout.homes.length, index + 1) }, (_, n) => {
    const home = layout.homes[n] ?? null;
    return n === index ? hex : home === hex ? null : home;
  });
  return { ...withFlag(withTerrain(layout, hex, "open"), hex, index), homes };
}

export function erased(layout: Layout, hex: Hex): Layout {
  const bare = withFlag(withFind(withPlace(withTerrain(layout, hex, "open"), hex), hex), hex);
  if (!layout.homes.includes(hex)) return bare;
  return { ...bare, homes: layout.homes.map((home) => (home === hex ? null : home)) };
}

export function resized({ board, finds, flags, homes }: Layout, size: Size): Layout {
  const stays = (hex: Hex) => onBoard(hex, size);
  const cropped = <T>(entries: Record<Hex, T>) =>
    Object.fromEntries(Object.entries(entries).filter(([hex]) => stays(hex)));
  return {
    board: {
      size,
      mountains: board.mountains.filter(stays),
      rivers: board.rivers.filter(stays),
      places: cropped(board.places),
    },
    finds: cropped(finds),
    flags: cropped(flags),
    homes: homes.map((home) => (home && stays(home) ? home : null)),
  };
}

/** In play another map brings its ground and its finds. What the factions hold stays theirs. */
export function carriedOver(old: Layout, { board, finds }: Layout): Layout {
  const kept = resized(old, board.size);
  const open = (hex: Hex) => !board.mountains.includes(hex) && !board.rivers.includes(hex);
  return {
    board,
    finds: { ...finds, ...kept.finds },
    flags: kept.flags,
    homes: kept.homes.map((home) => (home && open(home) ? home : null)),
  };
}

/** The campaign's factions, then stand-ins for those that the server will found. */
export function factionsOf({ factions, colours }: EditorView, layout: Layout): Faction[] {
  const length = Math.max(factions.length, layout.homes.length);
  const standIn = (index: number): Faction => ({
    id: `new-${index}`,
    name: t("Faction {number}", { number: index + 1 }),
    colour: colours[index % colours.length] as string,
    emblem: "",
  });
  return Array.from({ length }, (_, index) => factions[index] ?? standIn(index));
}
