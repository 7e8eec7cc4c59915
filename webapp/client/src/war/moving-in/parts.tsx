import type { ForcePreview, RowQuote, RowsRemark, SpreadsheetPreview } from "../../api-types";
import { Card, Section, Select } from "../../kit";
import type { Answers } from "../../lists/importing/reading";
import { figure, inPoints, size } from "../../lists/rosters/roster";
import { t } from "../../words";

const ROWS_IN_SIGHT = 3;

const joined = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");

export function Remarks(props: { title: string; tone?: "bad"; remarks: RowsRemark[] }) {
  if (props.remarks.length === 0) return null;
  const quote = ({ tab, line, text }: RowQuote, index: number) => (
    <small key={index} class="import-source">
      <b>{[tab, line && t("row {n}", { n: line })].filter(Boolean).join(", ")}</b> {text}
    </small>
  );
  return (
    <Section title={props.title}>
      <Card tone={props.tone}>
        {props.remarks.map(({ why, rows }) => (
          <div key={why} class="sheet-remark">
            <p>{why}</p>
            {rows.slice(0, ROWS_IN_SIGHT).map(quote)}
            {rows.length > ROWS_IN_SIGHT && (
              <details class="sheet-details">
                <summary>{t("…and {n} more", { n: rows.length - ROWS_IN_SIGHT })}</summary>
                {rows.slice(ROWS_IN_SIGHT).map(quote)}
              </details>
            )}
          </div>
        ))}
      </Card>
    </Section>
  );
}

interface PlayersProps {
  shown: SpreadsheetPreview;
  answers: Answers;
  onPerson: (name: string, person: number | null) => void;
}

export function Players({ shown, answers, onPerson }: PlayersProps) {
  if (shown.players.length === 0) return null;
  const taken = new Set(shown.players.map(({ person }) => person));
  return (
    <Section title={t("Players")}>
      {shown.players.map(({ name, person, joined_as, faction, forces, units, points }) => {
        const free = shown.people.filter(({ id }) => id === person || !taken.has(id));
        const isSeat = person !== null && !joined_as;
        const options = free.map((each): [string, string] => [
          `${each.id}`,
          isSeat && each.id === person ? t("A seat with a link") : each.name,
        ]);
        return (
          <Card key={name} class="sheet-player">
            <header>
              <b>{joined(name, faction)}</b>
              {!shown.is_list && (
                <Select
                  bare
                  label={t("Who is “{name}”?", { name })}
                  value={`${person ?? ""}`}
                  options={isSeat ? options : [["", t("A new seat")], ...options]}
                  onChange={(id) => onPerson(name, id ? Number(id) : null)}
                />
              )}
            </header>
            <small>{size(units, points)}</small>
            {forces.map((force, index) => (
              <Force key={index} {...{ force, shown, answers }} />
            ))}
          </Card>
        );
      })}
    </Section>
  );
}

function Force({
  force,
  shown,
  answers,
}: Omit<PlayersProps, "onPerson"> & { force: ForcePreview }) {
  return (
    <details class="sheet-details" open={shown.is_list}>
      <summary>
        <b>{force.at}</b> {joined(force.name, force.place)}
        <small>{size(force.units.length, force.points)}</small>
      </summary>
      <ul class="import-lines">
        {force.units.map(({ name, models, lost, points, spy, type }, index) => {
          const moves = answers.get(name) ?? type;
          return (
            <li key={index} class="sheet-line">
              <span>
                {name} {models > 1 && `×${models}`}
                <small>
                  {joined(
                    moves && shown.type_names[moves],
                    lost && t("lost: {n}", { n: lost }),
                    spy && t("Spy"),
                  )}
                </small>
              </span>
              <span class="import-points">{figure(points)}</span>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

export function Places({ shown: { places, mountains, rivers } }: { shown: SpreadsheetPreview }) {
  if (places.length + mountains.length + rivers.length === 0) return null;
  return (
    <Section title={t("Places and flags")}>
      <Card>
        <ul class="import-lines">
          {places.map(({ at, name, kind, points, flag }) => (
            <li key={at} class="sheet-line">
              <span>
                <b>{at}</b> {name || kind}
                <small>
                  {joined(name && kind, flag && t("flag: {faction}", { faction: flag }))}
                </small>
              </span>
              {kind && <span class="import-points">{inPoints(points)}</span>}
            </li>
          ))}
        </ul>
        {mountains.length > 0 && <p>{`${t("Mountains")}: ${mountains.join(", ")}`}</p>}
        {rivers.length > 0 && <p>{`${t("Rivers")}: ${rivers.join(", ")}`}</p>}
      </Card>
    </Section>
  );
}
