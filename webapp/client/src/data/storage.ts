import { useState } from "preact/hooks";

/** JSON in localStorage under a prefix. Where storage is barred, the app runs without it. */
class Shelf {
  constructor(private prefix: () => string) {}

  get<T>(key: string): T | undefined {
    try {
      return JSON.parse(localStorage.getItem(this.prefix() + key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Undefined removes the key. False means that the value could not be kept. */
  set(key: string, value: unknown): boolean {
    if (this.write(key, value)) return true;
    this.clear("cache:"); // The server has those copies; an unsent edit exists only here.
    return this.write(key, value);
  }

  /** What follows `start` in each key that begins with it. */
  keys(start: string): string[] {
    const head = this.prefix() + start;
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(head));
      return keys.map((key) => key.slice(head.length));
    } catch {
      return [];
    }
  }

  clear(start: string): void {
    for (const key of this.keys(start)) this.write(start + key, undefined);
  }

  private write(key: string, value: unknown): boolean {
    try {
      if (value === undefined) localStorage.removeItem(this.prefix() + key);
      else localStorage.setItem(this.prefix() + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

let owner = "guest";

export function setStorageOwner(player: string): void {
  owner = player;
}

/** What belongs to this browser, whoever is signed in. */
export const device = new Shelf(() => "");
/** What belongs to the signed-in player. */
export const storage = new Shelf(() => `player:${owner}:`);

/** Like useState, but remembered on this phone for this player. The key must not change. */
export function useStored<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => storage.get<T>(key) ?? initial);
  const keep = (next: T) => {
    storage.set(key, next);
    setValue(() => next);
  };
  return [value, keep];
}
