import { useEffect, useState } from "preact/hooks";
import { api, resource, useAction } from "../data";
import { useStream } from "../data/stream";
import { Badge, Button, Card, IconButton, InlineError, Page, Section } from "../kit";
import { Summary as ListSummary } from "../lists/mechs/Summary";
import { navigate } from "../shell";
import { t } from "../words";
import { InviteSheet } from "./InviteSheet";
import { ListPicker, useListChoice } from "./ListPicker";
import { Sides } from "./Sides";
import { above, keepMatch, matchPath, sideName } from "./seats";
import { TermsCard, TermsSheet } from "./Terms";
import type { Match, Side, Update } from "./types";
import "./lobby.css";

/** A match before its lists are revealed (M1, M3, M5). */
export function Lobby({ match, onRefused }: { match: Match; onRefused: () => void }) {
  const { terms, sides, owns } = match;
  const path = matchPath(match.id);
  const stream = useStream<Update>(`${path}/events`, {
    onEvent: ({ data }) => keepMatch(data.match),
  });
  useEffect(() => {
    if (stream === "refused") onRefused();
  }, [stream]);
  const [sheet, setSheet] = useState<"invite" | "terms">();
  // The QR code has done its job once the opponent is in.
  useEffect(() => setSheet((open) => (open === "invite" ? undefined : open)), [sides.length]);
  const { run, busy, error } = useAction();

  const playing = owns.length > 0;
  const picking = owns.find((side) => !sides[side]?.locked);
  const locked = owns.find((side) => sides[side]?.locked);
  const choice = useListChoice(match, picking);
  const close = () => setSheet(undefined);
  const invite = () => setSheet("invite");
  const put = (part: string, body: object) =>
    run(async () => keepMatch(await api.put<Match>(`${path}/${part}`, body)));
  const lock = (side: number, armlist: Side["armlist"]) => put("list", { armlist, side, terms });
  const leave = async () => {
    await api.delete(`${path}/seat`);
    navigate("/matches", { replace: true });
    resource(path).keep(undefined);
  };

  const { chosen, rules } = choice;
  const footer = playing && (
    <div class="stack">
      <InlineError error={error} />
      {picking === undefined ? (
        <p class="muted lobby-wait">{t("Both lists open when your opponent locks theirs.")}</p>
      ) : (
        <Button
          kind="primary"
          icon="shield"
          busy={busy}
          disabled={!chosen}
          onClick={() => chosen && lock(picking, chosen.armlist)}
        >
          {sides[1 - picking]?.locked ? t("Lock the list and begin") : t("Lock the list")}
        </Button>
      )}
    </div>
  );
  const mine =
    picking === undefined ? sides.find((side) => side.armlist)?.armlist : chosen?.armlist;
  return (
    <Page
      title={t("Before the battle")}
      subtitle={playing ? undefined : t("You are watching")}
      back={above(match)}
      actions={
        <>
          {stream !== "live" && <Badge tone="warn">{t("Reconnecting")}</Badge>}
          {playing && <IconButton icon="share" label={t("Link to the match")} onClick={invite} />}
        </>
      }
      footer={footer}
    >
      <Sides match={match} onInvite={playing ? invite : undefined} />
      <TermsCard match={match} onEdit={playing ? () => setSheet("terms") : undefined}>
        {owns.some((side) => !sides[side]?.agreed) && (
          <>
            <Badge tone="warn" icon="warning">
              {t("Your opponent offers new terms")}
            </Badge>
            <Button icon="check" busy={busy} onClick={() => put("terms", terms)}>
              {t("Agree to the terms")}
            </Button>
          </>
        )}
      </TermsCard>
      {picking !== undefined && (
        <Section
          title={
            match.one_phone
              ? t("{name} picks a list", { name: sideName(match, picking) })
              : t("Your list, unseen by your opponent")
          }
        >
          <ListPicker choice={choice} terms={terms} />
        </Section>
      )}
      {mine && rules && (
        <Card>
          <ListSummary armlist={{ ...mine, budget: terms.budget }} rules={rules} />
        </Card>
      )}
      {locked !== undefined && (
        <Button icon="undo" busy={busy} onClick={() => lock(locked, null)}>
          {t("Take the locked list back")}
        </Button>
      )}
      {!playing && <InlineError error={error} />}
      <Button kind="danger" onClick={() => run(leave)}>
        {owns.includes(0) ? t("Call the match off") : t("Leave the match")}
      </Button>
      {sheet === "invite" && <InviteSheet match={match} onClose={close} />}
      {sheet === "terms" && <TermsSheet match={match} onClose={close} />}
    </Page>
  );
}
