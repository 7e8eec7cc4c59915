import { useState } from "preact/hooks";
import type { CampaignView, SpreadsheetPreview } from "../../api-types";
import { route, Watch } from "../../campaign/campaign";
import { api } from "../../data";
import { Card, Empty, Field, Page, Select } from "../../kit";
import type { Answers } from "../../lists/importing/reading";
import { Source } from "../../lists/importing/Source";
import { t } from "../../words";
import { Preview } from "./Preview";
import "./moving-in.css";

export default function FieldList({ id }: { id: string }) {
  return <Watch id={id}>{(campaign) => <Steps campaign={campaign} />}</Watch>;
}

function Steps({ campaign }: { campaign: CampaignView }) {
  const enlisted = campaign.players.filter(({ faction }) => faction);
  const [picked, setPlayer] = useState<string>();
  const [at, setAt] = useState("");
  const [text, setText] = useState("");
  const [shown, setShown] = useState<SpreadsheetPreview>();
  const [answers, setAnswers] = useState<Answers>(new Map());
  const player = picked ?? `${enlisted[0]?.id}`;
  const page = {
    title: t("Field a list"),
    subtitle: campaign.name,
    back: `/campaigns/${campaign.id}/setup`,
  };

  async function read(source: File | string) {
    const query = new URLSearchParams({ player, at });
    setShown(
      await api.upload<SpreadsheetPreview>(
        `${route(campaign.id)}/spreadsheets/list?${query}`,
        source,
      ),
    );
    scrollTo(0, 0);
  }

  if (shown) {
    return (
      <Preview
        {...{ campaign, shown, answers }}
        onShown={setShown}
        onAnswers={setAnswers}
        onBack={() => setShown(undefined)}
      />
    );
  }
  if (enlisted.length === 0) {
    return (
      <Page {...page}>
        <Empty icon="shield" title={t("Nobody has a faction yet.")} />
      </Page>
    );
  }
  const whose = (
    <Card>
      <Select
        label={t("Whose list is it?")}
        value={player}
        options={enlisted.map(({ id, name }) => [`${id}`, name])}
        onChange={setPlayer}
      />
      <Field
        label={t("A hex, or a place’s name")}
        placeholder="0308"
        maxLength={100}
        value={at}
        onInput={setAt}
      />
      <small>{t("To field what a player has handed in, open it under “Starting forces”.")}</small>
    </Card>
  );
  return (
    <Source
      {...page}
      before={whose}
      fileHint={t("BattleScribe, New Recruit, Excel, CSV or text, up to 5 MB.")}
      pasteLabel={t("Or paste the list")}
      text={text}
      onText={setText}
      onRead={read}
    />
  );
}
