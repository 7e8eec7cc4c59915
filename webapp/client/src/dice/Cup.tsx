import { useAction, useStored } from "../data";
import { Button, Chip, Field, IconButton, InlineError, Segmented, Stepper } from "../kit";
import { haptic } from "../shell";
import { t } from "../words";
import "./dice.css";

const MAX_DICE = 500;
const HANDFULS = [1, 2, 5, 10, 20];
const THRESHOLDS = [2, 3, 4, 5, 6];

interface Hand {
  count: number;
  /** 0 adds the dice up. */
  threshold: number;
  typing: boolean;
  typed: string;
}

const FIRST: Hand = { count: 2, threshold: 0, typing: false, typed: "" };

const picked = ({ count, threshold }: Hand) => `${count}d6${threshold ? ` ${threshold}+` : ""}`;

function Picker({ hand, change }: { hand: Hand; change: (part: Partial<Hand>) => void }) {
  const label = t("Number of dice");
  const thresholds = THRESHOLDS.map((face): [number, string] => [face, `${face}+`]);
  return (
    <>
      <fieldset class="handfuls" aria-label={t("Handful")}>
        {HANDFULS.map((count) => (
          <Chip key={count} selected={count === hand.count} onClick={() => change({ count })}>
            {count}d6
          </Chip>
        ))}
      </fieldset>
      <Segmented
        label={t("Threshold")}
        value={hand.threshold}
        options={[[0, t("Sum")], ...thresholds]}
        onChange={(threshold) => change({ threshold })}
      />
      <div class="line">
        <Stepper
          label={label}
          value={hand.count}
          min={1}
          max={MAX_DICE}
          onChange={(count) => change({ count })}
        />
        <IconButton icon="edit" label={t("Type a roll")} onClick={() => change({ typing: true })} />
        <Button kind="primary" submit>
          {t("Roll")}
        </Button>
      </div>
    </>
  );
}

/** Picks or types a roll. It remembers the last one, so the same again is one tap. */
export function Cup({ roll }: { roll: (expression: string) => Promise<void> }) {
  const [hand, setHand] = useStored("dice:hand", FIRST);
  const { run, busy, error } = useAction();
  const change = (part: Partial<Hand>) => setHand({ ...hand, ...part });
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await roll(hand.typing ? hand.typed : picked(hand));
      haptic();
      scrollTo(0, 0);
    });
  };
  return (
    <form class="cup" onSubmit={submit} aria-busy={busy}>
      <InlineError error={error} />
      {hand.typing ? (
        <>
          <Field
            bare
            label={t("What to roll")}
            placeholder="20d6 3+ 4+ save 5+"
            hint="2d6+3 · 2d6kh1 · 6d6 3+ r1 · ld 8 · scatter · d66"
            value={hand.typed}
            onInput={(typed) => change({ typed })}
          />
          <div class="line">
            <Button icon="dice" onClick={() => change({ typing: false })}>
              {t("Pick dice")}
            </Button>
            <Button kind="primary" submit>
              {t("Roll")}
            </Button>
          </div>
        </>
      ) : (
        <Picker hand={hand} change={change} />
      )}
    </form>
  );
}
