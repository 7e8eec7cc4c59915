import { useState } from "preact/hooks";
import type { Fielded, Force, MapView } from "../../api-types";
import { Button, Card, InlineError, Sheet, Switch } from "../../kit";
import { t } from "../../words";
import { useWar } from "../war";
import { unitName } from "./levies";
import { NumberRule } from "./NumberRule";
import { seatsOf } from "./TransportSeats";

const MOST_EXTRAS = 3;

export const extrasOf = (unit: Fielded) => [
  ...seatsOf(unit),
  ...(unit.extra_moves ? [t("moves +{n}", { n: unit.extra_moves })] : []),
  ...(unit.extra_actions ? [t("actions +{n}", { n: unit.extra_actions })] : []),
];

interface Props {
  map: MapView;
  force: Force;
  unit: Fielded;
  onClose: () => void;
}

/** The master's sheet for one unit (C8, C20). It saves on closing, so its player is told once. */
export function UnitRuling({ map, force, unit, onClose }: Props) {
  const { write, busy, error } = useWar(map);
  const [changes, setChanges] = useState<Partial<Fielded>>();
  const ruled = { ...unit, ...changes };
  const change = (more: Partial<Fielded>) => setChanges({ ...changes, ...more });
  const save = () =>
    changes ? write("put", `/forces/${force.id}/units/${unit.id}`, changes, onClose) : onClose();
  return (
    <Sheet title={unitName(unit)} onClose={error ? onClose : save}>
      <Card>
        <Extras unit={ruled} onChange={change} />
        <Switch
          label={t("Spy")}
          hint={t("A force of spies alone moves unseen")}
          value={ruled.spy}
          onChange={(spy) => change({ spy })}
        />
      </Card>
      <InlineError error={error} />
      <Button kind="primary" busy={busy} onClick={save}>
        {t("Done")}
      </Button>
    </Sheet>
  );
}

interface ExtrasProps {
  unit: Fielded;
  onChange: (changes: Partial<Fielded>) => void;
}

export function Extras({ unit, onChange }: ExtrasProps) {
  return (
    <>
      <NumberRule
        label={t("Extra moves")}
        max={MOST_EXTRAS}
        value={unit.extra_moves}
        onChange={(extra_moves) => onChange({ extra_moves })}
      />
      <NumberRule
        label={t("Extra actions")}
        max={MOST_EXTRAS}
        value={unit.extra_actions}
        onChange={(extra_actions) => onChange({ extra_actions })}
      />
    </>
  );
}
