import { api } from "../../data";

interface Mover {
  name: string;
  type: string | null;
  points: number;
}

export interface ReadUnit extends Mover {
  role: string;
  models: number;
  dedicated: Mover[];
}

export interface Untyped {
  name: string;
  /** A unit's index, and that of its dedicated transport if it is one. */
  places: [number, number | null][];
  usual: string;
}

export interface Reading {
  roster: { name: string; units: ReadUnit[] };
  points: number;
  totals_agree: boolean | null;
  totals: string;
  unread: { line: number | null; text: string }[];
  more_unread: number;
  warnings: string[];
  untyped: Untyped[];
  role_names: Record<string, string>;
  type_names: Record<string, string>;
}

/** By the index in `untyped`. */
export type Answers = Record<number, string | undefined>;

export async function read(source: File | string): Promise<Reading> {
  const reading = await api.upload<Reading>("/api/rosters/import", source);
  if (source instanceof File) {
    reading.roster.name ||= [...source.name.replace(/\.\w+$/, "")].slice(0, 100).join("");
  }
  return reading;
}

export function withTypes({ roster, untyped }: Reading, answers: Answers): Reading["roster"] {
  const units = roster.units.map((unit) => ({
    ...unit,
    dedicated: unit.dedicated.map((ride) => ({ ...ride })),
  }));
  untyped.forEach(({ places }, index) => {
    for (const [unit, ride] of places) {
      const mover = ride === null ? units[unit] : units[unit]?.dedicated[ride];
      if (mover) mover.type = answers[index] ?? null;
    }
  });
  return { ...roster, units };
}
