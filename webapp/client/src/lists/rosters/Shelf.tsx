import { useAction, useResource } from "../../data";
import { Button, InlineError, Loading, Section } from "../../kit";
import { t } from "../../words";
import { create, freeName } from "../kept";
import { RosterRow } from "./RosterRow";
import { KIND, type RosterLine } from "./roster";

export function RosterShelf() {
  const { data, error } = useResource<{ lists: RosterLine[] }>(`/api/${KIND}`);
  const adding = useAction();
  const name = freeName((number) => t("Roster {number}", { number }), data?.lists ?? []);
  const add = () => adding.run(() => create(KIND, { name }));
  return (
    <Section title={t("Campaign rosters")}>
      {!data && <Loading error={error} />}
      {data?.lists.length === 0 && (
        <p class="muted">{t("Bring your army from a file or a message, or enter it by hand.")}</p>
      )}
      {data?.lists.map((line) => (
        <RosterRow key={line.id} line={line} />
      ))}
      <div class="buttons">
        <Button icon="file" href="/lists/import">
          {t("Import")}
        </Button>
        <Button icon="plus" busy={adding.busy} onClick={add}>
          {t("New roster")}
        </Button>
      </div>
      <InlineError error={adding.error} />
    </Section>
  );
}
