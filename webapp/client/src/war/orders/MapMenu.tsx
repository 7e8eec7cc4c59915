import type { MapView } from "../../api-types";
import { Row, Section } from "../../kit";
import { Photos } from "../../photos/Photos";
import { t } from "../../words";
import { Legend } from "../map/Legend";
import { UpkeepBar } from "../UpkeepBar";
import { Alliances } from "./Alliances";
import { factionName } from "./forces";

/** What a commander looks up between orders. */
export default function MapMenu({ map }: { map: MapView }) {
  const { upkeep, found } = map.known;
  const finds = Object.entries(found).filter(([, finds]) => finds.length);
  const briefings = Object.entries(map.briefings).filter(
    ([id, text]) => text || map.briefing_photos?.[id]?.length,
  );
  const whose = (faction: string) =>
    map.viewer.all_seeing && <small>{factionName(map, faction)}</small>;
  return (
    <div class="command-scroll stack">
      <Alliances map={map} />
      {Object.entries(upkeep).map(([faction, { fielded, limit }]) => (
        <div key={faction}>
          {Object.keys(upkeep).length > 1 && <b>{factionName(map, faction)}</b>}
          <UpkeepBar limit={limit} fielded={fielded} />
        </div>
      ))}

      {finds.length > 0 && (
        <Section title={t("Finds")}>
          {finds.map(([faction, finds]) => (
            <p key={faction}>
              {whose(faction)}
              {finds.map(({ name }) => name).join(", ")}
            </p>
          ))}
        </Section>
      )}
      {briefings.length > 0 && (
        <Section title={t("Briefing")}>
          {briefings.map(([faction, text]) => (
            <div key={faction}>
              <p class="prose">
                {whose(faction)}
                {text}
              </p>
              <Photos campaign={map.id} ids={map.briefing_photos?.[faction]} />
            </div>
          ))}
        </Section>
      )}
      <Section title={t("Legend")}>
        <Legend factions={map.factions} />
      </Section>
      {map.viewer.master && (
        <Row icon="target" title={t("Special missions")} href={`/campaigns/${map.id}/missions`} />
      )}
      <Row icon="map" title={t("The story so far")} href={`/campaigns/${map.id}/story`} />
      <Row icon="file" title={t("Campaign rules")} href={`/campaigns/${map.id}/rules`} />
    </div>
  );
}
