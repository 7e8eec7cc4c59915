import { Chip, Icon } from "../kit";
import { t } from "../words";
import { type Step, stepName } from "./hand";
import type { Reroll, Way } from "./model";

const STEPS: Step[] = ["wound", "save"];

export const rerollName = (kind: Reroll) => (kind === "r1" ? t("Ones") : t("Failures"));

interface OnwardProps {
  way: Way;
  /** The dice were rolled with no threshold, so their card does not count them. */
  bare: boolean;
  theirs?: boolean;
  cast: (expression: string) => void;
  carry: (step: Step, count: number) => void;
}

/** What can be done with the dice that lie on the table. */
export function Onward({ way, bare, theirs, cast, carry }: OnwardProps) {
  const rerolls = theirs ? [] : way.rerolls;
  const steps = way.carried ? STEPS : [];
  if (!bare && rerolls.length + steps.length === 0) return null;
  return (
    <fieldset class="onward" aria-label={t("Go on from the last roll")}>
      {bare && (
        <output>
          {t("Last roll on {face}+: {count}", { face: way.threshold, count: way.counted })}
        </output>
      )}
      {rerolls.map(({ kind, dice, expression }) => (
        <Chip key={kind} onClick={() => cast(expression)}>
          <span class="unseen">{t("Reroll")}</span>
          <small>{rerollName(kind)}</small>
          <b>
            <Icon name="undo" /> {dice}
          </b>
        </Chip>
      ))}
      {steps.map((step) => (
        <Chip key={step} onClick={() => carry(step, way.carried)}>
          <small>{stepName(step)}</small>
          <b>
            {way.carried} <Icon name="next" />
          </b>
        </Chip>
      ))}
    </fieldset>
  );
}
