import type { CampaignView } from "../../api-types";
import { Card, Row } from "../../kit";
import { t } from "../../words";

/** Its master sets it up alone, so what is left to do comes first. */
export const isMovingIn = ({ stage, players }: CampaignView) =>
  stage === "setup" && players.some(({ seat }) => seat);

export function MoveInLinks({ campaign }: { campaign: CampaignView }) {
  const { id, stage } = campaign;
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
      {isMovingIn(campaign) && (
        <>
          <Row
            icon="map"
            title={t("Picture under the map")}
            detail={t("Line the grid up, then paint mountains and rivers")}
            href={`/campaigns/${id}/map/edit?picture`}
          />
          <Row icon="link" title={t("Links for the players")} href={`/campaigns/${id}/seats`} />
        </>
      )}
    </Card>
  );
}
