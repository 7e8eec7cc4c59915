import { useRef, useState } from "preact/hooks";
import type { ApiError } from "./api";
import type { SaveStatus } from "./autosave";

/**
 * For settings, which have no version: shows a choice at once and sends one request at a time,
 * with all that has changed since the last. What fails is taken back, and `error` says why.
 */
export function useChoices<T extends object>(
  saved: T,
  save: (change: Partial<T>) => Promise<void>,
) {
  const [state, setState] = useState<{ unsent?: Partial<T>; error?: ApiError }>({});
  const unsent = useRef<Partial<T> | undefined>(undefined);

  async function sendAll() {
    let error: ApiError | undefined;
    for (let sent: Partial<T> | undefined; unsent.current && sent !== unsent.current; ) {
      sent = unsent.current;
      error = await save(sent).then(
        () => undefined,
        (failure: ApiError) => failure,
      );
    }
    unsent.current = undefined;
    setState({ error });
  }

  function choose(change: Partial<T>) {
    const idle = !unsent.current;
    unsent.current = { ...unsent.current, ...change };
    setState({ unsent: unsent.current });
    if (idle) sendAll();
  }

  const status: SaveStatus = state.unsent ? "saving" : state.error ? "refused" : "saved";
  return { choices: { ...saved, ...state.unsent } as T, choose, status, error: state.error };
}
