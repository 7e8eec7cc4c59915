import { useState } from "preact/hooks";
import { api, resource, useAction } from "../../data";
import { Button, InlineError } from "../../kit";
import { t } from "../../words";

/** It asks twice, because a seed once shown cannot be taken back. */
export function CloseTable({ path }: { path: string }) {
  const [asking, setAsking] = useState(false);
  const { run, busy, error } = useAction();
  const close = async () => resource(path).keep(await api.post(`${path}/close`));
  if (!asking) return <Button onClick={() => setAsking(true)}>{t("Close the table")}</Button>;
  return (
    <>
      <p>{t("Everyone gets the seed, and nobody can roll here again.")}</p>
      <InlineError error={error} />
      <div class="buttons">
        <Button onClick={() => setAsking(false)}>{t("Keep playing")}</Button>
        <Button kind="danger" busy={busy} onClick={() => run(close)}>
          {t("Close for good")}
        </Button>
      </div>
    </>
  );
}
