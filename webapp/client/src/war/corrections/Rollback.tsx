import { useState } from "preact/hooks";
import type { CampaignView } from "../../api-types";
import { Row, Sheet } from "../../kit";
import { Lazy } from "../../shell/Lazy";
import { t } from "../../words";

const confirmation = { load: () => import("./ConfirmRollback") };

export const mayRollBack = ({ desk, stage, week, first_turn }: CampaignView) =>
  Boolean(desk) && stage === "playing" && week > (first_turn ?? week);

export function RollbackRow({ campaign }: { campaign: CampaignView }) {
  const [asking, ask] = useState(false);
  if (!mayRollBack(campaign)) return null;
  return (
    <>
      <Row icon="undo" title={t("Roll back the last turn")} onClick={() => ask(true)} />
      {asking && (
        <Sheet title={t("Roll back the last turn")} onClose={() => ask(false)}>
          <Lazy screen={confirmation} params={{ id: campaign.id }} />
        </Sheet>
      )}
    </>
  );
}
