import { Button, Empty, Page } from "../../kit";
import { t } from "../../words";
import type { BattleLine, MapView } from "../types";
import { WatchMap } from "../war";
import { Brief } from "./Brief";

export default function Battle({ id, battle }: { id: string; battle: string }) {
  return (
    <WatchMap id={id}>
      {(map) => {
        const line = map.battles.find((line) => line.id === battle);
        return line ? <Cards map={map} battle={line} /> : <Over map={map} />;
      }}
    </WatchMap>
  );
}

function Cards({ map, battle }: { map: MapView; battle: BattleLine }) {
  return (
    <Page title={battle.title} subtitle={map.name} back={`/campaigns/${map.id}`}>
      <Brief map={map} battle={battle} />
    </Page>
  );
}

function Over({ map }: { map: MapView }) {
  return (
    <Page title={map.name} back={`/campaigns/${map.id}`}>
      <Empty icon="swords" title={t("There is no such battle, or it has been settled.")}>
        <Button kind="primary" icon="map" href={`/campaigns/${map.id}/map`}>
          {t("Open the map")}
        </Button>
      </Empty>
    </Page>
  );
}
