// A match on this phone: the server's log, and the moves that the server has yet to take.
import { type ApiError, api, online, randomKey, Signal, storage } from "../../data";
import { wakes } from "../../data/api";
import { keepMatch, matchPath } from "../seats";
import type { Attack, Move, Played, Update } from "../types";
import { allowed, type Entry, foresee, type Playing, throwers } from "./foresee";

export interface Unsent extends Entry {
  after: string;
}

interface Known {
  match: Playing;
  log: Played[];
}

export interface State extends Known {
  queue: Unsent[];
  error?: ApiError;
}

const RETRY_PAUSE = 4000;
const DOUBLE_TAP = 400;

export const awaitsDice = ({ move, shots }: Entry) =>
  move.kind === "attack" && move.dice === "server" && !shots.length;

/** Whether the queue still carries on from the end of the log. */
export const inStep = ({ match, queue }: State) => !queue[0] || queue[0].after === match.last_key;

/** The match with the unsent moves made. An attack counts once its dice are known. */
export function shown(state: State): Playing {
  let { match } = state;
  for (const unsent of inStep(state) ? state.queue : []) {
    if (awaitsDice(unsent) || !allowed(match, unsent.move)) break;
    [match] = foresee(match, unsent.key, unsent.move);
  }
  return match;
}

function rolledHere(match: Playing, attack: Attack): Attack {
  const faces = throwers(match, attack).map(() => 1 + Math.floor(Math.random() * 6));
  return { ...attack, dice: "phone", faces };
}

export class Journal extends Signal<State> {
  readonly path: string;
  private sending = false;
  private timer?: number;
  private lastTap = { kind: "", at: 0 };

  constructor(match: Playing) {
    const known = storage.get<Known>(`cache:journal:${match.id}`) ?? { match, log: [] };
    super({ ...known, queue: storage.get<Unsent[]>(`moves:${match.id}`) ?? [] });
    this.path = matchPath(match.id);
    wakes.watch(this.flush);
    this.flush();
  }

  /** A move may come by its reply, the stream or a reload. Its key takes it off the queue. */
  take = (update: Update): void => {
    const known = this.value;
    const byNumber = new Map([...known.log, ...update.moves].map((move) => [move.number, move]));
    const log = [...byNumber.values()].sort((a, b) => a.number - b.number);
    const match = update.match.version < known.match.version ? known.match : update.match;
    const queue = known.queue.filter((unsent) => !log.some(({ key }) => key === unsent.key));
    storage.set(`cache:journal:${match.id}`, { match, log });
    keepMatch(match);
    this.keep(queue, { match: match as Playing, log });
  };

  reload = async (): Promise<void> => this.take(await api.get<Update>(`${this.path}/moves`));

  play = (move: Move): void => {
    const { queue } = this.value;
    const match = shown(this.value);
    if (!inStep(this.value) || queue.some(awaitsDice) || !allowed(match, move)) return;
    if (this.tappedTwice(move)) return;
    const here = move.kind === "attack" && move.dice === "server" && !online.value;
    const [, entry] = foresee(match, randomKey(), here ? rolledHere(match, move) : move);
    this.keep([...queue, { ...entry, after: match.last_key }]);
  };

  /**
   * Stops waiting for the server's dice. The new roll gets a key of its own, so if the server did
   * roll and only its reply was lost, the two meet as a clash and the mech never fires twice.
   */
  rollHere = (): void => {
    const waiting = this.value.queue.find(awaitsDice);
    if (waiting?.move.kind !== "attack") return;
    this.keep(this.value.queue.filter((unsent) => unsent !== waiting));
    this.play(rolledHere(this.value.match, waiting.move));
  };

  keep(queue: Unsent[], known: Known = this.value): void {
    storage.set(`moves:${known.match.id}`, queue.length ? queue : undefined);
    this.set({ match: known.match, log: known.log, queue });
    this.flush();
  }

  flush = async (): Promise<void> => {
    const [first] = this.value.queue;
    if (!first || this.sending || !inStep(this.value)) return;
    clearTimeout(this.timer);
    this.sending = true;
    const update = await this.send(first).catch((error: ApiError) => {
      if (this.value.queue[0] === first) this.set({ ...this.value, error });
      if (error.passing) this.timer = setTimeout(this.flush, RETRY_PAUSE);
    });
    this.sending = false;
    if (update) this.take(update);
    else if (this.value.queue[0] !== first) this.flush();
  };

  private async send({ key, after, move }: Unsent): Promise<Update> {
    try {
      return await api.post(`${this.path}/moves`, { key, after, move, nonce: key }, { key });
    } catch (error) {
      if (!["clash", "already_played"].includes((error as ApiError).code)) throw error;
      return api.get(`${this.path}/moves`);
    }
  }

  /** A second attack by one mech is not allowed anyway, but a second undo would be. */
  private tappedTwice({ kind }: Move): boolean {
    const last = this.lastTap;
    this.lastTap = { kind, at: Date.now() };
    return kind !== "attack" && kind === last.kind && this.lastTap.at - last.at < DOUBLE_TAP;
  }
}

const journals = new Map<string, Journal>();

export function journalOf(match: Playing): Journal {
  if (!journals.has(match.id)) journals.set(match.id, new Journal(match));
  return journals.get(match.id) as Journal;
}

/** Sends what was left when the app closed, whichever screen it opens on. */
export function sendLeftMoves(): void {
  for (const id of storage.keys("moves:")) {
    const match = storage.get<Playing>(`cache:${matchPath(id)}`);
    if (match?.game) journalOf(match);
  }
}
