/** How many numbers and options differ between two rulebooks, or two parts of one. */
export function differences(one: unknown, other: unknown): number {
  if (!(one instanceof Object && other instanceof Object)) return Number(one !== other);
  const [ours, theirs] = [new Map(Object.entries(one)), new Map(Object.entries(other))];
  const keys = [...new Set([...ours.keys(), ...theirs.keys()])];
  return keys.reduce((sum, key) => sum + differences(ours.get(key), theirs.get(key)), 0);
}

export const same = (one: unknown, other: unknown) => differences(one, other) === 0;
