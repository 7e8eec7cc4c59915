import { api } from "../../../data";
import { useAnswer } from "../../../data/answer";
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

export const useOdds = <T>(path: string, question: object) =>
  useAnswer(question, () => api.post<T>(path, question));
