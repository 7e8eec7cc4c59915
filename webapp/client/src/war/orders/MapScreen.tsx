import { useState } from "preact/hooks";
import type { MapView } from "../../api-types";
import { IconButton, Page, SaveMark, Segmented } from "../../kit";
import { useBack } from "../../shell";
import { Lazy } from "../../shell/Lazy";
import { t } from "../../words";
import { lastArrows } from "../map/arrows";
import { useBackdrop } from "../map/backdrop";
import { type Arrow, HexMap, type Mark } from "../map/HexMap";
import type { Hex } from "../types";
import { WatchMap } from "../war";
import { placed } from "./forces";
import { useOrders } from "./orders";
import { Lines, Receipt } from "./Receipt";
import { type MapSelection, useSelection } from "./selection";
import { Unsaved } from "./Unsaved";
import "./orders.css";

const report = { load: async () => ({ default: (await import("../Report")).Report }) };
const forcePanel = { load: async () => ({ default: (await import("./ForcePanel")).ForcePanel }) };
const hexPanel = { load: async () => ({ default: (await import("./HexPanel")).HexPanel }) };
const staff = { load: () => import("./MapMenu") };

type Leaf = "orders" | "report" | "staff";

/** Where command.css leaves room under the picked force for the others. */
const DESKTOP = matchMedia("(min-width: 800px) and (min-height: 501px)");

export default function MapScreen({ id }: { id: string }) {
  return <WatchMap id={id}>{(map) => <Table key={map.week} map={map} />}</WatchMap>;
}

function marksOf({ force, reach, waypoints = [] }: MapSelection): Record<Hex, Mark> {
  const marks: Record<Hex, Mark> = {};
  for (const [hex, { mode }] of Object.entries(reach?.routes ?? {})) {
    if (hex !== force?.at)
      marks[hex] = { tone: mode === "march" || mode === "leap" ? mode : "reach" };
  }
  for (const [index, hex] of waypoints.entries())
    marks[hex] = { tone: "home", label: `${index + 1}` };
  return marks;
}

/** From a battle to where its reported result would leave a force. */
const retreats = ({ known, ahead }: MapView) =>
  known.forces.flatMap(({ id, at, faction }): Arrow[] => {
    const to = ahead.find((force) => force.id === id)?.at ?? at;
    return to === at ? [] : [{ path: [at, to], faction, past: true }];
  });

export function Table({ map }: { map: MapView }) {
  const selection = useSelection(map);
  const { book, saving, stalled, undoable } = useOrders(map);
  const backdrop = useBackdrop(map);
  const [leaf, setLeaf] = useState<Leaf>("orders");
  const [shown, show] = useState<Hex>();
  const { force, hex } = selection;
  useBack(force || hex ? () => selection.pick() : undefined);

  const reading = !force && !hex && leaf !== "orders";
  const moves = placed(map).flatMap(({ id, at, faction }): Arrow[] => {
    const order = book.orderOf(id);
    return order?.path.length ? [{ path: [at, ...order.path], faction, mode: order.mode }] : [];
  });
  const planned = [...retreats(map), ...moves];
  const week = t("Week {week}", { week: map.week });
  return (
    <Page
      wide
      title={map.name}
      subtitle={map.viewer.all_seeing ? `${week} · ${t("You see everything")}` : week}
      back={`/campaigns/${map.id}`}
      actions={
        <>
          {(saving || undoable.length > 0) && (
            <SaveMark status={stalled ? "refused" : saving ? "saving" : "saved"} />
          )}
          {undoable.length > 0 && selection.forces.length > 0 && (
            <IconButton icon="undo" label={t("Undo")} onClick={book.undo} />
          )}
          <IconButton
            icon="shield"
            label={map.viewer.faction ? t("My army") : t("Armies")}
            href={`/campaigns/${map.id}/army`}
          />
        </>
      }
    >
      <div class="command" data-showing={force || hex ? "picked" : leaf}>
        <div class="command-map">
          <HexMap
            known={map.known}
            factions={map.factions}
            backdrop={backdrop}
            arrows={force ? planned : [...lastArrows(map.known), ...planned]}
            marks={marksOf(selection)}
            selected={hex ?? force?.at ?? (reading ? shown : undefined)}
            focus={force?.at ?? (reading ? shown : undefined)}
            onTap={selection.tap}
          />
        </div>
        <aside class="command-panel">
          <Unsaved map={map} force={force} />
          {force ? (
            <Lazy key={force.id} screen={forcePanel} params={{ map, force, selection }} />
          ) : hex ? (
            <Lazy screen={hexPanel} params={{ map, hex, selection }} />
          ) : (
            <>
              <Segmented<Leaf>
                label={t("Beside the map")}
                value={leaf}
                onChange={setLeaf}
                options={[
                  ["orders", t("Orders")],
                  ["report", t("Last turn")],
                  ["staff", <StaffTitle key="staff" map={map} />],
                ]}
              />
              {leaf === "orders" && <Receipt map={map} selection={selection} />}
              {leaf === "report" && (
                <div class="command-scroll stack">
                  <Lazy
                    screen={report}
                    params={{ lines: map.report, campaign: map.id, onShow: show }}
                  />
                </div>
              )}
              {leaf === "staff" && <Lazy screen={staff} params={{ map }} />}
            </>
          )}
          {force && DESKTOP.matches && (
            <div class="command-scroll command-others">
              <Lines map={map} selection={selection} />
            </div>
          )}
        </aside>
      </div>
    </Page>
  );
}

function StaffTitle({ map }: { map: MapView }) {
  const offered = map.offers.filter(({ to }) => to === map.viewer.faction).length;
  return (
    <>
      {t("Staff room")}
      {offered > 0 && <span class="count">{offered}</span>}
    </>
  );
}
