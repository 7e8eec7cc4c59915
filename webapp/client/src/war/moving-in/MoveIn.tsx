import { useState } from "preact/hooks";
import type { CampaignView, SpreadsheetPreview } from "../../api-types";
import { route, Watch } from "../../campaign/campaign";
import { api } from "../../data";
import { Button, Card, copyText, Section } from "../../kit";
import type { Answers } from "../../lists/importing/reading";
import { Source } from "../../lists/importing/Source";
import { t } from "../../words";
import { Preview } from "./Preview";
import "./moving-in.css";

export default function MoveIn({ id }: { id: string }) {
  return <Watch id={id}>{(campaign) => <Steps campaign={campaign} />}</Watch>;
}

function Steps({ campaign }: { campaign: CampaignView }) {
  const [shown, setShown] = useState<SpreadsheetPreview>();
  // The unconfirmed sheet that the next one corrects or completes.
  const [beside, setBeside] = useState<SpreadsheetPreview>();
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [text, setText] = useState("");

  async function read(source: File | string) {
    const path = `${route(campaign.id)}/spreadsheets${beside ? `?beside=${beside.id}` : ""}`;
    setShown(await api.upload<SpreadsheetPreview>(path, source));
    scrollTo(0, 0);
  }
  function leave(sheet?: SpreadsheetPreview) {
    setBeside(sheet);
    setShown(undefined);
    if (sheet) setText("");
  }

  if (shown) {
    return (
      <Preview
        {...{ campaign, shown, answers }}
        onShown={setShown}
        onAnswers={setAnswers}
        onBack={() => leave()}
      >
        <Button icon="file" onClick={() => leave(shown)}>
          {shown.places.length
            ? t("Send a corrected sheet")
            : t("Add places, or correct the sheet")}
        </Button>
      </Preview>
    );
  }
  return (
    <Source
      title={t("Move in from a spreadsheet")}
      subtitle={campaign.name}
      back={beside ? () => setShown(beside) : `/campaigns/${campaign.id}/setup`}
      fileHint={t("Excel or CSV, up to 5 MB. Forces and places may be on different sheets.")}
      pasteLabel={t("Or paste its cells, and the list of places")}
      text={text}
      onText={setText}
      onRead={read}
      after={<Sample />}
    />
  );
}

function Sample() {
  const sample = t(
    "Player; Faction; Force; Hex; Unit; Points; Losses\nAnn; North; Main force; 0308; Captain; 135;\n; ; ; ; Riflemen x10; 170; 3\nBen; South; Patrol; 0705; Bikers; 120; 1/5\n\n0202 Ashford, district, 1000, North\n0806 Mill, factory, 1000, South\nMountains: 0403, 0404\nRiver: 0501-0504",
  );
  return (
    <Section title={t("A sample")}>
      <Card>
        <pre class="sheet-sample">{sample}</pre>
        <small>
          {t(
            "Columns can stand in any order, and a blank cell repeats the one above. “Type”, “Models”, “Role” and “Spy” are read too.",
          )}
        </small>
        <Button icon="copy" onClick={() => copyText(sample)}>
          {t("Copy the sample")}
        </Button>
      </Card>
    </Section>
  );
}
