import { t } from "../../words";
import type { BattleLine } from "../types";

/** Where a battle's result stands, short enough for its row. */
export function resultWords({ state, owed }: BattleLine): string {
  if (state === "disputed") return t("result disputed");
  if (state === "stuck") return t("waits for the judge");
  if (state === "unreported" || state === "outdated") return owed ? t("report the result") : "";
  return owed ? t("the result needs your answer") : t("result reported");
}
