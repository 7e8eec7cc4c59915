import { Button, Sheet } from "../../kit";
import { Lazy } from "../../shell/Lazy";
import { t } from "../../words";
import type { Force, MapView } from "../types";
import type { Draft } from "./orderbook";

const picker = { load: () => import("../UnitPicker") };

interface Props {
  map: MapView;
  force: Force;
  title: string;
  /** The upkeep that is left after the faction's other musters (C36). */
  room: number;
  /** With nothing, the muster is called off. */
  onDone: (details?: Partial<Draft>) => void;
  onClose: () => void;
}

/** C27 */
export function Muster({ map, force, title, room, onDone, onClose }: Props) {
  const limit = map.known.upkeep[force.faction]?.limit ?? 0;
  const names = map.orders[force.id]?.recruits.map(({ name }) => name).join(", ");
  const onPick = (picks: Draft["picks"]) => onDone({ picks });
  return (
    <Sheet title={title} onClose={onClose}>
      {names && (
        <>
          <p>{t("Being mustered: {names}. A new choice replaces them.", { names })}</p>
          <Button kind="danger" onClick={() => onDone()}>
            {t("Call off the muster")}
          </Button>
        </>
      )}
      <Lazy screen={picker} params={{ limit, fielded: limit - room, onPick }} />
    </Sheet>
  );
}
