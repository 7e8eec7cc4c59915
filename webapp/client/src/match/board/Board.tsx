import { useState } from "preact/hooks";
import { useSignal, useStored } from "../../data";
import { useStream } from "../../data/stream";
import { Button, IconButton, Page } from "../../kit";
import { haptic } from "../../shell";
import { t, tn } from "../../words";
import { above, sideName } from "../seats";
import type { Attack, Match, Rolled, Update } from "../types";
import { Clash } from "./Clash";
import { DrawOffer, Result } from "./Ending";
import { Field } from "./Field";
import { allowed, mechAt, onTurn, type Playing, yetToFire } from "./foresee";
import { awaitsDice, inStep, journalOf, shown } from "./journal";
import { Log } from "./Log";
import { Menu } from "./Menu";
import { DiceChoice, Trigger } from "./Trigger";
import "./board.css";

/** What is picked so far. It holds only until the next move, on either phone. */
type Picked = Partial<Attack> & { after?: string };

function heading(match: Playing): string {
  if (match.game.outcome) return t("Game over");
  if (match.runs.length === 1 && onTurn(match)) return t("Your turn to fire");
  return t("{name} to move", { name: sideName(match, match.game.side) });
}

export default function Board(props: { match: Match }) {
  const journal = journalOf(props.match as Playing);
  const state = useSignal(journal);
  const { log, queue } = state;
  const stream = useStream<Update>(`${journal.path}/events`, {
    after: String(log.filter((move, i) => move.number === i + 1).length),
    onEvent: ({ data }) => journal.take(data),
  });
  const [dice, setDice] = useStored<Rolled>("match:dice", "server");
  const [menu, setMenu] = useState(false);
  const [lastPicked, setPicked] = useState<Picked>({});

  const match = shown(state);
  const player = match.owns.length > 0;
  const waiting = queue.some(awaitsDice);
  const acting = onTurn(match) && inStep(state) && !waiting;
  const { after, ...kept } = lastPicked;
  const picked: Picked = acting && after === match.last_key ? kept : {};
  // The next mech in line is ready picked, which saves a tap on most attacks.
  const {
    attacker = acting ? yetToFire(match)[0] : undefined,
    target,
    rear = false,
    near = [],
  } = picked;
  const attack: Attack | false = attacker !== undefined &&
    target !== undefined && {
      kind: "attack",
      attacker,
      target,
      rear,
      near,
      dice,
      faces: [],
      hits: [],
    };

  const change = (part: Picked) => setPicked({ ...picked, ...part, after: match.last_key });
  const pick = (mech: number) => {
    haptic();
    const own = mechAt(match, mech).side === match.game.side;
    const part = own ? { attacker: mech } : { target: mech === target ? undefined : mech };
    change({ ...part, rear: false, near: [] });
  };

  const status = [
    t("Turn {turn}", { turn: match.game.turn }),
    !player && t("you are watching"),
    queue.length > 0 && state.error
      ? tn("{n} move not sent", "{n} moves not sent", queue.length)
      : stream !== "live" && t("no live updates"),
  ];
  const footer = onTurn(match) && (
    <div class="stack trigger">
      {attack ? (
        <Trigger match={match} attack={attack} onChange={change} onFire={journal.play} />
      ) : (
        <>
          {waiting ? (
            <div class="buttons overdue">
              <Button onClick={journal.rollHere}>{t("No answer: roll on this phone")}</Button>
            </div>
          ) : (
            <DiceChoice value={dice} onChange={setDice} />
          )}
          <p class="prompt">
            {waiting ? t("Waiting for the dice") : t("Tap who fires, then the target")}
          </p>
        </>
      )}
    </div>
  );
  const actions = (
    <>
      {player && (
        <IconButton
          icon="undo"
          label={t("Undo the last move")}
          disabled={waiting || !allowed(match, { kind: "undo" })}
          onClick={() => journal.play({ kind: "undo" })}
        />
      )}
      <IconButton icon="more" label={t("This match")} onClick={() => setMenu(true)} />
    </>
  );

  return (
    <Page
      title={heading(match)}
      subtitle={status.filter(Boolean).join(" · ")}
      back={above(match)}
      actions={actions}
      footer={footer}
    >
      <Result match={match} journal={journal} />
      <DrawOffer match={match} journal={journal} />
      <Field match={match} attacker={attacker} target={target} rear={rear} onPick={pick} />
      {onTurn(match) && (
        <Button disabled={!acting} onClick={() => journal.play({ kind: "end_turn" })}>
          {t("End the turn")}
        </Button>
      )}
      <Log match={match} entries={log} unsent={queue} />
      {menu && <Menu match={match} journal={journal} onClose={() => setMenu(false)} />}
      <Clash journal={journal} />
    </Page>
  );
}
