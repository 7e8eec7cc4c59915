import type { Line } from "../api-types";
import { Die, Icon, Why } from "../kit";
import { Photos } from "../photos/Photos";
import { t } from "../words";
import type { Hex } from "./types";
import "./report.css";

const ALARMING = ["battle", "ambushed", "exposed", "over_upkeep", "refused", "flag_lost"];

interface ReportProps {
  lines: Line[];
  /** Given this, a battle's photos follow the line about its end. */
  campaign?: string;
  /** Given this, a line about a hex can be pressed. */
  onShow?: (hex: Hex, line: Omit<Line, "at">) => void;
}

/** What happened in a turn, each line with its dice and the way to its rule. */
export function Report({ lines, campaign, onShow }: ReportProps) {
  if (!lines.length) return <p class="muted">{t("Nothing to report.")}</p>;
  return (
    <ol class="report">
      {lines.map(({ at, ...line }, index) => (
        <li key={index} data-alarming={ALARMING.includes(line.kind) || undefined}>
          {at && onShow ? (
            <button type="button" class="told" onClick={() => onShow(at, line)}>
              <Told {...line} />
              <Icon name="next" />
            </button>
          ) : (
            <div class="told">
              <Told {...line} />
            </div>
          )}
          <Why short rule={line.reason_rule ?? line.rule} />
          {campaign && <Photos campaign={campaign} ids={line.photos} />}
        </li>
      ))}
    </ol>
  );
}

function Told({ kind, text, dice, need }: Omit<Line, "at">) {
  const state = (face: number) => (need === null ? undefined : face >= need ? "hit" : "miss");
  return (
    <>
      {ALARMING.includes(kind) && <Icon name="warning" />}
      <span class="grow">
        {text}
        {dice.length > 0 && (
          <span class="report-dice">
            {dice.map((face, index) => (
              <Die key={index} face={face} state={state(face)} size={26} />
            ))}
            {need !== null && <small>{t("needs {need}+", { need })}</small>}
          </span>
        )}
      </span>
    </>
  );
}
