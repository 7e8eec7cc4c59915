import { useEffect } from "preact/hooks";
import { type ApiError, api, RETRY_PAUSE, resource, Signal, storage, useSignal } from "../../data";
import { wakes } from "../../data/api";
import { haptic } from "../../shell";
import type { MapView, Order } from "../types";
import type { UnitPick } from "../UnitPicker";
import { useWar } from "../war";
import { placed } from "./forces";

/** An order as it is written. Without `picks`, a muster keeps the recruits that it has. */
export type Draft = Omit<Order, "force" | "recruits"> & { picks?: UnitPick[] };
/** Null is no order. A change may ask the server, and be refused. */
export type Change = (order: Draft | null) => Draft | null | Promise<Draft | null>;

export const HOLD: Draft = { mode: "normal", path: [], action: null, more: [], text: "" };

interface State {
  /** By force: what the server has yet to confirm. */
  unsent: Record<string, Draft | null>;
  /** The week that ended with an order still on this phone. */
  missed?: number;
  /** Why sending has stopped. */
  stalled?: ApiError;
  /** Why the last tap on a force came to nothing. */
  refused?: { force: string; error: Error };
  undoable: { force: string; order: Draft | null }[];
}

/** One week's orders on their way to the server: decided in the order of the taps, sent singly. */
class OrderBook extends Signal<State> {
  private deciding = Promise.resolve();
  private sending = false;
  private timer?: number;
  /** By force. The server keeps only the units, and undoing needs what they were picked from. */
  private picks: Record<string, UnitPick[] | undefined> = {};

  constructor(
    private route: (path: string) => string,
    private week: number,
  ) {
    const kept = storage.get<State & { week: number }>(`orders:${route("")}`);
    const late = kept && kept.week !== week && Object.keys(kept.unsent).length > 0;
    super({
      unsent: kept?.week === week ? kept.unsent : {},
      missed: late ? kept.week : kept?.missed,
      undoable: [],
    });
  }

  orderOf(force: string): Draft | null {
    const { unsent } = this.value;
    if (force in unsent) return unsent[force] ?? null;
    const map = this.map.value.data;
    const order = map?.orders[force];
    if (!map || !order?.start) return order ?? null;
    // Its path would make no sense from any other hex.
    return placed(map).some(({ id, at }) => id === force && at === order.start) ? order : null;
  }

  give(force: string, change: Change): void {
    this.inTurn(async () => {
      const before = this.orderOf(force);
      try {
        const after = await change(before);
        if (after === before) return this.dismiss();
        const order = before && { ...before, picks: this.picks[force] };
        this.update({ undoable: [...this.value.undoable, { force, order }] });
        this.write(force, after);
      } catch (error) {
        this.refuse(force, error as Error);
      }
    });
  }

  undo = (): void =>
    this.inTurn(async () => {
      const last = this.value.undoable.at(-1);
      this.update({ undoable: this.value.undoable.slice(0, -1) });
      if (last) this.write(last.force, last.order);
    });

  refuse(force: string, error: Error): void {
    haptic("error");
    this.update({ refused: { force, error } });
  }

  dismiss = (): void => this.update({ refused: undefined });
  acknowledge = (): void => this.update({ missed: undefined });
  retry = (): void => {
    this.update({ stalled: undefined });
    this.send();
  };
  discard = (): void => this.update({ unsent: {}, stalled: undefined, undoable: [] });

  send = async (): Promise<void> => {
    const [next] = Object.entries(this.value.unsent);
    if (this.sending || !next) return;
    const [force, order] = next;
    this.sending = true;
    clearTimeout(this.timer);
    try {
      this.map.keep(await this.request(force, order));
    } catch (failure) {
      const error = failure as ApiError;
      if (error.passing) this.timer = setTimeout(this.send, Math.max(RETRY_PAUSE, error.wait));
      if (error.passing || error.status === 401) return this.update({ stalled: error });
      if (error.code === "past_deadline") this.update({ missed: this.week });
      else this.refuse(force, error);
      this.update({ undoable: this.value.undoable.filter((step) => step.force !== force) });
    } finally {
      this.sending = false;
    }
    const { [force]: latest, ...others } = this.value.unsent;
    this.update({ stalled: undefined, ...(latest === order && { unsent: others }) });
    return this.send();
  };

  private get map() {
    return resource<MapView>(this.route(""));
  }

  private request(force: string, order: Draft | null): Promise<MapView> {
    const { week } = this;
    const route = this.route(`/forces/${force}/order`);
    if (!order) return api.delete(route, { week });
    const { mode, path, action, more, text, picks } = order;
    return api.put(route, { week, mode, path, action, more, text, recruits: picks ?? null });
  }

  private inTurn(step: () => Promise<void>): void {
    this.deciding = this.deciding.then(step);
  }

  private write(force: string, order: Draft | null): void {
    if (order?.picks) this.picks[force] = order.picks;
    this.update({ unsent: { ...this.value.unsent, [force]: order }, refused: undefined });
    this.send();
  }

  private update(changes: Partial<State>): void {
    this.set({ ...this.value, ...changes });
    if (this.map.value.data?.week !== this.week) return; // The next week's book has the shelf.
    const { unsent, missed } = this.value;
    storage.set(`orders:${this.route("")}`, { week: this.week, unsent, missed });
  }
}

const books = new Map<string, OrderBook>();

/** The book outlives the screen, so that leaving it loses no tap. */
export function useOrderBook(map: MapView) {
  const { route } = useWar(map);
  const key = `${map.week} ${route("")}`;
  const book = books.get(key) ?? new OrderBook(route, map.week);
  books.set(key, book);
  useEffect(() => {
    book.send();
    return wakes.watch(book.send);
  }, [book]);
  const state = useSignal(book);
  return { book, ...state, saving: Object.keys(state.unsent).length > 0 };
}
