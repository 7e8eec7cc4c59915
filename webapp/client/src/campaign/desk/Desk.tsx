import type { CampaignView, Desk as DeskView } from "../../api-types";
import { Button, Card, Empty, InlineError, Page, Row, Section } from "../../kit";
import { Agenda, Autopilot } from "../../war/agenda/Agenda";
import { RollbackRow } from "../../war/corrections/Rollback";
import { t } from "../../words";
import { useClock, useWrites } from "../campaign";
import { Deadline, Elsewhere, owedWords, Posts } from "../parts";
import { PlayOnTheMap, SetupRows } from "../setupLinks";
import { Applicants } from "./Applicants";
import { Composer } from "./Composer";
import { ExportRow } from "./Export";
import { InviteButton, SeatsButton } from "./links";
import { PlayerCard } from "./PlayerCard";
import { CloseNow, Postpone } from "./Postpone";
import { Vacancies } from "./replacements";

export interface DeskProps {
  campaign: CampaignView;
  desk: DeskView;
}

export default function Desk({ campaign, desk }: DeskProps) {
  const { id, me, latest_news } = campaign;
  const playing = campaign.stage === "playing";
  return (
    <Page wide title={campaign.name} subtitle={t("The master's desk")}>
      <div class="columns">
        <div class="stack">
          <Status campaign={campaign} desk={desk} />
          <Applicants campaign={campaign} desk={desk} />
          <Vacancies campaign={campaign} desk={desk} />
          {playing ? <Agenda campaign={campaign} /> : <Asked campaign={campaign} desk={desk} />}
          <PlayOnTheMap campaign={campaign} />
          {playing && <Turn campaign={campaign} />}
          <Roll campaign={campaign} desk={desk} />
        </div>
        <div class="stack">
          <Section title={t("News")}>
            <Card>
              {latest_news && <Posts campaign={campaign} posts={[latest_news]} />}
              <Composer
                campaign={campaign}
                path="news"
                label={t("News for everyone")}
                action={t("Post the news")}
              />
            </Card>
          </Section>
          {campaign.closed && !playing && <NextWeek campaign={campaign} />}
          {playing && <Autopilot campaign={campaign} />}
          <Elsewhere id={id}>
            <SetupRows campaign={campaign} />
            <Row icon="inbox" title={t("Players’ questions")} href={`/campaigns/${id}/questions`} />
            <Row
              icon="settings"
              title={t("Factions, group and deadline")}
              detail={t("Deputy, handing over, ending")}
              href={`/campaigns/${id}/terms`}
            />
            <Row
              icon="user"
              title={me ? t("My own move") : t("Play as well")}
              detail={me?.owes.length ? owedWords(me.owes) : undefined}
              href={`/campaigns/${id}/week`}
            />
            {playing && me && (
              <Row
                icon="map"
                title={t("The map with every secret")}
                href={`/campaigns/${id}/map/all`}
              />
            )}
            <RollbackRow campaign={campaign} />
            <ExportRow campaign={campaign} />
          </Elsewhere>
        </div>
      </div>
    </Page>
  );
}

function Status({ campaign, desk: { rows, group } }: DeskProps) {
  const missing = rows.filter((row) => row.owes.length > 0).map((row) => row.name);
  const done = rows.length - missing.length;
  const tally = t("Handed in: {done} of {all}", { done, all: rows.length });
  return (
    <Deadline
      campaign={campaign}
      headline={
        campaign.closed ? t("Time to resolve the turn") : rows.length ? tally : t("No players yet")
      }
      tone={campaign.closed || done < rows.length ? "warn" : undefined}
    >
      {missing.length > 0 && campaign.stage !== "playing" && (
        <p>{t("Missing: {names}", { names: missing.join(", ") })}</p>
      )}
      {campaign.closed && campaign.stage !== "playing" && (
        <small>{t("Answer the players, mark Saturday's battles, then open the next week.")}</small>
      )}
      {group?.reachable === false && (
        <InlineError error={t("The bot cannot write to the group.")} />
      )}
      <div class="buttons">
        <Postpone campaign={campaign} />
        <InviteButton campaign={campaign} />
      </div>
      <CloseNow campaign={campaign} />
    </Deadline>
  );
}

/** On a map these are in the agenda. */
function Asked({ campaign, desk: { questions } }: DeskProps) {
  if (!questions?.length) return null;
  return (
    <Section title={t("Needs you")}>
      <Card tone="warn">
        {questions.map(({ id, name, posts }) => (
          <Row
            key={id}
            icon="inbox"
            title={t("{name} asks", { name })}
            detail={<span class="agenda-detail">{posts.at(-1)?.text}</span>}
            href={`/campaigns/${campaign.id}/questions`}
          />
        ))}
      </Card>
    </Section>
  );
}

function Roll({ campaign, desk }: DeskProps) {
  if (desk.rows.length === 0) {
    return (
      <Empty
        icon="users"
        title={t("Gather the players")}
        text={t("Name the factions, then send the club the invite link.")}
      >
        <Button href={`/campaigns/${campaign.id}/terms`}>{t("Name the factions")}</Button>
        <SeatsButton campaign={campaign} />
      </Empty>
    );
  }
  return (
    <Section title={t("Players")}>
      {!(campaign.closed || campaign.waiting) && campaign.stage !== "playing" && (
        <small>{t("Hand-ins stay sealed until the deadline.")}</small>
      )}
      {desk.rows.map((row) => (
        <PlayerCard key={row.id} campaign={campaign} row={row} />
      ))}
      <SeatsButton campaign={campaign} />
    </Section>
  );
}

function Turn({ campaign: { id, closed } }: { campaign: CampaignView }) {
  return (
    <div class="buttons">
      <Button kind={closed ? undefined : "primary"} icon="map" href={`/campaigns/${id}/map`}>
        {t("Open the map")}
      </Button>
      <Button kind={closed ? "primary" : undefined} icon="dice" href={`/campaigns/${id}/draft`}>
        {t("Resolve the turn")}
      </Button>
      <Button icon="shield" href={`/campaigns/${id}/army`}>
        {t("Armies")}
      </Button>
    </div>
  );
}

function NextWeek({ campaign }: { campaign: CampaignView }) {
  const { write, busy, error } = useWrites(campaign);
  const { when } = useClock(campaign);
  return (
    <Card>
      <Button kind="primary" icon="campaign" busy={busy} onClick={() => write("post", "weeks")}>
        {t("Open week {week}", { week: campaign.week + 1 })}
      </Button>
      <small>
        {t("Everyone is told. Its deadline: {at}.", { at: when(campaign.coming_deadline) })}
      </small>
      <InlineError error={error} />
    </Card>
  );
}
