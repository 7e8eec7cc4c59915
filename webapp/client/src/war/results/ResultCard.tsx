import { useState } from "preact/hooks";
import type { BattleLine, MapView, Reported, Result } from "../../api-types";
import { Button, Card, InlineError, Loading, Section, TextArea } from "../../kit";
import { t } from "../../words";
import { factionName } from "../orders/forces";
import {
  type AtBattle,
  isUnsent,
  LONGEST_NOTES,
  startFrom,
  useResultSheet,
  useSending,
  useUnsentAnswers,
} from "./form";
import { type Purpose, ResultForm } from "./ResultForm";
import { Summary } from "./Summary";

/** «Итоги субботы» of one battle: where they stand, and what this viewer can do about them. */
export function ResultCard({ map, battle }: { map: MapView; battle: BattleLine }) {
  const { sheet, error } = useResultSheet(map, battle);
  const [purpose, open] = useState<Purpose>();
  const unsent = useUnsentAnswers({ map, battle }).length > 0;
  if (!sheet) return <Loading error={error} />;
  const at = { map, battle, sheet };
  const { reported, awaited } = sheet;
  const names = awaited.map((id) => factionName(map, id, battle.at)).join(", ");
  return (
    <Section title={t("Saturday's results")}>
      <Card tone={reported?.dispute ? "bad" : battle.owed ? "warn" : undefined}>
        <div role="status">
          <b>{unsent && !reported ? t("Your report is on this phone.") : sheet.status}</b>
          {reported && names && (
            <small>{t("Waiting for an answer from: {names}", { names })}</small>
          )}
        </div>
        {reported && <Summary campaign={map.id} reported={reported} />}
        {reported?.differences?.length ? <Differences lines={reported.differences} /> : null}
        {reported?.dispute && <Dispute {...reported.dispute} />}
        {reported?.dispute && <OtherVersions {...at} open={open} />}
        {map.stage === "playing" && <Answers {...at} open={open} />}
      </Card>
      {purpose && <ResultForm {...at} purpose={purpose} onClose={() => open(undefined)} />}
    </Section>
  );
}

type Opening = AtBattle & { open: (purpose: Purpose) => void };

function OtherVersions({ open, ...at }: Opening) {
  const accept = (result: Result) => {
    startFrom(at, result);
    open("rule");
  };
  return (
    <>
      {at.sheet.versions?.slice(0, -1).map(({ result, ...version }) => (
        <div key={version.stamp} class="result-differences">
          <b>{t("The other version")}</b>
          <Summary
            campaign={at.map.id}
            reported={{ ...version, result: { ...result, photos: [] } }}
          />
          {at.sheet.judges && (
            <Button onClick={() => accept(result)}>{t("Rule by this version")}</Button>
          )}
        </div>
      ))}
    </>
  );
}

function Differences({ lines }: { lines: string[] }) {
  return (
    <div class="result-differences">
      <b>{t("This differs from the ticks at the table")}</b>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}

function Dispute({ name, reason }: NonNullable<Reported["dispute"]>) {
  return (
    <div class="result-dispute">
      <b>{t("Disputed by {name}", { name })}</b>
      {reason && <p class="prose">{reason}</p>}
      <small>
        {t("The hex is frozen until you agree or the judge rules. The rest of the map plays on.")}
      </small>
    </div>
  );
}

function Answers({ open, ...at }: Opening) {
  const { reported, fights, confirms, judges, state } = at.sheet;
  const { answer, waiting, busy, error } = useSending(at);
  const [reason, setReason] = useState("");
  const stamp = reported?.stamp;
  const dispute = () => answer("post", "/dispute", { stamp, reason });
  const confirm = () => answer("post", "/confirmation", { stamp });
  return (
    <>
      {waiting ? (
        <small role="status">
          {t("Not sent yet. It will go by itself when the signal is back.")}
        </small>
      ) : (
        isUnsent(at) && (
          <small>{t("What you filled in is on this phone and has not been sent.")}</small>
        )
      )}
      {confirms && reported?.dispute && !reported.dispute.reason && (
        <>
          <TextArea
            label={t("What is wrong?")}
            maxLength={LONGEST_NOTES}
            value={reason}
            onInput={setReason}
          />
          <Button icon="send" disabled={busy || !reason.trim()} onClick={dispute}>
            {t("Tell the judge")}
          </Button>
        </>
      )}
      {confirms && (
        <div class="buttons">
          <Button kind="primary" icon="check" busy={busy} onClick={confirm}>
            {t("That is right")}
          </Button>
          {!reported?.dispute && (
            <Button kind="danger" disabled={busy} onClick={dispute}>
              {t("Dispute it")}
            </Button>
          )}
        </div>
      )}
      <InlineError error={error} />
      {state === "choosing" && at.battle.owed && (
        <Button kind="primary" icon="map" onClick={() => open("choose")}>
          {t("Make your choice")}
        </Button>
      )}
      {fights && (
        <Button
          kind={reported || waiting ? "plain" : "primary"}
          icon="edit"
          onClick={() => open("report")}
        >
          {reported || waiting ? t("Amend the result") : t("Report the result")}
        </Button>
      )}
      {judges && (
        <Button icon="shield" onClick={() => open("rule")}>
          {t("Rule as the judge")}
        </Button>
      )}
    </>
  );
}
