/** The request that the page made for its screen while the scripts were on their way. */
interface Early {
  screen: string;
  path: string;
  control: AbortController;
  reply: Promise<Response>;
}

const page = window as { early?: Early };

/** Its reply, once, and only to that screen: later it would be out of date. */
export function askedEarly(path: string, init: RequestInit): Promise<Response> | undefined {
  const { early } = page;
  if (init.method || early?.path !== path) return undefined;
  page.early = undefined;
  if (early.screen !== location.pathname) return undefined;
  init.signal?.addEventListener("abort", () => early.control.abort());
  return early.reply;
}
