import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../data";
import { Button, Card, InlineError, Row, Section, Sheet } from "../../kit";
import { t, tc } from "../../words";
import { factionName, titleOf } from "../command/forces";
import { useUnitDetail } from "../command/HexPanel";
import { unitName } from "../setup/levies";
import type { Hex, Known, MapView } from "../types";
import { ForceForm, NewForce } from "./ForceForms";
import { AllianceForm, BattleForm, FindForm, FlagForm, HoldForm } from "./GroundForms";
import { Remark } from "./parts";
import type { Amending, Correction } from "./types";
import { NewUnit, UnitForm } from "./UnitForms";

interface Props {
  map: MapView;
  /** The position to correct: the map's own, or a draft's. */
  known: Known;
  hex: Hex;
  /** The sheet waits for it, and shows what it throws. */
  onCorrect: (correction: Correction) => unknown;
  onClose: () => void;
  /** Stands above each form's button. */
  children?: ComponentChildren;
}

interface Topic {
  title: string;
  form: (amending: Amending) => ComponentChildren;
}

/** All that the master can correct in one hex. */
export function CorrectionSheet({ onCorrect, onClose, children, ...scene }: Props) {
  const [topic, open] = useState<Topic>();
  const { run, busy, error } = useAction();
  const [failed, fail] = useState<Topic>();
  const apply = (correction: Correction) =>
    run(async () => {
      fail(topic);
      await onCorrect(correction);
      open(undefined);
    });
  const amending = { ...scene, busy, apply };
  const remark = (
    <>
      {children}
      <InlineError error={failed === topic ? error : undefined} />
    </>
  );
  return (
    <>
      <Sheet title={t("Correct hex {hex}", { hex: scene.hex })} onClose={onClose}>
        <Topics {...amending} open={open} />
      </Sheet>
      {topic && (
        <Sheet title={topic.title} onClose={() => open(undefined)}>
          <Remark.Provider value={remark}>{topic.form(amending)}</Remark.Provider>
        </Sheet>
      )}
    </>
  );
}

function Topics({ map, known, hex, open }: Amending & { open: (topic: Topic) => void }) {
  const describe = useUnitDetail();
  const row = (title: string, form: Topic["form"], detail?: string) => (
    <Row title={title} detail={detail} onClick={() => open({ title, form })} />
  );
  const button = (title: string, form: Topic["form"]) => (
    <Button icon="plus" onClick={() => open({ title, form })}>
      {title}
    </Button>
  );
  const battle = known.battles.find(({ at }) => at === hex);
  const flag = known.flags[hex];
  return (
    <>
      {known.forces
        .filter(({ at }) => at === hex)
        .map((force) => (
          <Section key={force.id} title={factionName(map, force.faction)}>
            <Row
              icon="edit"
              title={<b>{titleOf(force)}</b>}
              detail={t("Hex, name, player, state")}
              onClick={() =>
                open({ title: titleOf(force), form: (on) => <ForceForm {...on} force={force} /> })
              }
            />
            {force.units.map((unit) =>
              row(
                unitName(unit),
                (on) => <UnitForm {...on} force={force} unit={unit} />,
                describe(unit),
              ),
            )}
            <Row
              icon="plus"
              title={t("New unit")}
              onClick={() =>
                open({ title: t("New unit"), form: (on) => <NewUnit {...on} force={force} /> })
              }
            />
          </Section>
        ))}
      {button(t("New force here"), (on) => <NewForce {...on} />)}
      <Card>
        {battle && row(t("Defender and ambush"), (on) => <BattleForm {...on} battle={battle} />)}
        {row(tc("amends", "Flag"), (on) => <FlagForm {...on} />, flag && factionName(map, flag))}
        {row(t("The find hidden here"), (on) => <FindForm {...on} />, known.finds[hex]?.name)}
        {row(t("Finds that factions hold"), (on) => <HoldForm {...on} />)}
        {row(tc("amends", "Alliances"), (on) => <AllianceForm {...on} />)}
      </Card>
    </>
  );
}
