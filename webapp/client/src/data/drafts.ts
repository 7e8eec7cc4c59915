// Edits that the server has not taken yet. They are sent whether or not their screen is open.
import { type ApiError, api, RETRY_PAUSE, randomKey, wakes } from "./api";
import { resource } from "./resource";
import { Signal } from "./signal";
import { storage } from "./storage";

export interface Versioned {
  version: number;
}

interface Unsent<Draft> {
  draft: Draft;
  /** The server's version that the edits started from. */
  version: number;
  /** A write whose reply never came is repeated as it was, or it would clash with itself. */
  attempt?: { key: string; draft: Draft };
}

interface State<Draft> {
  unsent?: Unsent<Draft>;
  error?: ApiError;
}

const TYPING_PAUSE = 400;

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

class Drafts<Draft> extends Signal<State<Draft>> {
  private timer?: number;
  private sending?: Promise<void>;

  constructor(private path: string) {
    super({ unsent: storage.get(`draft:${path}`) });
  }

  edit(draft: Draft, version: number): void {
    const { unsent, error } = this.value;
    const stillTrue = error?.passing || error?.status === 409;
    this.keep({ version, ...unsent, draft }, stillTrue ? error : undefined);
    this.flushIn(TYPING_PAUSE);
  }

  /** Puts the edits on top of a newer version, replacing it. */
  rebase(version: number): void {
    if (this.value.unsent) this.keep({ draft: this.value.unsent.draft, version });
    this.flush();
  }

  discard = (): void => this.keep(undefined);

  /** Resolves when everything has been sent, or sending has failed. */
  flush = (): Promise<void> => {
    clearTimeout(this.timer);
    this.sending ??= this.sendAll().finally(() => {
      this.sending = undefined;
    });
    return this.sending;
  };

  private async sendAll(): Promise<void> {
    try {
      while (this.value.unsent) await this.send(this.value.unsent);
    } catch (error) {
      await this.fail(error as ApiError);
    }
  }

  private async send(unsent: Unsent<Draft>): Promise<void> {
    const { key, draft } = unsent.attempt ?? { key: randomKey(), draft: unsent.draft };
    this.keep({ ...unsent, attempt: { key, draft } }, this.value.error);
    const saved = await api.put<Versioned>(
      this.path,
      { ...draft, version: unsent.version },
      { key },
    );
    const copy = resource<Versioned>(this.path);
    // A repeated write gets its first reply, which may by now be behind the phone's copy.
    if (saved.version >= (copy.value.data?.version ?? 0)) copy.keep(saved);
    const latest = this.value.unsent?.draft;
    const more = latest !== undefined && !same(latest, draft);
    this.keep(more ? { draft: latest, version: saved.version } : undefined);
  }

  private async fail(error: ApiError): Promise<void> {
    if (error.status === 409) await resource(this.path).reload();
    const { unsent } = this.value;
    if (!unsent) return;
    if (error.passing || error.status === 401) {
      this.keep(unsent, error);
      if (error.passing) this.flushIn(Math.max(RETRY_PAUSE, error.wait));
      return;
    }
    this.keep({ draft: unsent.draft, version: unsent.version }, error);
    if (!same(unsent.draft, unsent.attempt?.draft)) this.flushIn(TYPING_PAUSE);
  }

  private keep(unsent: Unsent<Draft> | undefined, error?: ApiError): void {
    storage.set(`draft:${this.path}`, unsent);
    this.set({ unsent, error });
  }

  private flushIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.flush, delay);
  }
}

const all = new Map<string, Drafts<unknown>>();

export function drafts<Draft>(path: string): Drafts<Draft> {
  if (!all.has(path)) all.set(path, new Drafts(path));
  return all.get(path) as Drafts<Draft>;
}

function flushAll(): void {
  for (const path of new Set([...storage.keys("draft:"), ...all.keys()])) drafts(path).flush();
}

export function startSendingDrafts(): void {
  flushAll();
  wakes.watch(flushAll);
  document.addEventListener("visibilitychange", () => document.hidden && flushAll());
}
