import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CampaignView, Faction, Post, Sheet } from "../api-types";
import { Badge, Card, Row, Section } from "../kit";
import { Photos } from "../photos/Photos";
import { offset, span } from "../time";
import { t, tn } from "../words";
import { useClock } from "./campaign";
import type { Paper } from "./types";
import "./campaign.css";

export const PAPERS: Record<Paper, string> = {
  move: t("This week's move"),
  results: t("Saturday's results"),
};

export const NOTE = t("A note to the master");

export const isOnMap = ({ stage }: CampaignView) => stage === "playing" || stage === "ended";

export function owedWords(owes: Paper[]): string {
  if (owes.length > 1) return t("Move and results due");
  return owes[0] === "move" ? t("Move due") : t("Results due");
}

export const tallyWords = ({ me }: CampaignView) =>
  me?.orderable
    ? tn("{ordered} of {n} force ordered", "{ordered} of {n} forces ordered", me.orderable, {
        ordered: me.ordered,
      })
    : undefined;

export const factionOf = (campaign: CampaignView, id: string | null | undefined) =>
  campaign.factions.find((faction) => faction.id === id);

export function Banner({ faction }: { faction?: Faction }) {
  return (
    <span class="banner">
      <i style={{ background: faction?.colour }} />
      {faction?.name ?? t("No faction")}
    </span>
  );
}

function useSecondsUntil(at: string): number {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 20_000);
    return () => clearInterval(timer);
  }, []);
  return (Date.parse(at) - Date.now()) / 1000;
}

interface DeadlineProps {
  campaign: CampaignView;
  headline: string;
  tone?: "good" | "warn";
  children?: ComponentChildren;
}

export function Deadline({ campaign, headline, tone, children }: DeadlineProps) {
  const { when, zone } = useClock(campaign);
  const { deadline, closed, overdue, waiting, paused_until } = campaign;
  const left = useSecondsUntil(deadline);
  return (
    <Card tone={waiting ? undefined : tone}>
      <div class="deadline">
        <div class="week-plate">
          <span class="label">{t("Week")}</span>
          <span class="figure">{campaign.week}</span>
        </div>
        {waiting ? (
          <div class="grow">
            <h2>{t("The map is being set up")}</h2>
            <small>{t("There is no deadline until play begins.")}</small>
          </div>
        ) : (
          <div class="grow">
            <h2>{overdue ? t("The deadline has passed") : headline}</h2>
            <p>{when(deadline)}</p>
            <small>
              {!closed && left > 0 && `${t("Time left: {span}", { span: span(left) })} · `}
              {offset(zone, deadline)}
            </small>
          </div>
        )}
      </div>
      {overdue && (
        <p class="muted">{t("The week closes once Telegram delivers the moves sent in time.")}</p>
      )}
      {paused_until && (
        <Badge icon="pause">{t("Paused until {at}", { at: when(paused_until) })}</Badge>
      )}
      {children}
    </Card>
  );
}

interface WrittenProps {
  label: string;
  text: string;
  children?: ComponentChildren;
}

export function Written({ label, text, children }: WrittenProps) {
  return (
    <div class="written">
      <small>{label}</small>
      <p class="prose">{text}</p>
      {children}
    </div>
  );
}

interface IllustratedProps {
  campaign: CampaignView;
  label: string;
  of: Pick<Post, "text" | "photos">;
}

/** A text with its photos. */
export function Illustrated({ campaign, label, of }: IllustratedProps) {
  return (
    <Written label={label} text={of.text}>
      <Photos campaign={campaign.id} ids={of.photos} />
    </Written>
  );
}

export function Posts({ campaign, posts }: { campaign: CampaignView; posts: Post[] }) {
  const { when } = useClock(campaign);
  return posts.map((post, i) => (
    <Illustrated key={i} campaign={campaign} label={when(post.at)} of={post} />
  ));
}

export function LatestNews({ campaign }: { campaign: CampaignView }) {
  if (!campaign.latest_news) return null;
  return (
    <Section title={t("News")}>
      <Card>
        <Posts campaign={campaign} posts={[campaign.latest_news]} />
      </Card>
    </Section>
  );
}

interface HandInsProps {
  campaign: CampaignView;
  sheet: Sheet;
  onMap: boolean;
}

/** On a map the text is only a note, and its absence says nothing of the orders. */
export function HandIns({ campaign, sheet, onMap }: HandInsProps) {
  const { move, results } = sheet;
  const orders = move ? move.text.trim() || t("All forces hold.") : t("Not handed in: all hold.");
  return (
    <>
      {results && (results.text || results.photos?.length > 0) && (
        <Illustrated campaign={campaign} label={PAPERS.results} of={results} />
      )}
      {onMap ? (
        move?.text.trim() && <Written label={NOTE} text={move.text} />
      ) : (
        <Written label={PAPERS.move} text={orders} />
      )}
    </>
  );
}

/** The ways on from a campaign's first screen. */
export function Elsewhere({ id, children }: { id: string; children?: ComponentChildren }) {
  return (
    <Card>
      {children}
      <Row icon="file" title={t("News and past weeks")} href={`/campaigns/${id}/history`} />
      <Row icon="shield" title={t("The rules")} href={`/campaigns/${id}/rulebook`} />
      <Row icon="edit" title={t("The master’s journal")} href={`/campaigns/${id}/journal`} />
      <Row icon="campaign" title={t("All campaigns")} href="/campaigns" />
    </Card>
  );
}
