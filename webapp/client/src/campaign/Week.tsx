import type { CampaignView, MyWeek } from "../api-types";
import { Button, Card, Page, Section } from "../kit";
import { Ready } from "../war/agenda/Ready";
import { ArmyLink } from "../war/army/ArmyLink";
import { BattleRows } from "../war/battle/BattleRows";
import { t } from "../words";
import { HandInForm } from "./HandInForm";
import { LastAnswers } from "./LastAnswers";
import { Leave, PickFaction, Players } from "./membership";
import {
  Banner,
  Deadline,
  Elsewhere,
  factionOf,
  isOnMap,
  LatestNews,
  owedWords,
  Posts,
  tallyWords,
} from "./parts";
import { SetupRows, StartingForcesLink } from "./setupLinks";

interface WeekProps {
  campaign: CampaignView;
  me: MyWeek;
  back?: string;
}

export function Week({ campaign, me, back }: WeekProps) {
  const { closed } = campaign;
  const faction = factionOf(campaign, me.faction);
  const owing = me.owes.length > 0;
  const tally = tallyWords(campaign);
  const ordering = !closed && me.owes.includes("move") && tally;
  const toMap = isOnMap(campaign) && (
    <Button kind="primary" icon="map" href={`/campaigns/${campaign.id}/map`}>
      {ordering ? t("Give orders on the map") : t("Open the map")}
    </Button>
  );
  return (
    <Page
      title={campaign.name}
      subtitle={faction && <Banner faction={faction} />}
      back={back}
      footer={toMap}
    >
      {closed ? (
        <Deadline campaign={campaign} headline={t("The deadline has passed")}>
          <p class="muted">{t("The master is resolving the turn.")}</p>
          {me.has_battle && <b>{t("You have a battle on Saturday.")}</b>}
        </Deadline>
      ) : (
        <Deadline
          campaign={campaign}
          headline={owing ? owedWords(me.owes) : t("All handed in")}
          tone={owing || campaign.overdue ? "warn" : "good"}
        >
          {campaign.me?.locked ? (
            <b>{t("Your orders are locked for this week.")}</b>
          ) : (
            tally && <b>{tally}</b>
          )}
        </Deadline>
      )}
      {!faction && campaign.factions.length > 0 && <PickFaction campaign={campaign} />}
      <Ready id={campaign.id} week={campaign.week} ready={me.ready} />
      <StartingForcesLink campaign={campaign} />
      {isOnMap(campaign) && <BattleRows campaign={campaign} />}
      {faction && isOnMap(campaign) && <ArmyLink campaign={campaign} />}
      {me.sheet.answers.length > 0 && (
        <Section title={t("From the master")}>
          <Card>
            <Posts campaign={campaign} posts={me.sheet.answers} />
          </Card>
        </Section>
      )}
      <HandInForm campaign={campaign} me={me} paper="move" />
      <HandInForm campaign={campaign} me={me} paper="results" />
      {!campaign.desk && (
        <Button icon="inbox" href={`/campaigns/${campaign.id}/questions`}>
          {t("Ask the master")}
        </Button>
      )}
      {!closed && !campaign.desk && campaign.week > campaign.first_week && (
        <LastAnswers key={campaign.week} campaign={campaign} />
      )}
      <LatestNews campaign={campaign} />
      <Elsewhere id={campaign.id}>
        <Players campaign={campaign} />
        <SetupRows campaign={campaign} />
      </Elsewhere>
      <Leave campaign={campaign} />
    </Page>
  );
}
