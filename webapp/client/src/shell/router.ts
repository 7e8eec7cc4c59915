import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Signal } from "../data/signal";
import { showBackButton } from "./telegram";

export type Tab = "lists" | "dice" | "campaign";

export interface Screen {
  /** Each `:name` in it reaches the screen as a prop. The first path to match wins. */
  path: string;
  load: () => Promise<{ default: ComponentType<never> }>;
  tab?: Tab;
  /** Shown without signing in. */
  public?: boolean;
}

export const currentPath = new Signal(location.pathname);
addEventListener("popstate", () => currentPath.set(location.pathname));

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, "", path);
  else if (path !== location.pathname) history.pushState({ from: location.pathname }, "", path);
  currentPath.set(location.pathname);
  scrollTo(0, 0);
}

/** Goes to a parent screen without leaving a loop in the browser's history. */
export function goUp(parent: string): void {
  if (history.state?.from === parent) history.back();
  else navigate(parent, { replace: true });
}

export function match(screens: Screen[], path: string) {
  for (const screen of screens) {
    const pattern = screen.path.replace(/:(\w+)/g, "(?<$1>[\\w-]+)");
    const found = new RegExp(`^${pattern}/?$`).exec(path);
    if (found) return { screen, params: found.groups ?? {} };
  }
  return undefined;
}

/** Plain links to the app's own screens change screen without loading the page again. */
export function followLinks(screens: Screen[]): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!link || link.target || link.origin !== location.origin) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || !match(screens, link.pathname)) return;
    event.preventDefault();
    navigate(link.pathname + link.search);
  });
}

const backSteps: { current?: () => void }[] = [];
export const goBack = () => backSteps.at(-1)?.current?.();

/** Gives Telegram's back button a job. The one given last, such as a sheet's, comes first. */
export function useBack(step: (() => void) | undefined): void {
  const latest = useRef(step);
  latest.current = step;
  const wanted = Boolean(step);
  useLayoutEffect(() => {
    if (!wanted) return;
    backSteps.push(latest);
    showBackButton(true);
    return () => {
      backSteps.splice(backSteps.indexOf(latest), 1);
      showBackButton(backSteps.length > 0);
    };
  }, [wanted]);
}
