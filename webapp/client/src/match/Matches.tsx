import { useState } from "preact/hooks";
import { api, storage, useAction, useResource } from "../data";
import {
  Badge,
  Button,
  Card,
  Empty,
  Field,
  InlineError,
  Loading,
  Page,
  Row,
  Section,
  Sheet,
} from "../kit";
import { useShelf } from "../lists/kept";
import { KIND, type SavedArmlist, titleOf, useMechRules } from "../lists/mechs/armlist";
import { language, t } from "../words";
import { asEdited, FAVOURED } from "./ListPicker";
import { PlayerRecord } from "./PlayerRecord";
import { enter, sideName, versus } from "./seats";
import { scale } from "./Terms";
import type { Match, Matches as Mine, Summary } from "./types";

function standing(match: Summary): [text: string, tone?: "good" | "warn" | "bad"] {
  const { game, owns, sides } = match;
  const me = owns.length === 1 ? owns[0] : undefined;
  if (!game) return [sides.length === 1 ? t("No opponent yet") : t("Picking lists")];
  if (!game.outcome) return game.side === me ? [t("Your turn"), "warn"] : [t("Under way")];
  const { winner } = game.outcome;
  if (winner === null) return [t("Drawn")];
  if (me === undefined) return [t("Won by {name}", { name: sideName(match, winner) })];
  return winner === me ? [t("Won"), "good"] : [t("Lost"), "bad"];
}

function MatchRow({ match }: { match: Summary }) {
  const [text, tone] = standing(match);
  const day = new Date(match.used).toLocaleDateString(language, { day: "numeric", month: "short" });
  const detail = (
    <>
      {`${day} · ${scale(match.terms)}`}
      <br />
      <Badge tone={tone}>{text}</Badge>
    </>
  );
  return <Row href={`/matches/${match.id}`} title={versus(match)} detail={detail} />;
}

function Shelf({ title, matches }: { title: string; matches: Summary[] }) {
  if (matches.length === 0) return null;
  return (
    <Section title={title}>
      <Card>
        {matches.map((match) => (
          <MatchRow key={match.id} match={match} />
        ))}
      </Card>
    </Section>
  );
}

/** With a `list`, a new match takes its size and budget from that list. */
export default function Matches({ list: id }: { list?: string }) {
  const { data, error } = useResource<Mine>("/api/matches");
  const list = useShelf<SavedArmlist>(KIND).lists?.find((each) => each.id === id);
  const armlist = list && asEdited(list);
  const rules = useMechRules().data;
  const [guest, setGuest] = useState<string>();
  const starting = useAction();
  const start = () =>
    starting.run(async () => {
      const terms = armlist && { size: armlist.mechs.length, budget: armlist.budget };
      if (list) storage.set(FAVOURED, list.id);
      enter(await api.post<Match>("/api/matches", { ...terms, guest }));
    });
  const submit = (event: Event) => {
    event.preventDefault();
    start();
  };

  const footer = (
    <div class="stack">
      {guest === undefined && <InlineError error={starting.error} />}
      <div class="buttons">
        <Button onClick={() => setGuest("")}>{t("On one phone")}</Button>
        <Button kind="primary" icon="swords" busy={starting.busy} onClick={start}>
          {t("New challenge")}
        </Button>
      </div>
    </div>
  );
  return (
    <Page
      title={t("My matches")}
      subtitle={armlist && t("Playing with: {name}", { name: titleOf(armlist) })}
      back="/lists"
      footer={footer}
    >
      {!data ? (
        <Loading error={error} />
      ) : data.matches.length === 0 ? (
        <Empty
          icon="swords"
          title={t("No matches yet")}
          text={t("You move the miniatures. The app keeps HP, turns and dice for both sides.")}
        />
      ) : (
        <>
          <Shelf title={t("Unfinished")} matches={data.matches.filter((m) => !m.game?.outcome)} />
          <PlayerRecord record={data.record} />
          <Shelf title={t("Played")} matches={data.matches.filter((m) => m.game?.outcome)} />
        </>
      )}
      {guest !== undefined && (
        <Sheet title={t("On one phone")} onClose={() => setGuest(undefined)}>
          <form class="stack" onSubmit={submit}>
            <Field
              label={t("Opponent's name")}
              hint={t("This phone runs both sides. The match does not count in your record.")}
              placeholder={t("Guest")}
              maxLength={rules?.longest_name}
              value={guest}
              error={starting.error}
              onInput={setGuest}
            />
            <Button submit kind="primary" busy={starting.busy}>
              {t("Set up the match")}
            </Button>
          </form>
        </Sheet>
      )}
    </Page>
  );
}
