import { useState } from "preact/hooks";
import type { CampaignView, Schedule } from "../../api-types";
import { api, useAction } from "../../data";
import { Button, Card, Field, Page, Section } from "../../kit";
import { navigate, requestWriteAccess } from "../../shell";
import { deviceZone } from "../../time";
import { t } from "../../words";
import { campaignList, keep } from "../campaign";
import { FirstWeek } from "./FirstWeek";
import { ScheduleFields } from "./ScheduleFields";

const WEDNESDAY_NIGHT: Schedule = { weekday: 2, at: "23:59", time_zone: deviceZone() }; // C2

export default function NewCampaign() {
  const [name, setName] = useState("");
  const [schedule, setSchedule] = useState(WEDNESDAY_NIGHT);
  const [first_week, setFirstWeek] = useState(1);
  const { run, busy, error } = useAction();
  const found = async () => {
    await requestWriteAccess();
    const terms = { name, first_week, ...schedule };
    const campaign = await api.post<CampaignView>("/api/campaigns", terms);
    keep(campaign);
    campaignList().reload();
    navigate(`/campaigns/${campaign.id}`, { replace: true });
  };
  const footer = (
    <Button kind="primary" busy={busy} disabled={!name.trim()} onClick={() => run(found)}>
      {t("Start a campaign")}
    </Button>
  );
  return (
    <Page title={t("New campaign")} back="/campaigns" footer={footer}>
      <Field label={t("Campaign name")} value={name} error={error} onInput={setName} />
      <Section title={t("Weekly deadline")}>
        <ScheduleFields value={schedule} onChange={setSchedule} />
      </Section>
      <Card>
        <FirstWeek value={first_week} onChange={setFirstWeek} />
      </Card>
    </Page>
  );
}
