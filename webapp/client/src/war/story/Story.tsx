import { useEffect, useState } from "preact/hooks";
import type { CampaignView, MapView, StoryView } from "../../api-types";
import { Watch } from "../../campaign/campaign";
import { News, Weeks } from "../../campaign/History";
import { useResource } from "../../data";
import { Loading, Page, Section, Segmented } from "../../kit";
import { t, tc } from "../../words";
import { useWar, WatchMap } from "../war";
import { Standings } from "./Standings";
import { Turns } from "./Turns";
import "./story.css";

type Part = "turns" | "standings" | "news";

export default function Story({ id }: { id: string }) {
  const [part, setPart] = useState<Part>("turns");
  const title = t("The story so far");
  return (
    <Page wide title={title} back={`/campaigns/${id}`}>
      <Segmented<Part>
        label={title}
        value={part}
        options={[
          ["turns", tc("story", "Turns")],
          ["standings", tc("story", "Standings")],
          ["news", t("News")],
        ]}
        onChange={setPart}
      />
      {part === "news" ? (
        <Watch id={id}>{(campaign) => <News campaign={campaign} />}</Watch>
      ) : (
        <WatchMap id={id}>{(map) => <Told map={map} part={part} />}</WatchMap>
      )}
      {part === "turns" && <Watch id={id}>{(campaign) => <OnPaper campaign={campaign} />}</Watch>}
    </Page>
  );
}

function OnPaper({ campaign }: { campaign: CampaignView }) {
  const { first_week, first_turn } = campaign;
  if (first_turn === null || first_turn === first_week) return null;
  return (
    <Section title={t("Played on paper")}>
      <Weeks campaign={campaign} before={first_turn} />
    </Section>
  );
}

function Told({ map, part }: { map: MapView; part: Part }) {
  const { data, error, reload } = useResource<StoryView>(useWar(map).route("/story"));
  useEffect(() => void reload(), [map, reload]);
  if (!data) return <Loading error={error} />;
  if (part === "turns") return <Turns map={map} turns={data.turns} />;
  return <Standings factions={map.factions} story={data} />;
}
