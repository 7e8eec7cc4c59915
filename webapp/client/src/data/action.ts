import { useRef, useState } from "preact/hooks";
import { haptic } from "../shell/telegram";
import { ApiError } from "./api";

export interface Action {
  /** Does the work unless some is under way, so that a double tap counts once. */
  run: (work: () => Promise<unknown>) => Promise<void>;
  busy: boolean;
  error?: ApiError;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  const running = useRef(false);

  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error instanceof ApiError ? error : undefined });
      if (!(error instanceof ApiError)) throw error;
      haptic("error");
    } finally {
      running.current = false;
    }
  }

  return { ...state, run };
}
