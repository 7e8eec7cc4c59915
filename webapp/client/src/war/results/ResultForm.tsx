import { useState } from "preact/hooks";
import { Button, Card, InlineError, Section, Sheet, TextArea } from "../../kit";
import { PhotoPicker, useUploading } from "../../photos/PhotoPicker";
import { t } from "../../words";
import { score } from "../scoreboard/board";
import { type AtBattle, LONGEST_NOTES, useDraft, useForecast, useSending } from "./form";
import { Choices, Losses, Verdict } from "./questions";
import { Lines, Summary } from "./Summary";
import "./results.css";

/** To "choose" is to answer only what an agreed result has left open. */
export type Purpose = "report" | "choose" | "rule";

interface Props extends AtBattle {
  purpose: Purpose;
  onClose: () => void;
}

export function ResultForm({ purpose, onClose, ...at }: Props) {
  const { result, board, decided, begun, edit: change, overtaken, discard } = useDraft(at);
  const ruling = purpose === "rule";
  const { forecast, error: nonsense } = useForecast(at, decided ? result : null, ruling);
  const { answer, withdraw, busy, error } = useSending(at);
  const edit: typeof change = (...edits) => {
    withdraw();
    change(...edits);
  };
  const filling = { ...at, result, edit };
  // An amendment left unsent must not go out unseen with a choice.
  const [whole] = useState(purpose !== "choose" || begun);
  const uploading = useUploading();
  const drop = () => {
    withdraw();
    discard();
    onClose();
  };
  const send = () =>
    ruling
      ? answer("post", "/ruling", result, onClose)
      : answer("put", "", { ...result, stamp: at.sheet.reported?.stamp ?? "" }, onClose);
  return (
    <Sheet title={t("Saturday's results")} onClose={onClose}>
      {whole && (
        <>
          <Verdict {...filling} decided={decided} score={board && score(board)} />
          <Section title={t("Models lost")}>
            {at.sheet.forces.map((force) => (
              <Losses key={force.id} {...filling} force={force} />
            ))}
          </Section>
        </>
      )}
      {forecast && <Choices {...filling} forecast={forecast} />}
      {whole && (
        <TextArea
          label={t("Notes on the battle")}
          maxLength={LONGEST_NOTES}
          value={result.notes}
          onInput={(notes) => edit({ notes })}
        />
      )}
      {whole && (
        <PhotoPicker
          campaign={at.map.id}
          ids={result.photos}
          onChange={(photos) => edit({ photos })}
        />
      )}
      {forecast && !nonsense && (
        <Section title={t("What will happen")}>
          <Lines lines={forecast.lines} />
        </Section>
      )}
      {overtaken && (
        <Card tone="warn">
          <b>{t("Another report has come in meanwhile. Yours would replace it.")}</b>
          <Summary campaign={at.map.id} reported={overtaken} />
          <Button onClick={drop}>{t("Drop mine")}</Button>
        </Card>
      )}
      <footer class="result-send stack">
        <InlineError error={nonsense?.passing ? error : (nonsense ?? error)} />
        {nonsense?.passing && <small>{t("No signal: the result will wait on this phone.")}</small>}
        {!decided && <small>{t("First say who won.")}</small>}
        <Button
          kind="primary"
          icon={ruling ? "shield" : "send"}
          busy={busy}
          disabled={!decided || uploading || (ruling && !forecast?.complete)}
          onClick={send}
        >
          {ruling ? t("Count this result now") : t("Send the result")}
        </Button>
      </footer>
    </Sheet>
  );
}
