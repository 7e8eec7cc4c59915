import { createParser } from "eventsource-parser";
import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, send, wakes } from "./api";

export interface StreamEvent<T> {
  id?: string;
  event?: string;
  data: T;
}

export interface StreamOptions<T> {
  onEvent: (event: StreamEvent<T>) => void;
  /** Called on every connection: the moment to refetch what may have been missed. */
  onOpen?: () => void;
  /** The first Last-Event-ID; after that the stream's own ids are used. */
  after?: string;
}

export type StreamState = "connecting" | "live" | "refused";

/** A phone's connection can die without closing, so the server must speak more often than this. */
const SILENCE = 60_000;
const LONGEST_PAUSE = 10_000;

function follow<T>(
  path: string,
  options: () => StreamOptions<T>,
  report: (s: StreamState) => void,
) {
  let lastId = options().after;
  let failures = 0;
  let timer: number | undefined;
  let control: AbortController | undefined;

  const close = () => {
    clearTimeout(timer);
    control?.abort("closed");
  };
  const connectIn = (delay: number) => {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  };

  async function read(signal: AbortSignal) {
    const headers = { Accept: "text/event-stream", ...(lastId && { "Last-Event-ID": lastId }) };
    const { body } = await send(path, { headers, signal });
    if (!body || signal.aborted) return;
    report("live");
    options().onOpen?.();
    const parser = createParser({
      onEvent({ id, event, data }) {
        lastId = id ?? lastId;
        options().onEvent({ id, event, data: JSON.parse(data) });
      },
    });
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      failures = 0;
      connectIn(SILENCE);
      parser.feed(part.value);
    }
  }

  async function connect() {
    close();
    if (document.hidden) return; // A browser has six connections for all its tabs; waking reopens.
    control = new AbortController();
    const { signal } = control;
    connectIn(SILENCE);
    const error = await read(signal).catch((error: unknown) => error);
    if (signal.aborted) return;
    const refused = error instanceof ApiError && !error.passing;
    report(refused ? "refused" : "connecting");
    const pause = Math.min(LONGEST_PAUSE, 400 * 2 ** failures++) * (0.5 + Math.random());
    if (refused) close();
    else connectIn(pause + (error instanceof ApiError ? error.wait : 0));
  }

  connect();
  const unwatch = wakes.watch(connect);
  const rest = () => document.hidden && close();
  document.addEventListener("visibilitychange", rest);
  return () => {
    document.removeEventListener("visibilitychange", rest);
    unwatch();
    close();
  };
}

/** Server-sent events with JSON data, read by fetch because EventSource cannot sign in. */
export function useStream<T>(path: string | undefined, options: StreamOptions<T>): StreamState {
  const [state, setState] = useState<StreamState>("connecting");
  const latest = useRef(options);
  latest.current = options;
  useEffect(() => {
    setState("connecting");
    return path ? follow(path, () => latest.current, setState) : undefined;
  }, [path]);
  return state;
}
