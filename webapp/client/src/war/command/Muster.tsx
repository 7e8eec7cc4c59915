import { Button, Sheet } from "../../kit";
import { t } from "../../words";
import type { Force, MapView } from "../types";
import { UnitPicker } from "../UnitPicker";
import type { Draft } from "./orderbook";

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
      <UnitPicker limit={limit} fielded={limit - room} onPick={(picks) => onDone({ picks })} />
    </Sheet>
  );
}
