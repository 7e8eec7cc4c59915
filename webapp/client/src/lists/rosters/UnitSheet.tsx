import { Button, Sheet, toast } from "../../kit";
import { t } from "../../words";
import { Profiles } from "./Profiles";
import { lacksType, nameOf, type RosterRules, type Unit } from "./roster";
import { UnitFields } from "./UnitFields";

interface Props {
  /** The roster's, in the API. */
  path: string;
  units: Unit[];
  index: number;
  rules: RosterRules;
  editUnits: (change: (units: Unit[]) => Unit[]) => void;
  /** Without an index it closes the sheet. */
  onOpen: (index?: number) => void;
}

export function UnitSheet({ path, units, index, rules, editUnits, onOpen }: Props) {
  const unit = units[index];
  if (!unit) return null;
  const untyped = units.findIndex((other, at) => at !== index && lacksType(other));
  const change = (part: Partial<Unit>) =>
    editUnits((all) => all.map((old, at) => (at === index ? { ...old, ...part } : old)));
  const insert = (at: number) => editUnits((all) => [...all.slice(0, at), unit, ...all.slice(at)]);

  function duplicate() {
    insert(index + 1);
    onOpen(index + 1);
    toast(t("This is the copy"), { undo: () => takeOut(index + 1) });
  }
  function takeOut(place: number) {
    editUnits((all) => all.filter((_, at) => at !== place));
    onOpen();
  }
  function remove() {
    takeOut(index);
    const undo = () => {
      insert(index);
      onOpen(); // A unit opened meanwhile may have moved.
    };
    toast(t("Unit removed"), { undo });
  }

  return (
    <Sheet title={nameOf(unit)} onClose={() => onOpen()}>
      <UnitFields part={unit} rules={rules} onChange={change} />
      {unit.profiles_key && <Profiles path={`${path}/profiles/${unit.profiles_key}`} />}
      <div class="buttons">
        <Button icon="copy" disabled={units.length >= rules.most_units} onClick={duplicate}>
          {t("Duplicate")}
        </Button>
        <Button kind="danger" icon="trash" onClick={remove}>
          {t("Delete")}
        </Button>
      </div>
      <div class="buttons roster-onward">
        {untyped >= 0 && (
          <Button disabled={lacksType(unit)} onClick={() => onOpen(untyped)}>
            {t("Next without a type")}
          </Button>
        )}
        <Button kind="primary" onClick={() => onOpen()}>
          {t("Done")}
        </Button>
      </div>
    </Sheet>
  );
}
