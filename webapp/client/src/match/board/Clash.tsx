import { randomKey } from "../../data";
import { Button, InlineError, Section, Sheet } from "../../kit";
import { t } from "../../words";
import { allowed, type Entry, foresee, type Playing } from "./foresee";
import { inStep, type Journal, type Unsent } from "./journal";
import { Log } from "./Log";

type Again = Pick<Entry, "key" | "move" | "undoes">;

/** The moves as a queue that follows the match, unless one no longer fits it. */
function replayed(start: Playing, moves: Again[]): Unsent[] | undefined {
  let match = start;
  const queue: Unsent[] = [];
  for (const { key, move, undoes } of moves) {
    if (!allowed(match, move)) return undefined;
    const [next, entry] = foresee(match, key, move);
    if (entry.undoes !== undoes) return undefined;
    queue.push({ ...entry, after: match.last_key });
    match = next;
  }
  return queue;
}

/** Shown when the unsent moves cannot go into the log as they are. The player decides. */
export function Clash({ journal }: { journal: Journal }) {
  const { match, log, queue, error } = journal.value;
  const parted = !inStep(journal.value) && log.length === match.moves;
  const refused = error && !error.passing;
  if (!queue[0] || !(parted || refused)) return null;

  const { after } = queue[0];
  const theirs = parted ? log.slice(log.findIndex(({ key }) => key === after) + 1) : [];
  const undos = match.past
    .filter((step) => theirs.some(({ key }) => key === step.key))
    .map((step): Again => ({ key: randomKey(), move: { kind: "undo" }, undoes: step.key }))
    .reverse();
  const instead = undos.length > 0 && replayed(match, [...undos, ...queue]);
  const both = parted && replayed(match, queue);
  return (
    <Sheet title={parted ? t("The phones disagree") : t("The move was not accepted")}>
      <InlineError error={refused ? error : undefined} />
      {parted && (
        <Section title={t("Already in the log")}>
          <Log match={match} entries={theirs} />
        </Section>
      )}
      <Section title={t("Only on this phone")}>
        <Log match={match} entries={queue} />
      </Section>
      {parted && !instead && !both && (
        <p class="muted">{t("For your moves to stand, your opponent must first undo theirs.")}</p>
      )}
      {both && <Button onClick={() => journal.keep(both)}>{t("Keep both, mine last")}</Button>}
      {instead && (
        <Button onClick={() => journal.keep(instead)}>{t("Keep mine, undo the others")}</Button>
      )}
      {refused && <Button onClick={journal.flush}>{t("Try again")}</Button>}
      <Button kind="danger" onClick={() => journal.keep([])}>
        {t("Drop my moves")}
      </Button>
    </Sheet>
  );
}
