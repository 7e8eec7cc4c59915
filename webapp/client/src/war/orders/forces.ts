import type { Force, MapView } from "../../api-types";
import { t } from "../../words";
import type { Hex } from "../types";
import type { OrderDraft } from "./orders";

export const titleOf = (force: Force) => force.name || force.units[0]?.name || force.id;
export const endOf = (force: Force, order: OrderDraft | null): Hex =>
  order?.path.at(-1) ?? force.at;

export const actionsOf = (order: OrderDraft | null) =>
  order ? [...(order.action ? [order.action] : []), ...order.more] : [];

/** What belongs to an action goes with it. */
export function withActions(order: OrderDraft, actions: string[]): OrderDraft {
  const [action = null, ...more] = actions;
  const { mode, path, text, picks, recruits } = order;
  return {
    mode,
    path,
    action,
    more,
    text: actions.includes("other") ? text : "",
    ...(actions.includes("muster") && { picks, recruits }),
  };
}

/** The master may still write after the deadline. */
export const ordersOpen = (map: MapView) =>
  map.stage === "playing" && (map.viewer.all_seeing || !(map.closed || map.viewer.locked.length));

/** C5 */
export const inBattle = (map: MapView, { id }: Force) =>
  map.known.battles.some(({ forces, waiting }) => forces.includes(id) || waiting.includes(id));

/** C5: a latecomer that waits for a battle's end may only go back the way it came. */
export const waits = (map: MapView, force: Force) =>
  !map.ahead.includes(force) && map.known.battles.some(({ waiting }) => waiting.includes(force.id));

/** The forces as their orders will find them: one in a battle, after its reported result (C5). */
export const placed = (map: MapView) =>
  map.known.forces.map((force) => map.ahead.find(({ id }) => id === force.id) ?? force);

/** The forces that this viewer can give an order to now. */
export const atCommand = (map: MapView) =>
  placed(map).filter(
    (force) =>
      ordersOpen(map) &&
      map.commands.includes(force.id) &&
      (map.ahead.includes(force) ||
        !inBattle(map, force) ||
        (waits(map, force) && force.came_from)),
  );

/** C39: in a battle it stands where a faction's id would. */
export const GARRISON = "garrison";

export function factionName(map: MapView, id: string, at = "") {
  if (id === GARRISON) return map.known.missions[at]?.garrison ?? t("Garrison");
  return map.factions.find((faction) => faction.id === id)?.name ?? id;
}
