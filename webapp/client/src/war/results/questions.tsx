import type { ComponentChildren } from "preact";
import type { ForceLine, Forecast, MapView, Result, ScoreboardUnit } from "../../api-types";
import { Chip, Chips, Section, Stepper, Why } from "../../kit";
import { toggled } from "../../toggled";
import { t, tc } from "../../words";
import { Emblem } from "../map/Emblem";
import { around } from "../map/geometry";
import { factionName, GARRISON } from "../orders/forces";
import { nameOf } from "../scoreboard/board";
import type { Hex } from "../types";
import type { ResultFormState } from "./form";

/** Who falls back depends on who won and who is left, so those picks are made anew. */
const UNCHOSEN: Partial<Result> = { retreats: {}, stays: null };
/** Clockwise from north, as `around` gives the hexes. */
const ARROWS = "↑↗↘↓↙↖";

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

function Badged({ map, id, text }: { map: MapView; id: string; text: string }) {
  return (
    <span class="line">
      <Emblem faction={map.factions.find((one) => one.id === id)} factions={map.factions} />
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
export function Verdict({ map, battle, sheet, result, decided, score, edit }: VerdictProps) {
  const { winners, holder, razed } = result;
  const win = (winners: string[], said: boolean) => edit({ ...UNCHOSEN, winners }, said);
  const pick = (id: string) => {
    const shared = battle.factions.length > 2 && ![id, ...winners].includes(GARRISON); // C39
    const picked = shared ? toggled(winners, id) : [id];
    win(picked, picked.length > 0);
  };
  const hold = (holder: string | null, razed = false) =>
    edit({ ...UNCHOSEN, holder, razed, winners: [] }, holder !== null);
  return (
    <>
      {sheet.building && (
        <Question title={t("Who holds the building?")}>
          {battle.factions.map((id) => (
            <Chip key={id} selected={holder === id} onClick={() => hold(holder === id ? null : id)}>
              <Badged map={map} id={id} text={factionName(map, id, battle.at)} />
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
          {battle.factions.map((id) => (
            <Chip key={id} selected={winners.includes(id)} onClick={() => pick(id)}>
              <Badged map={map} id={id} text={factionName(map, id, battle.at)} />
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

interface LossesProps extends ResultFormState {
  force: ForceLine;
  /** The scoreboard's, which tell namesakes apart. */
  described: ScoreboardUnit[];
}

export function Losses({ map, result, edit, force, described }: LossesProps) {
  const units = force.units.filter((unit) => unit.at_risk > 0);
  const lose = (lost: Result["lost"]) => edit({ lost: { ...result.lost, ...lost } });
  const wiped = units.every(({ id, at_risk }) => result.lost[id] === at_risk);
  const wipe = () => lose(Object.fromEntries(units.map((u) => [u.id, wiped ? 0 : u.at_risk])));
  const withdraw = () => edit({ ...UNCHOSEN, withdrawn: toggled(result.withdrawn, force.id) });
  return (
    <fieldset class="card result-losses" aria-label={force.name}>
      <b>
        <Badged map={map} id={force.faction} text={force.name} />
      </b>
      {units.map(({ id, name: plain, at_risk }) => {
        const unit = described.find((each) => each.id === id);
        const name = unit ? nameOf(unit) : plain;
        const lost = result.lost[id] ?? 0;
        const set = (models: number) => lose({ [id]: models });
        return (
          <div key={id} class="line result-unit">
            <span>
              {name}
              {unit?.number && <small>{unit.wargear}</small>}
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
export function Choices({ forecast, ...filling }: ResultFormState & { forecast: Forecast }) {
  const { map, battle, sheet, result, edit } = filling;
  const stay = (id: string) => edit({ retreats: {}, stays: result.stays === id ? null : id });
  const rivals = forecast.rivals.length > 0 || !result.stays ? forecast.rivals : [result.stays];
  const way = (from: Hex, hex: Hex) =>
    hex === from ? t("Stays and fights on") : `${ARROWS[around(from).indexOf(hex)]}\uFE0E ${hex}`;
  return (
    <>
      {rivals.length > 0 && (
        <Question title={t("Who stays in the hex?")}>
          {rivals.map((id) => (
            <Chip key={id} selected={result.stays === id} onClick={() => stay(id)}>
              <Badged map={map} id={id} text={factionName(map, id, battle.at)} />
            </Chip>
          ))}
        </Question>
      )}
      {forecast.retreats.map(({ force, options, why, rule, yours }) => {
        const { name = "", at = battle.at } = sheet.forces.find(({ id }) => id === force) ?? {};
        const { [force]: picked, ...retreats } = result.retreats;
        const pick = (hex: Hex) =>
          edit({ retreats: picked === hex ? retreats : { ...retreats, [force]: hex } });
        return (
          yours &&
          options.length > 1 && (
            <Question
              key={force}
              hint={why}
              rule={rule}
              title={t("Where does “{name}” fall back?", { name })}
            >
              {options.map((hex) => (
                <Chip key={hex} selected={picked === hex} onClick={() => pick(hex)}>
                  {way(at, hex)}
                </Chip>
              ))}
            </Question>
          )
        );
      })}
    </>
  );
}
