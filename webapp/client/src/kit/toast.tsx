import { useLayoutEffect, useRef } from "preact/hooks";
import { Signal, useSignal } from "../data/signal";
import { t } from "../words";

interface Toast {
  text: string;
  undo?: () => unknown;
}

const current = new Signal<Toast | undefined>(undefined);
/** An open sheet covers the page, so it shows the toast in the page's stead. */
const stages = new Signal<unknown[]>([]);
let timer: number | undefined;

export function toast(text: string, { undo }: Pick<Toast, "undo"> = {}): void {
  clearTimeout(timer);
  current.set({ text, undo });
  timer = setTimeout(() => current.set(undefined), undo ? 8000 : 3500);
}

async function takeBack({ undo }: Toast) {
  current.set(undefined);
  try {
    await undo?.();
  } catch (error) {
    toast((error as Error).message, { undo });
  }
}

export function Toasts() {
  const stage = useRef(null);
  useLayoutEffect(() => {
    stages.set([...stages.value, stage]);
    return () => stages.set(stages.value.filter((other) => other !== stage));
  }, []);
  const shown = useSignal(current);
  const onTop = useSignal(stages).at(-1) === stage;
  return (
    <div aria-live="polite">
      {shown && onTop && (
        <div class="toast">
          <span class="grow">{shown.text}</span>
          {shown.undo && (
            <button type="button" onClick={() => takeBack(shown)}>
              {t("Undo")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
