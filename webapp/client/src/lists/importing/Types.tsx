import { Card, Chip, Section, Select } from "../../kit";
import { t } from "../../words";
import type { Answers, Reading } from "./reading";

/** One tap each. The rarer types are in a menu. */
const COMMON = ["infantry", "vehicle"];

interface Props {
  reading: Reading;
  answers: Answers;
  onChange: (answers: Answers) => void;
}

export function Types({ reading: { untyped, type_names }, answers, onChange }: Props) {
  const rarer = Object.entries(type_names).filter(([type]) => !COMMON.includes(type));
  return (
    <Section title={t("How do these move?")}>
      <Card class="stack">
        {untyped.map(({ name, places }, index) => {
          const [title, given = ""] = [name || t("Transport"), answers[index]];
          const answer = (type: string) => onChange({ ...answers, [index]: type || undefined });
          return (
            <fieldset key={index} class="import-type">
              <legend>
                <b>{title}</b> {places.length > 1 && <span class="muted">×{places.length}</span>}
              </legend>
              {COMMON.map((type) => (
                <Chip key={type} selected={given === type} onClick={() => answer(type)}>
                  {type_names[type]}
                </Chip>
              ))}
              <Select
                bare
                label={t("Another type")}
                value={COMMON.includes(given) ? "" : given}
                options={[["", t("Another…")], ...rarer]}
                onChange={answer}
              />
            </fieldset>
          );
        })}
      </Card>
    </Section>
  );
}
