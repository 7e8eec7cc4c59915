import { useState } from "preact/hooks";
import { Row, Sheet } from "../../kit";
import { Lazy } from "../../shell/Lazy";
import { t } from "../../words";
import type { Campaign } from "../types";

const sheet = { load: () => import("./ExportSheet") };

export function ExportRow({ campaign }: { campaign: Campaign }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Row icon="share" title={t("Export the campaign")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("Export the campaign")} onClose={() => setOpen(false)}>
          <Lazy screen={sheet} params={{ campaign }} />
        </Sheet>
      )}
    </>
  );
}
