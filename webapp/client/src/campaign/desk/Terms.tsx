import { useState } from "preact/hooks";
import { LeadPicker, QuietPicker } from "../../account/habits";
import type { CampaignView, Schedule } from "../../api-types";
import { SetPicker } from "../../catalogues/SetPicker";
import { api } from "../../data";
import { useChoices } from "../../data/choices";
import {
  Button,
  Card,
  Empty,
  Field,
  InlineError,
  Page,
  SaveMark,
  Section,
  Switch,
  toast,
} from "../../kit";
import { t } from "../../words";
import { keep, route, useWrites, Watch } from "../campaign";
import type { DeskProps } from "./Desk";
import { Factions } from "./Factions";
import { FirstWeek } from "./FirstWeek";
import { GroupLink } from "./links";
import { ScheduleFields } from "./ScheduleFields";
import { Succession } from "./Succession";

export default function Terms({ id }: { id: string }) {
  return (
    <Watch id={id}>
      {(campaign) =>
        campaign.desk ? (
          <Form campaign={campaign} desk={campaign.desk} />
        ) : (
          <Empty icon="shield" title={t("This page is the master's")} />
        )
      }
    </Watch>
  );
}

function Form({ campaign, desk }: DeskProps) {
  const { id, name, remind_before, quiet_hours, catalogue_set, first_week } = campaign;
  const { choices, choose, status, error } = useChoices(
    {
      name,
      remind_before,
      quiet_hours,
      catalogue_set,
      first_week,
      approve_joins: desk.approve_joins,
      public_battles: campaign.public_battles,
    },
    (change) => api.put<CampaignView>(`${route(id)}/terms`, { name, ...change }).then(keep),
  );
  const [typed, setTyped] = useState(name);
  const rename = (name: string) => {
    setTyped(name);
    if (name.trim()) choose({ name });
  };
  return (
    <Page
      wide
      title={t("Settings")}
      subtitle={name}
      back={`/campaigns/${id}`}
      actions={<SaveMark status={status} />}
    >
      <div class="columns">
        <div class="stack">
          <Factions campaign={campaign} />
          <GroupLink campaign={campaign} />
          <WeeklyDeadline campaign={campaign} />
        </div>
        <div class="stack">
          <Section title={t("Campaign")}>
            <Card>
              <Field label={t("Campaign name")} value={typed} maxLength={100} onInput={rename} />
              {campaign.first_turn === null && campaign.week === first_week && (
                <FirstWeek
                  value={choices.first_week}
                  onChange={(first_week) => choose({ first_week })}
                />
              )}
              <Switch
                label={t("Approve new players")}
                hint={t("Otherwise anyone with the link is in at once.")}
                value={choices.approve_joins}
                onChange={(approve_joins) => choose({ approve_joins })}
              />
              <Switch
                label={t("Announce battles")}
                hint={t(
                  "The group’s digest says who fights whom, where, and who won. Spies, assassinations and hidden missions stay secret.",
                )}
                value={choices.public_battles}
                onChange={(public_battles) => choose({ public_battles })}
              />
              <LeadPicker
                value={choices.remind_before}
                onChange={(remind_before) => choose({ remind_before })}
              />
              <QuietPicker
                label={t("Quiet hours")}
                value={choices.quiet_hours}
                onChange={(quiet_hours) => choose({ quiet_hours })}
              />
              <InlineError error={error} />
            </Card>
          </Section>
          <SetPicker
            campaign={id}
            value={choices.catalogue_set}
            onChange={(catalogue_set) => choose({ catalogue_set })}
          />
          <Succession campaign={campaign} />
        </div>
      </div>
    </Page>
  );
}

/** Every change here is announced to the club, so it waits for its button. */
function WeeklyDeadline({ campaign }: { campaign: CampaignView }) {
  const [changed, setChanged] = useState<Schedule>();
  const { write, busy, error } = useWrites(campaign);
  const done = () => {
    setChanged(undefined);
    toast(t("Announced to the players"));
  };
  return (
    <Section title={t("Weekly deadline")}>
      <ScheduleFields value={changed ?? campaign.schedule} onChange={setChanged} />
      <InlineError error={error} />
      {changed && (
        <Button
          kind="primary"
          busy={busy}
          onClick={() => write("put", "terms", { name: campaign.name, ...changed }, done)}
        >
          {t("Change and announce")}
        </Button>
      )}
    </Section>
  );
}
