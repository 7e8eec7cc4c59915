import { useState } from "preact/hooks";
import { Button, Card, Die, Icon } from "../kit";
import { t } from "../words";
import type { Roll, Throw } from "./model";
import "./dice.css";

const FEW = 10;

function Tally({ thrown }: { thrown: Throw }) {
  return (
    <ul class="tally" aria-label={t("Tally")}>
      {thrown.tally.map(([face, count]) => (
        <li key={face}>
          <Die face={face} sides={thrown.sides} size={24} />
          <b>×{count}</b>
        </li>
      ))}
    </ul>
  );
}

function Faces({ thrown, counted, size }: { thrown: Throw; counted: boolean; size: number }) {
  const { faces, sides } = thrown;
  const missed = new Set(thrown.missed);
  const firsts = new Map(thrown.rerolled);
  const [hit, miss] = counted ? (["hit", "miss"] as const) : ([undefined, "dropped"] as const);
  return (
    <div class="faces">
      {faces.map((face, place) => {
        const first = firsts.get(place);
        return (
          <span key={place}>
            {first && <Die face={first} sides={sides} size={size * 0.6} state="dropped" />}
            <Die face={face} sides={sides} size={size} state={missed.has(place) ? miss : hit} />
          </span>
        );
      })}
    </div>
  );
}

function Arrow({ bearing }: { bearing: number }) {
  return (
    <span class="bearing" style={{ transform: `rotate(${bearing}deg)` }}>
      <Icon path="M12 21V3M6 9l6-6 6 6" />
    </span>
  );
}

/** An older roll folds its big pools away, so that a long log stays light. */
export function RollCard({ roll, latest, by }: { roll: Roll; latest: boolean; by?: string }) {
  const [unfolded, setUnfolded] = useState(false);
  const shown = (thrown: Throw) => latest || unfolded || thrown.faces.length <= FEW;
  const throws = roll.throws.filter((thrown) => thrown.faces.length > 0);
  const size = throws.some((thrown) => thrown.faces.length > FEW) ? 27 : 40;
  return (
    <Card class={latest ? "roll latest" : "roll"}>
      <header class="line">
        <div class="grow">
          {by && <small>{by}</small>}
          <code>{roll.expression}</code> {roll.label}
        </div>
        {roll.bearing !== null && <Arrow bearing={roll.bearing} />}
        <output class="figure">{roll.verdict}</output>
      </header>
      {throws.map((thrown, index) => (
        <div class="throw" key={index}>
          <small>
            {thrown.reading} → <b>{thrown.value}</b>
          </small>
          {thrown.tally.length > 0 && <Tally thrown={thrown} />}
          {shown(thrown) && <Faces thrown={thrown} counted={roll.kind === "pool"} size={size} />}
        </div>
      ))}
      {!throws.every(shown) && (
        <Button kind="quiet" icon="down" onClick={() => setUnfolded(true)}>
          {t("Show every die")}
        </Button>
      )}
    </Card>
  );
}
