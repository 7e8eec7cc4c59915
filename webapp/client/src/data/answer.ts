import { useEffect, useState } from "preact/hooks";
import { type ApiError, wakes } from "./api";
import { useSignal } from "./signal";

/**
 * For what the server works out from the question alone, such as odds. While a new answer is on its
 * way the last stays, marked `stale`. Questions less than `pause` ms apart are asked once.
 */
export function useAnswer<T>(question: unknown, ask: () => Promise<T>, pause = 0) {
  const asked = JSON.stringify(question);
  const [last, setLast] = useState<{ asked?: string; data?: T; error?: ApiError }>({});
  const woken = useSignal(wakes);
  useEffect(() => {
    if (last.data && last.asked === asked) return;
    let wanted = true;
    const timer = setTimeout(() => {
      ask().then(
        (data) => wanted && setLast({ asked, data }),
        (error: ApiError) => wanted && setLast({ asked, error }),
      );
    }, pause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, woken]);
  return { data: last.data, error: last.error, stale: last.asked !== asked };
}
