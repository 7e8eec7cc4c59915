import { useEffect, useState } from "preact/hooks";
import { type ApiError, api, useSignal } from "../../../data";
import { wakes } from "../../../data/api";
import { type Mech, unnamedMech } from "../armlist";

export interface Options {
  tie_hits: boolean;
  armour_stops_at_zero: boolean;
}

/** Our chance to win when we shoot first, and second. */
export interface Duel {
  first: number;
  second: number;
  stalemate: boolean;
}

export const nameOf = (mech: Mech, index: number) => mech.name || unnamedMech(index);

/** The server's answer. While a new one is on its way the last stays, marked `stale`. */
export function useAnswer<T>(path: string, question: object) {
  const asked = JSON.stringify(question);
  const [last, setLast] = useState<{ asked?: string; data?: T; error?: ApiError }>({});
  const woken = useSignal(wakes);
  useEffect(() => {
    if (last.data && last.asked === asked) return;
    let wanted = true;
    api.post<T>(path, question).then(
      (data) => wanted && setLast({ asked, data }),
      (error: ApiError) => wanted && setLast({ asked, error }),
    );
    return () => {
      wanted = false;
    };
  }, [path, asked, woken]);
  return { data: last.data, error: last.error, stale: last.asked !== asked };
}
