import { useState } from "preact/hooks";
import type { Force, MapView } from "../../api-types";
import { Button, Chip, IconButton, InlineError, Why } from "../../kit";
import { Lazy } from "../../shell/Lazy";
import { t } from "../../words";
import { CorrectButton } from "../corrections/CorrectButton";
import { hexagon } from "../map/geometry";
import Actions from "./Actions";
import { actionsOf, inBattle, titleOf, waits } from "./forces";
import { HOLD, useOrders } from "./orders";
import type { MapSelection } from "./selection";

const facts = { load: async () => ({ default: (await import("./HexPanel")).HexFacts }) };
const sheet = { load: () => import("./ForceSheet") };

interface Props {
  map: MapView;
  force: Force;
  selection: MapSelection;
}

export function ForcePanel(props: Props) {
  const { map, force, selection } = props;
  const { book, refused } = useOrders(map);
  const [opened, open] = useState(false);
  const { next, hex, visitor } = selection;
  const staying = waits(map, force) && !book.orderOf(force.id);
  return (
    <>
      <header class="line">
        <h2 class="grow one-line">
          {titleOf(force)} <span class="muted">{force.at}</span>
        </h2>
        <IconButton icon="users" label={t("Units, split and merge")} onClick={() => open(true)} />
        <CorrectButton map={map} hex={hex ?? force.at} />
        <IconButton icon="close" label={t("Back to all orders")} onClick={() => selection.pick()} />
      </header>
      <div class="command-scroll" aria-live="polite">
        {refused?.force === force.id ? (
          <InlineError error={refused.error} />
        ) : (
          <Guidance {...props} />
        )}
        {hex && <Lazy screen={facts} params={{ map, hex }} />}
      </div>
      {visitor && (
        <Button onClick={() => selection.move(visitor, hex ?? force.at)}>
          <span class="one-line">{t("Send “{force}” here", { force: titleOf(visitor) })}</span>
        </Button>
      )}
      {!hex && !staying && !selection.waypoints && <Actions map={map} force={force} />}
      <div class="command-foot">
        {hex ? (
          <Button onClick={selection.resume}>{t("Back to the order")}</Button>
        ) : (
          !staying && <Moves {...props} />
        )}
        <Button kind="primary" onClick={() => selection.pick(next)}>
          {next ? t("Next force") : t("Done")}
        </Button>
      </div>
      {opened && (
        <Lazy
          screen={sheet}
          params={{ map, force, onClose: () => open(false), onSplit: selection.pick }}
        />
      )}
    </>
  );
}

/** The order in the server's words or, without one, what to tap and what it costs. */
function Guidance({ map, force, selection: { reach, waypoints } }: Props) {
  const { book, unsent } = useOrders(map);
  if (waypoints) return <p>{t("Tap the hexes to pass through. Tap one again to drop it.")}</p>;
  const order = book.orderOf(force.id);
  const receipt = map.receipt.find((line) => line.force === force.id);
  const said = (
    <p class="line">
      {receipt?.text}
      <Why rule={receipt?.rule} />
    </p>
  );
  const lit = new Set(Object.values(reach?.routes ?? {}).map(({ mode }) => mode));
  const priced = (["march", "leap"] as const).filter((mode) =>
    order ? order.mode === mode : lit.has(mode),
  );
  return (
    <>
      {!order && inBattle(map, force) && said}
      {!order && (
        <p>
          {waits(map, force)
            ? t("Tap the lit hex to go back the way it came.")
            : t("Tap a lit hex, or pick an action to take here.")}
        </p>
      )}
      {order && (force.id in unsent ? <p>{[force.at, ...order.path].join(" → ")}</p> : said)}
      {priced.map((mode) => (
        <small key={mode} class="price">
          <svg class="map-art" viewBox="-33 -30 66 60" aria-hidden="true">
            <path class="map-mark" data-mark={mode} d={hexagon([0, 0], 0.86)} />
          </svg>
          {reach?.prices[mode]}
        </small>
      ))}
    </>
  );
}

function Moves({ map, force, selection }: Props) {
  const { book } = useOrders(map);
  const order = book.orderOf(force.id);
  const bending = Boolean(selection.waypoints);
  const moving = Boolean(order?.path.length);
  const preparing = order?.mode === "prepare";
  const holding = Boolean(order) && !moving && !preparing && !actionsOf(order).length;
  const give = (draft: typeof order) => () => {
    if (bending) selection.setBending(false);
    book.give(force.id, () => draft);
  };
  return (
    <fieldset class="strip" aria-label={t("How it moves")}>
      {(moving || bending) && !waits(map, force) && (
        <Chip selected={bending} onClick={() => selection.setBending(!bending)}>
          {t("Bend")}
        </Chip>
      )}
      {!waits(map, force) && (
        <Chip selected={holding} onClick={give(HOLD)}>
          {t("Hold")}
        </Chip>
      )}
      {!moving && selection.reach?.modes.includes("prepare") && (
        <Chip selected={preparing} onClick={give({ ...HOLD, mode: "prepare" })}>
          {t("Prepare a leap")}
        </Chip>
      )}
      {order && <IconButton icon="trash" label={t("Clear the order")} onClick={give(null)} />}
    </fieldset>
  );
}
