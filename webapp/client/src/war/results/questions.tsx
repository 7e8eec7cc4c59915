import type { ComponentChildren } from "preact";
import type { ForceLine, Forecast, MapView, Result, SideLine } from "../../api-types";
import { Chip, Chips, Section, Stepper, Why } from "../../kit";
import { toggled } from "../../toggled";
import { t, tc } from "../../words";
import { Emblem } from "../map/Emblem";
import type { ResultFormState } from "./form";

/** Who falls back depends on who won and who is left, so those picks are made anew. */
const UNCHOSEN: Partial<Result> = { retreats: {}, stays: null };

interface QuestionProps {
  title: string;
  hint?: string;
  /** Behind the hint. */
  rule?: string | null;
  children: ComponentChildren;
}

function Question({ title, hint, rule, children }: QuestionProps) {
  return (
    <Section title={title}>
      {hint && (
        <p class="line">
          <small>{hint}</small>
          <Why rule={rule} />
        </p>
      )}
      <Chips label={title}>{children}</Chips>
    </Section>
  );
}

function Badged({ map, ids, text }: { map: MapView; ids: string[]; text: string }) {
  return (
    <span class="line">
      {ids.map((id) => (
        <Emblem
          key={id}
          faction={map.factions.find((one) => one.id === id)}
          factions={map.factions}
        />
      ))}
      {text}
    </span>
  );
}

interface VerdictProps extends Omit<ResultFormState, "edit"> {
  decided: boolean;
  /** The victory points, if any were counted. */
  score?: string;
  edit: (change: Partial<Result>, decided: boolean) => void;
}

/** C32: whoever holds the building wins, so then nobody is asked who won. */
export function Verdict({ map, sheet, result, decided, score, edit }: VerdictProps) {
  const { winners, holder, razed } = result;
  const win = (winners: string[], said: boolean) => edit({ ...UNCHOSEN, winners }, said);
  const sides = sheet.sides ?? []; // A phone's old copy has none.
  const factionsOf = (side: SideLine) => Object.keys(side.factions);
  const won = (side: SideLine) => winners.some((id) => id in side.factions);
  const pick = (side: SideLine) => {
    const sharing = sides.filter((each) => each.shares && won(each));
    const picked = side.shares ? toggled(sharing, side) : [side];
    win(picked.flatMap(factionsOf), picked.length > 0);
  };
  const hold = (holder: string | null, razed = false) =>
    edit({ ...UNCHOSEN, holder, razed, winners: [] }, holder !== null);
  return (
    <>
      {sheet.building && (
        <Question title={t("Who holds the building?")}>
          {sides
            .flatMap((side) => Object.entries(side.factions))
            .map(([id, name]) => (
              <Chip
                key={id}
                selected={holder === id}
                onClick={() => hold(holder === id ? null : id)}
              >
                <Badged map={map} ids={[id]} text={name} />
              </Chip>
            ))}
          <Chip selected={razed} onClick={() => hold(null, !razed)}>
            {t("It was destroyed")}
          </Chip>
        </Question>
      )}
      {!holder && (
        <Question
          title={sheet.building ? t("If nobody does, who won?") : t("Who won?")}
          hint={score && t("Victory points: {score}", { score })}
        >
          {sides.map((side) => (
            <Chip key={side.id} selected={won(side)} onClick={() => pick(side)}>
              <Badged map={map} ids={factionsOf(side)} text={side.name} />
            </Chip>
          ))}
          <Chip selected={decided && !winners.length} onClick={() => win([], true)}>
            {tc("results", "Draw")}
          </Chip>
        </Question>
      )}
    </>
  );
}

export function Losses({ map, result, edit, force }: ResultFormState & { force: ForceLine }) {
  const units = force.units.filter((unit) => unit.at_risk > 0);
  const lose = (lost: Result["lost"]) => edit({ lost: { ...result.lost, ...lost } });
  const wiped = units.every(({ id, at_risk }) => result.lost[id] === at_risk);
  const wipe = () => lose(Object.fromEntries(units.map((u) => [u.id, wiped ? 0 : u.at_risk])));
  const withdraw = () => edit({ ...UNCHOSEN, withdrawn: toggled(result.withdrawn, force.id) });
  return (
    <fieldset class="card result-losses" aria-label={force.name}>
      <b>
        <Badged map={map} ids={[force.faction]} text={force.name} />
      </b>
      {units.map(({ id, name: plain, label: name = plain, wargear, at_risk }) => {
        const lost = result.lost[id] ?? 0;
        const set = (models: number) => lose({ [id]: models });
        return (
          <div key={id} class="line result-unit">
            <span>
              {name}
              {wargear && <small>{wargear}</small>}
            </span>
            <span class="line">
              {at_risk > 2 && (
                <Chip
                  selected={lost === at_risk}
                  onClick={() => set(lost === at_risk ? 0 : at_risk)}
                >
                  {tc("results", "All")}
                </Chip>
              )}
              <Stepper label={name} value={lost} max={at_risk} onChange={set}>
                {lost}
                <small>/{at_risk}</small>
              </Stepper>
            </span>
          </div>
        );
      })}
      <div class="chips">
        {units.length > 1 && (
          <Chip selected={wiped} onClick={wipe}>
            {t("All were lost")}
          </Chip>
        )}
        {force.can_leave !== false && (
          <Chip selected={result.withdrawn.includes(force.id)} onClick={withdraw}>
            {t("Left the table")}
          </Chip>
        )}
      </div>
    </fieldset>
  );
}

/** C18, C31: only what the rules leave open is asked. */
export function Choices({ forecast, map, result, edit }: ResultFormState & { forecast: Forecast }) {
  function pick(force: string | null, id: string) {
    if (!force) return edit({ retreats: {}, stays: result.stays === id ? null : id });
    const { [force]: picked, ...retreats } = result.retreats;
    edit({ retreats: picked === id ? retreats : { ...retreats, [force]: id } });
  }
  return (
    <>
      {forecast.choices.map(({ force, title, why, rule, options }) => (
        <Question key={force} title={title} hint={why} rule={rule}>
          {options.map(({ id, label }) => (
            <Chip
              key={id}
              selected={id === (force ? result.retreats[force] : result.stays)}
              onClick={() => pick(force, id)}
            >
              {force ? label : <Badged map={map} ids={[id]} text={label} />}
            </Chip>
          ))}
        </Question>
      ))}
    </>
  );
}
