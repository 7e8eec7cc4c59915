import { useState } from "preact/hooks";
import type { Fielded, Force, MapView } from "../../api-types";
import {
  Button,
  Card,
  Field,
  IconButton,
  InlineError,
  Row,
  Section,
  Sheet,
  Switch,
} from "../../kit";
import { pointsOf, size, useRosterRules } from "../../lists/rosters/roster";
import { t } from "../../words";
import { TransportSeats } from "../setup/TransportSeats";
import { extrasOf, UnitRuling } from "../setup/UnitRuling";
import { UnitFlags, UnitOrdersSheet } from "../units/UnitOrders";
import { useWar } from "../war";
import { atCommand, inBattle, titleOf } from "./forces";
import { useUnitDetail } from "./HexPanel";
import { useOrders } from "./orders";

interface Props {
  map: MapView;
  force: Force;
  onClose: () => void;
  /** Given the force that has split off. */
  onSplit: (part?: Force) => void;
}

/** A force's units and name, and how it splits and merges (C8). */
export default function ForceSheet({ map, force, onClose, onSplit }: Props) {
  const { write, busy, error } = useWar(map);
  const naming = useWar(map);
  const { saving } = useOrders(map);
  const [name, setName] = useState(force.name);
  const [leaving, setLeaving] = useState<string[]>([]);
  const [ruled, rule] = useState<string>();
  const [ordered, order] = useState<string>();
  const detail = useUnitDetail();
  const describe = (unit: Fielded) => [detail(unit), ...extrasOf(unit)].join(" · ");
  const unit = force.units.find(({ id }) => id === ruled);
  const path = `/forces/${force.id}`;
  const free = atCommand(map).filter((other) => !inBattle(map, force) && !inBattle(map, other));
  const friends = free.filter(
    ({ id, at, faction, player }) =>
      id !== force.id && at === force.at && faction === force.faction && player === force.player,
  );

  const rename = () => name !== force.name && naming.write("put", `${path}/name`, { name });
  const close = () => {
    rename();
    onClose();
  };
  const split = () =>
    write("post", `${path}/split`, { units: leaving, name: "" }, ({ known }) =>
      onSplit(known.forces.find(({ units }) => units.some(({ id }) => leaving.includes(id)))),
    );
  const mark = (id: string) => (on: boolean) =>
    setLeaving(on ? [...leaving, id] : leaving.filter((other) => other !== id));
  return (
    <Sheet title={titleOf(force)} onClose={close}>
      <Card>
        {force.units.map((unit) => (
          <div key={unit.id} class="line force-unit">
            <div class="grow">
              {force.units.length > 1 ? (
                <Switch
                  label={unit.name}
                  hint={describe(unit)}
                  value={leaving.includes(unit.id)}
                  onChange={mark(unit.id)}
                />
              ) : (
                <Row title={unit.name} detail={describe(unit)} />
              )}
              <UnitFlags map={map} unit={unit.id} />
            </div>
            <IconButton
              icon="edit"
              label={t("Refit or disband: {name}", { name: unit.name })}
              onClick={() => order(unit.id)}
            />
            {map.viewer.master && (
              <IconButton
                icon="settings"
                label={t("Special rules: {name}", { name: unit.name })}
                onClick={() => rule(unit.id)}
              />
            )}
          </div>
        ))}
        {force.units.length > 1 && (
          <Button
            disabled={saving || !leaving.length || leaving.length === force.units.length}
            busy={busy}
            onClick={split}
          >
            {leaving.length ? t("Split them off") : t("Mark the units to split off")}
          </Button>
        )}
      </Card>
      <InlineError error={error} />
      <TransportSeats map={map} force={force} />
      {friends.length > 0 && (
        <Section title={t("In the same hex")}>
          {friends.map((friend) => (
            <Row
              key={friend.id}
              title={titleOf(friend)}
              detail={size(friend.units.length, pointsOf(friend.units))}
            >
              <Button
                disabled={saving}
                busy={busy}
                onClick={() => write("post", `${path}/merge`, { forces: [friend.id] })}
              >
                {t("Merge in")}
              </Button>
            </Row>
          ))}
        </Section>
      )}
      <Field
        label={t("Name")}
        value={name}
        placeholder={force.units[0]?.name}
        maxLength={useRosterRules().data?.longest_name}
        error={naming.error}
        onInput={setName}
        onBlur={rename}
      />
      {unit && <UnitRuling map={map} force={force} unit={unit} onClose={() => rule(undefined)} />}
      {ordered && <UnitOrdersSheet map={map} unit={ordered} onClose={() => order(undefined)} />}
    </Sheet>
  );
}
