import { Card } from "../../kit";
import { factionName } from "../command/forces";
import type { BattleLine, MapView } from "../types";

export function Brief({ map, battle }: { map: MapView; battle: BattleLine }) {
  return <Card>{battle.factions.map((id) => factionName(map, id)).join(" — ")}</Card>;
}
