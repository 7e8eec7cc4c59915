import type { ImportPreview, Movement } from "../../api-types";
import { Card, Chip, Section, Select } from "../../kit";
import { t } from "../../words";
import type { Answers } from "./reading";

/** One tap each. The rarer types are in a menu. */
const COMMON: Movement[] = ["infantry", "vehicle"];
const isCommon = (type: string) => COMMON.includes(type as Movement);

interface Props {
  reading: Pick<ImportPreview, "untyped" | "found_types" | "type_names">;
  answers: Answers;
  onChange: (answers: Answers) => void;
}

export function Types(props: Props) {
  const { untyped, found_types } = props.reading;
  return (
    <>
      {untyped.length > 0 && (
        <Section title={t("How do these move?")}>
          <Card class="stack">
            {untyped.map(({ name, places }, index) => (
              <Type key={index} {...props} name={name} count={places.length} />
            ))}
          </Card>
        </Section>
      )}
      {found_types.length > 0 && (
        <Section title={t("Types filled in")}>
          <Card class="stack">
            {found_types.map((found) => (
              <Type key={found.name} {...props} {...found} />
            ))}
          </Card>
        </Section>
      )}
    </>
  );
}

function Type(props: Props & { name: string; count?: number; type?: Movement; source?: string }) {
  const { reading, answers, onChange, name, count = 1, source } = props;
  const given = answers.get(name) ?? props.type ?? "";
  const rarer = Object.entries(reading.type_names).filter(([type]) => !isCommon(type));
  function answer(type: string) {
    const changed = new Map(answers);
    if (type) changed.set(name, type as Movement);
    else changed.delete(name);
    onChange(changed);
  }
  return (
    <fieldset class="import-type">
      <legend>
        <b>{name || t("Transport")}</b> {count > 1 && <span class="muted">×{count}</span>}
        {given === props.type && <span class="muted">{source}</span>}
      </legend>
      {COMMON.map((type) => (
        <Chip key={type} selected={given === type} onClick={() => answer(type)}>
          {reading.type_names[type]}
        </Chip>
      ))}
      <Select
        bare
        label={t("Another type")}
        value={isCommon(given) ? "" : given}
        options={[["", t("Another…")], ...rarer]}
        onChange={answer}
      />
    </fieldset>
  );
}
