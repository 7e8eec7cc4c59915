import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside components and redraws those that use it. */
export class Signal<T> {
  private listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

export function useSignal<T>(signal: Signal<T>): T {
  const [, redraw] = useState({});
  const seen = signal.value;
  useLayoutEffect(() => signal.watch(() => redraw({})), [signal]);
  useLayoutEffect(() => {
    if (seen !== signal.value) redraw({});
  });
  return seen;
}
