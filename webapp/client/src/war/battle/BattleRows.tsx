import { useEffect } from "preact/hooks";
import type { BattleLine, MapView } from "../../api-types";
import { useResource } from "../../data";
import { Card, Row, Section } from "../../kit";
import { t } from "../../words";
import { zonedMoment } from "../fixtures/zonedMoment";
import { factionName } from "../orders/forces";

export function BattleRow({ map, battle }: { map: MapView; battle: BattleLine }) {
  const sides = battle.factions.map((id) => factionName(map, id, battle.at));
  const unsealed = map.viewer.all_seeing && map.viewer.faction !== null;
  const date = battle.date && zonedMoment(battle.date, battle.zone);
  const details = [sides.join(" — "), date, battle.asks];
  return (
    <Row
      icon="swords"
      title={battle.title}
      detail={details.filter(Boolean).join(" · ")}
      href={`/campaigns/${map.id}/battles/${battle.id}${unsealed ? "/all" : ""}`}
    />
  );
}

/** On the week's screen. The map is read again whenever the campaign changes. */
export function BattleRows({ campaign }: { campaign: { id: string } }) {
  const { data: map, reload } = useResource<MapView>(`/api/campaigns/${campaign.id}/map`);
  useEffect(() => void reload(), [campaign, reload]);
  if (!map?.battles.length) return null;
  return (
    <Section title={t("Battles to fight")}>
      <Card>
        {map.battles.map((battle) => (
          <BattleRow key={battle.id} map={map} battle={battle} />
        ))}
      </Card>
    </Section>
  );
}
