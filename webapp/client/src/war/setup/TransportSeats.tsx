import { useState } from "preact/hooks";
import type { Fielded, Force, MapView } from "../../api-types";
import { Button, InlineError, Section } from "../../kit";
import { t } from "../../words";
import { useWar } from "../war";
import { unitName } from "./levies";
import { NumberRule } from "./NumberRule";

const USUAL_SEATS = 10;
const MOST_SEATS = 1000;

const predatesSeats = (unit: Fielded) => unit.fits_squad && unit.seats === null;

/** C38: what a transport carries, in words. */
export function seatsOf(unit: Fielded): string[] {
  if (!unit.transport) return [];
  const seats = t("seats: {seats}", { seats: unit.seats ?? USUAL_SEATS });
  if (!predatesSeats(unit)) return [seats];
  return [seats, unit.is_dedicated ? t("or its whole squad") : t("or any one unit")];
}

interface FieldProps {
  unit: Fielded;
  label?: string;
  onChange: (seats: number) => void;
}

export const SeatsField = ({ unit, label = t("Seats"), onChange }: FieldProps) => (
  <NumberRule
    label={label}
    rule="C38"
    max={MOST_SEATS}
    value={unit.seats ?? USUAL_SEATS}
    onChange={onChange}
  />
);

interface Props {
  map: MapView;
  force: Force;
}

/** The seats of a force's transports, for its owner to set. */
export function TransportSeats({ map, force }: Props) {
  const transports = force.units.filter((unit) => unit.transport);
  if (!transports.length) return null;
  return (
    <Section title={t("Seats in transports")}>
      {transports.map((unit) => (
        <OfTransport key={unit.id} map={map} force={force} unit={unit} />
      ))}
    </Section>
  );
}

function OfTransport({ map, force, unit }: Props & { unit: Fielded }) {
  const { write, busy, error } = useWar(map);
  const [seats, setSeats] = useState<number>();
  const route = `/forces/${force.id}/units/${unit.id}/seats`;
  const save = () => write("put", route, { seats }, () => setSeats(undefined));
  const shown = { ...unit, seats: seats ?? unit.seats };
  return (
    <>
      <SeatsField unit={shown} label={unitName(unit)} onChange={setSeats} />
      {seats !== undefined && seats !== (unit.seats ?? USUAL_SEATS) && (
        <>
          {predatesSeats(unit) && <small>{t("From then on it carries only what fits.")}</small>}
          <Button kind="primary" busy={busy} onClick={save}>
            {t("Save the seats")}
          </Button>
        </>
      )}
      <InlineError error={error} />
    </>
  );
}
