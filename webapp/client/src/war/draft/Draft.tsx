import { useEffect, useState } from "preact/hooks";
import type { DraftView, MapView, Texts } from "../../api-types";
import { api, resource, useAutosave, useResource } from "../../data";
import { Card, ConflictSheet, InlineError, Loading, Page, SaveMark, Segmented } from "../../kit";
import { t } from "../../words";
import { CorrectionSheet } from "../corrections/CorrectionSheet";
import { lastArrows } from "../map/arrows";
import { useBackdrop } from "../map/backdrop";
import { HexMap } from "../map/HexMap";
import type { Hex } from "../types";
import { Unsealed } from "../Unsealed";
import { useWar, WatchMap } from "../war";
import { Next } from "./Next";
import { Edits, Orders, Outcomes } from "./Outcomes";
import { Refits } from "./Refits";
import { Spies } from "./Spies";
import { Questions, Rewrites } from "./Texts";
import type { Change, OwnTexts } from "./types";
import "./draft.css";

type Leaf = "outcomes" | "orders" | "texts";

const titleOf = (map: MapView) => t("Turn {turn}: the draft", { turn: map.week });
const textsOf = ({ version: _, ...own }: Texts): OwnTexts => own;
const inWords = ({ news, reports, answers }: OwnTexts) =>
  [news, ...Object.values(reports), ...Object.values(answers)].filter(Boolean).join("\n\n");

export default function Draft({ id }: { id: string }) {
  const gate = (map: MapView) => (
    <Unsealed map={map} title={titleOf(map)} footer={map.viewer.master && <Next map={map} />}>
      {(all) => <Preview key={all.week} map={all} />}
    </Unsealed>
  );
  return <WatchMap id={id}>{gate}</WatchMap>;
}

function Preview({ map }: { map: MapView }) {
  const { route } = useWar(map);
  const { data: draft, error, reload } = useResource<DraftView>(route("/draft"));
  const texts = useAutosave(route(`/draft/texts?week=${map.week}`), textsOf);
  const backdrop = useBackdrop(map);
  const [leaf, setLeaf] = useState<Leaf>("outcomes");
  const [shown, show] = useState<Hex>();
  const [hex, correct] = useState<Hex>();
  const version = texts.saved?.version;
  useEffect(() => void reload(), [map, version, reload]);
  if (draft?.turn !== map.week || !texts.draft) return <Loading error={error ?? texts.error} />;

  const change = async (change: Change) => {
    await api.post(route("/draft/edits"), { week: map.week, change });
    await reload();
  };
  const seen = async () => {
    if (!(await texts.flush())) return undefined;
    const saved = resource<Texts>(route(`/draft/texts?week=${map.week}`)).value.data;
    return { fingerprint: draft.fingerprint, version: saved?.version };
  };
  const drafting = { map, draft, texts, change };
  return (
    <Page
      wide
      title={titleOf(map)}
      subtitle={t("Only you see it until you publish.")}
      back={`/campaigns/${map.id}`}
      actions={<SaveMark status={texts.status} />}
      footer={<Next map={map} seen={seen} />}
    >
      <div class="draft">
        <div class="draft-side">
          <div class="draft-map">
            <HexMap
              fit
              known={draft.known}
              factions={map.factions}
              backdrop={backdrop}
              arrows={lastArrows(draft.known)}
              selected={hex ?? shown}
              focus={shown}
              onTap={correct}
            />
          </div>
          <small>{t("Tap a hex to correct it, or a roll to change it.")}</small>
        </div>
        <div class="stack">
          <InlineError error={texts.error} />
          <Spies {...drafting} reload={reload} />
          <Refits {...drafting} reload={reload} />
          <Questions {...drafting} />
          <Edits {...drafting} />
          {draft.idle.length > 0 && (
            <Card tone="warn">
              {t("Forces without an order stay put: {names}", { names: draft.idle.join(", ") })}
            </Card>
          )}
          <Segmented<Leaf>
            label={t("Beside the map")}
            value={leaf}
            onChange={setLeaf}
            options={[
              ["outcomes", t("Outcomes")],
              ["orders", t("Orders")],
              ["texts", t("Texts")],
            ]}
          />
          {leaf === "outcomes" && <Outcomes {...drafting} onShow={show} />}
          {leaf === "orders" && <Orders {...drafting} />}
          {leaf === "texts" && <Rewrites {...drafting} />}
        </div>
      </div>
      {hex && (
        <CorrectionSheet
          map={map}
          known={draft.known}
          hex={hex}
          onCorrect={(correction) => change({ kind: "correction", correction })}
          onClose={() => correct(undefined)}
        />
      )}
      <ConflictSheet conflict={texts.conflict} show={inWords} />
    </Page>
  );
}
