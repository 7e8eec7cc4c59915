import { useState } from "preact/hooks";
import type { CampaignView, PastNews, PastWeeks } from "../api-types";
import { useResource } from "../data";
import { Card, Empty, Loading, Page, Segmented } from "../kit";
import { t } from "../words";
import { route, useClock, Watch } from "./campaign";
import { HandIns, Illustrated } from "./parts";

type Props = { campaign: CampaignView };

export default function History({ id }: { id: string }) {
  const [shown, setShown] = useState<"news" | "weeks">("news");
  const Part = shown === "news" ? News : Weeks;
  return (
    <Page title={t("News and past weeks")} back={`/campaigns/${id}`}>
      <Segmented<typeof shown>
        label={t("News and past weeks")}
        value={shown}
        options={[
          ["news", t("News")],
          ["weeks", t("Past weeks")],
        ]}
        onChange={setShown}
      />
      <Watch id={id}>{(campaign) => <Part campaign={campaign} />}</Watch>
    </Page>
  );
}

export function News({ campaign }: Props) {
  const { data, error } = useResource<PastNews>(`${route(campaign.id)}/news`);
  const { when } = useClock(campaign);
  if (!data) return <Loading error={error} />;
  if (!data.news.length)
    return <Empty icon="file" title={t("The master has posted no news yet")} />;
  return data.news.map((post, i) => (
    <Card key={i}>
      <Illustrated
        campaign={campaign}
        label={`${t("Week {week}", { week: post.week })} · ${when(post.at)}`}
        of={post}
      />
    </Card>
  ));
}

export function Weeks({ campaign, before = Infinity }: Props & { before?: number }) {
  const { data, error } = useResource<PastWeeks>(`${route(campaign.id)}/weeks`);
  if (!data) return <Loading error={error} />;
  if (!data.weeks.length)
    return <Empty icon="calendar" title={t("The first week is not over yet")} />;
  return data.weeks
    .filter(({ number }) => number < before)
    .map(({ number, sheets }, i) => (
      <Card key={number}>
        <details class="past-week" open={i === 0}>
          <summary>
            <b>{t("Week {week}", { week: number })}</b>
          </summary>
          {sheets.length === 0 && <p class="stack muted">{t("Not handed in: all hold.")}</p>}
          {sheets.map((sheet, i) => (
            <div key={i} class="stack">
              {campaign.desk && <h3>{sheet.name}</h3>}
              <HandIns
                campaign={campaign}
                sheet={sheet}
                onMap={number >= (campaign.first_turn ?? Infinity)}
              />
              {sheet.answers.map((answer, i) => (
                <Illustrated key={i} campaign={campaign} label={t("From the master")} of={answer} />
              ))}
            </div>
          ))}
        </details>
      </Card>
    ));
}
