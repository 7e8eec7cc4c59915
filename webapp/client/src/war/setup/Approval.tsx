import { useState } from "preact/hooks";
import type { MapView } from "../../api-types";
import { Badge, Button, Field, InlineError, TextArea, Why } from "../../kit";
import { t } from "../../words";
import { useWar } from "../war";

interface Props {
  map: MapView;
  path: string;
  stamp?: string;
  /** Each unit that is marked as one, in words. */
  spies: string[];
  pending: boolean;
}

/** The master approves starting forces, and with them their spies (C20), or returns them. */
export function Approval({ map, path, stamp, spies, pending }: Props) {
  const { write, busy, error } = useWar(map);
  const [remark, setRemark] = useState<string>();
  const [at, setAt] = useState("");
  const done = () => setRemark(undefined);
  const approval = { stamp, at: at.trim() ? at.trim().padStart(4, "0") : undefined };
  const sendBack = () =>
    remark === undefined ? setRemark("") : write("post", `${path}/return`, { remark }, done);
  return (
    <>
      {pending && spies.length > 0 && (
        <p class="line">
          <span class="grow">
            <Badge tone="warn" icon="warning">
              {t("You also approve these spies: {names}", { names: spies.join(", ") })}
            </Badge>
          </span>
          <Why rule="C20" />
        </p>
      )}
      {remark !== undefined && (
        <TextArea label={t("What to change")} maxLength={1000} value={remark} onInput={setRemark} />
      )}
      {pending && remark === undefined && (
        <Field
          label={t("Field them in another hex")}
          placeholder="0308"
          inputMode="numeric"
          maxLength={4}
          value={at}
          onInput={setAt}
        />
      )}
      <div class="buttons">
        <Button icon="undo" disabled={busy} onClick={sendBack}>
          {remark === undefined ? t("Return them") : t("Send the remark")}
        </Button>
        {pending && (
          <Button
            kind="primary"
            icon="check"
            busy={busy}
            onClick={() => write("post", `${path}/approval`, approval, done)}
          >
            {t("Approve")}
          </Button>
        )}
      </div>
      <InlineError error={error} />
    </>
  );
}
