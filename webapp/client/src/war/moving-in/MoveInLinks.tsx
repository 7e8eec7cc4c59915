import type { CampaignView } from "../../api-types";
import { Card, Row } from "../../kit";
import { t } from "../../words";

export function MoveInLinks({ campaign: { id, stage } }: { campaign: CampaignView }) {
  if (stage === "ended") return null;
  return (
    <Card>
      <Row
        icon="file"
        title={t("Move in from a spreadsheet")}
        detail={t("Players, forces, losses, places and flags at once")}
        href={`/campaigns/${id}/move-in`}
      />
      {stage && (
        <Row
          icon="shield"
          title={t("Field a list")}
          detail={t("For any player, in any hex")}
          href={`/campaigns/${id}/field`}
        />
      )}
    </Card>
  );
}
