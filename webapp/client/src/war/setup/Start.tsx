import type { CampaignView, MapView } from "../../api-types";
import { useClock } from "../../campaign/campaign";
import { Badge, Button, Card, InlineError, Section } from "../../kit";
import { navigate } from "../../shell";
import { t } from "../../words";
import { useWar } from "../war";

export function Start({ campaign, map }: { campaign: CampaignView; map: MapView }) {
  const { write, busy, error } = useWar(map);
  const { when } = useClock(campaign);
  const { obstacles, loose_ends } = map.readiness;
  const blocked = obstacles.length > 0;
  const started = () => navigate(`/campaigns/${map.id}`, { replace: true });
  const list = (lines: string[], tone: "bad" | "warn") =>
    lines.map((line, index) => (
      <Badge key={index} tone={tone} icon="warning">
        {line}
      </Badge>
    ));
  return (
    <Section
      title={t("The start of play")}
      aside={t("Week {week}", { week: campaign.week + (campaign.closed ? 1 : 0) })}
    >
      <Card class="start-of-play">
        {list(obstacles, "bad")}
        {list(loose_ends, "warn")}
        {!blocked && loose_ends.length > 0 && (
          <small>{t("You can start as it is: latecomers raise their forces later.")}</small>
        )}
        <Button
          kind="primary"
          icon="campaign"
          busy={busy}
          disabled={blocked}
          onClick={() => write("post", "/start", {}, started)}
        >
          {t("Begin the campaign")}
        </Button>
        <small>
          {t("Everyone gets their briefing. First orders are due: {at}.", {
            at: when(campaign.coming_deadline),
          })}{" "}
          {t("There is no going back to setting up.")}
        </small>
        <InlineError error={error} />
      </Card>
    </Section>
  );
}
