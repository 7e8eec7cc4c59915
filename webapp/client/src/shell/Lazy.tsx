import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { wakes } from "../data/api";
import { Button, Empty, Loading, toast } from "../kit";
import { t } from "../words";
import { prepareForOffline, reloadIfSafe } from "./offline";
import type { Screen } from "./router";

type Part = Pick<Screen, "load">;
type View = ComponentType<object>;
const loaded = new Map<Part, View>();

async function fetchPart(screen: Part): Promise<void> {
  loaded.set(screen, (await screen.load()).default as View);
  prepareForOffline();
}

async function tryAgain(): Promise<void> {
  if (!(await reloadIfSafe())) toast(t("No connection. Try again when the signal is back."));
}

export function Lazy({ screen, params }: { screen: Part; params?: object }) {
  const [outcome, setOutcome] = useState<"loaded" | "failed">();
  const [crash] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => {
    fetchPart(screen).then(
      () => setOutcome("loaded"),
      () => setOutcome("failed"),
    );
  }, [screen]);
  // Browsers remember a failed import, and an update renames the files: only a reload mends both.
  useEffect(() => (outcome === "failed" ? wakes.watch(reloadIfSafe) : undefined), [outcome]);

  if (crash || outcome === "failed") {
    return (
      <Empty icon="warning" title={t("This screen did not open")} text={t("Your edits are safe.")}>
        <Button onClick={tryAgain}>{t("Try again")}</Button>
      </Empty>
    );
  }
  const View = loaded.get(screen);
  return View ? <View {...params} /> : <Loading />;
}
