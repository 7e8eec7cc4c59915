import { api, useStored } from "../data";
import { Button, Empty, Page } from "../kit";
import { t } from "../words";
import { Cup } from "./Cup";
import type { Roll } from "./model";
import { RollCard } from "./RollCard";

const REMEMBERED = 20;

export default function Roller() {
  const [rolls, setRolls] = useStored<(Roll & { number: number })[]>("dice:rolls", []);
  const roll = async (expression: string) => {
    const rolled = await api.post<Roll>("/api/rolls", { expression });
    const number = (rolls[0]?.number ?? 0) + 1;
    setRolls([{ ...rolled, number }, ...rolls].slice(0, REMEMBERED));
  };
  const tables = (
    <Button icon="users" href="/tables">
      {t("Tables")}
    </Button>
  );
  return (
    <Page title={t("Dice")} actions={tables} footer={<Cup roll={roll} last={rolls[0]} />}>
      {rolls.length === 0 && (
        <Empty
          icon="dice"
          title={t("Pick your dice and roll")}
          text={t("Only you see these rolls. To roll in front of an opponent, open a table.")}
        />
      )}
      {rolls.map((each, index) => (
        <RollCard key={each.number} roll={each} latest={index === 0} />
      ))}
    </Page>
  );
}
