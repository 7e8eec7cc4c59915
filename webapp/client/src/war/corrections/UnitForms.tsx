import { useState } from "preact/hooks";
import type { Fielded, Force } from "../../api-types";
import { randomKey } from "../../data";
import { Card, Loading, Select } from "../../kit";
import { OwnFields } from "../../lists/rosters/fields";
import { bareUnit, type Unit, useRosterRules } from "../../lists/rosters/roster";
import { t } from "../../words";
import { factionName, titleOf } from "../orders/forces";
import { NumberRule } from "../setup/NumberRule";
import { SeatsField } from "../setup/TransportSeats";
import { Extras } from "../setup/UnitRuling";
import { Apply } from "./parts";
import type { CorrectionProps } from "./types";
import "../../lists/rosters/rosters.css";

export const newUnit = (): Fielded => ({
  ...bareUnit("troops"),
  id: randomKey(),
  type: "infantry",
  lost: 0,
  extra_moves: 0,
  extra_actions: 0,
  seats: null,
  is_dedicated: false,
  squad: null,
  fits_squad: false,
  source: null,
  profiles_key: null,
  hull_points: null,
});

interface FieldsProps {
  unit: Fielded;
  onChange: (changes: Partial<Fielded>) => void;
}

export function UnitFields({ unit, onChange }: FieldsProps) {
  const { data: rules, error } = useRosterRules();
  if (!rules) return <Loading error={error} />;
  const part = unit as Fielded & Unit;
  return (
    <>
      <OwnFields part={part} rules={rules} onChange={onChange as (unit: object) => void} />
      {unit.transport && <SeatsField unit={unit} onChange={(seats) => onChange({ seats })} />}
    </>
  );
}

export function NewUnit({ force, ...on }: CorrectionProps & { force: Force }) {
  const [unit, setUnit] = useState(newUnit);
  return (
    <>
      <UnitFields unit={unit} onChange={(more) => setUnit({ ...unit, ...more })} />
      <Apply
        {...on}
        disabled={!unit.name.trim() || !unit.type}
        correction={{ kind: "enlist", force: force.id, unit }}
      />
    </>
  );
}

export function UnitForm({
  force,
  unit: old,
  ...on
}: CorrectionProps & { force: Force; unit: Fielded }) {
  const [changes, setChanges] = useState<Partial<Fielded>>();
  const change = (more: Partial<Fielded>) => setChanges({ ...changes, ...more });
  const unit = { ...old, ...changes };
  return (
    <>
      <Card>
        <NumberRule
          label={t("Models it has lost")}
          max={unit.models - 1}
          value={unit.lost}
          onChange={(lost) => change({ lost })}
        />
        <Extras unit={unit} onChange={change} />
      </Card>
      <UnitFields unit={unit} onChange={change} />
      <Apply
        {...on}
        disabled={!changes || !unit.type}
        correction={{ kind: "unit", force: force.id, unit }}
        removal={{ kind: "strike", force: force.id, unit: unit.id }}
      />
    </>
  );
}

export function TransferForm({ force, ...on }: CorrectionProps & { force: Force }) {
  const distance = ({ faction, at }: Force) =>
    2 * Number(faction !== force.faction) + Number(at !== force.at);
  const others = on.known.forces
    .filter(({ id }) => id !== force.id)
    .sort((a, b) => distance(a) - distance(b));
  const [unit, setUnit] = useState(force.units[0]?.id ?? "");
  const [to, setTo] = useState(others[0]?.id ?? "");
  const label = (other: Force) =>
    [titleOf(other), other.at, factionName(on.map, other.faction)].join(" · ");
  return (
    <>
      <Select
        label={t("Which unit")}
        value={unit}
        options={force.units.map(({ id, name }) => [id, name || t("Unnamed unit")])}
        onChange={setUnit}
      />
      <Select
        label={t("To which force")}
        value={to}
        options={others.map((other) => [other.id, label(other)])}
        onChange={setTo}
      />
      <Apply {...on} disabled={!to} correction={{ kind: "transfer", force: force.id, unit, to }} />
    </>
  );
}
