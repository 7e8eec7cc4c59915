import type { ComponentChildren } from "preact";
import type { Conflict, SaveStatus } from "../data/autosave";
import { t } from "../words";
import { Button } from "./Button";
import { Badge, Card, Section } from "./layout";
import { Sheet } from "./Sheet";

const MARKS: Record<SaveStatus, Parameters<typeof Badge>[0]> = {
  saved: { tone: "good", icon: "check", children: t("Saved") },
  saving: { icon: "clock", children: t("Saving") },
  waiting: { tone: "warn", icon: "clock", children: t("Only on this device") },
  refused: { tone: "bad", icon: "warning", children: t("Not saved") },
  conflict: { tone: "bad", icon: "warning", children: t("Not saved") },
};

export const SaveMark = ({ status }: { status: SaveStatus }) => <Badge {...MARKS[status]} />;

interface ConflictProps<Draft> {
  conflict?: Conflict<Draft>;
  show: (draft: Draft) => ComponentChildren;
}

export function ConflictSheet<Draft>({ conflict, show }: ConflictProps<Draft>) {
  if (!conflict) return null;
  return (
    <Sheet title={t("Two copies differ")}>
      <p class="muted">{t("This was also changed somewhere else. Which copy stays?")}</p>
      <Section title={t("On this device")}>
        <Card>{show(conflict.mine)}</Card>
        <Button onClick={conflict.keepMine}>{t("Keep this device's copy")}</Button>
      </Section>
      <Section title={t("Saved elsewhere")}>
        <Card>{show(conflict.theirs)}</Card>
        <Button onClick={conflict.takeTheirs}>{t("Take the other copy")}</Button>
      </Section>
    </Sheet>
  );
}
