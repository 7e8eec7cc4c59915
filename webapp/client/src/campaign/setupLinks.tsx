import type { CampaignView } from "../api-types";
import { Button, Card, Row } from "../kit";
import { t } from "../words";

type Props = { campaign: CampaignView };

/** On the master's desk, until play on the map has begun. */
export function PlayOnTheMap({ campaign: { id, stage, waiting, week, first_week } }: Props) {
  if (stage && stage !== "setup") return null;
  return (
    <Card>
      <h2>{t("Play on the map")}</h2>
      <p class="muted">
        {t("Players give secret orders by tapping, and turns resolve themselves.")}
      </p>
      {week > first_week && !waiting && (
        <small>{t("The weeks go on while you set it up. Players and past weeks stay.")}</small>
      )}
      <Button kind={stage ? "primary" : "plain"} icon="map" href={`/campaigns/${id}/setup`}>
        {stage ? t("Go on setting up") : t("Set up the map")}
      </Button>
      {!stage && (
        <Button icon="file" href={`/campaigns/${id}/move-in`}>
          {t("Move in from a spreadsheet")}
        </Button>
      )}
    </Card>
  );
}

export function StartingForcesLink({ campaign: { id, stage, me } }: Props) {
  const latecomer = stage === "playing" && !me?.forces;
  if (!(me?.faction && (stage === "setup" || latecomer))) return null;
  return (
    <Card tone="warn">
      <p>
        {latecomer
          ? t("You have no forces on the map.")
          : t("The campaign is being set up. Read your briefing and raise your forces.")}
      </p>
      <Button kind="primary" icon="shield" href={`/campaigns/${id}/setup`}>
        {t("Starting forces")}
      </Button>
    </Card>
  );
}

/** Once play has begun: for latecomers, and for looking things up. */
export function SetupRows({ campaign: { id, stage } }: Props) {
  if (!stage || stage === "setup") return null;
  return (
    <>
      <Row icon="map" title={t("The story so far")} href={`/campaigns/${id}/story`} />
      <Row
        icon="shield"
        title={t("Briefing and starting forces")}
        href={`/campaigns/${id}/setup`}
      />
      <Row icon="file" title={t("Campaign rules")} href={`/campaigns/${id}/rules`} />
    </>
  );
}
