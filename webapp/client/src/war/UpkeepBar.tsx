import { figure } from "../lists/rosters/roster";
import { t } from "../words";
import "./upkeep.css";

/** C36. */
export function UpkeepBar({ limit, fielded }: { limit: number; fielded: number }) {
  const share = Math.min(1, fielded / (limit || 1));
  return (
    <div class="upkeep-bar" data-tone={fielded > limit ? "bad" : "good"}>
      <span class="label">{t("Faction's upkeep")}</span>
      <b>{`${figure(fielded)} / ${figure(limit)}`}</b>
      <span class="upkeep-track">
        <i style={{ width: `${share * 100}%` }} />
      </span>
    </div>
  );
}
