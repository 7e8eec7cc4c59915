import type { VersionView } from "../../api-types";
import { Photos } from "../../photos/Photos";
import { t } from "../../words";

export function Lines({ lines }: { lines: string[] }) {
  return (
    <ul class="result-lines">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

export function Summary({ campaign, reported }: { campaign: string; reported: VersionView }) {
  const { by, lines, result } = reported;
  return (
    <>
      <small>{by ? t("Reported by {name}", { name: by }) : t("Played in the app")}</small>
      <Lines lines={lines} />
      {result.notes && <p class="prose muted">{result.notes}</p>}
      <Photos campaign={campaign} ids={result.photos} />
    </>
  );
}
