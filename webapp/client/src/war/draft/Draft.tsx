import { useEffect, useState } from "preact/hooks";
import { useResource } from "../../data";
import { Button, Card, Empty, InlineError, Loading, Page, Section, toast } from "../../kit";
import { navigate } from "../../shell";
import { t } from "../../words";
import { useBackdrop } from "../editor/backdrop";
import { lastArrows } from "../map/arrows";
import { HexMap } from "../map/HexMap";
import { Report } from "../Report";
import type { Hex, Known, Line, MapView } from "../types";
import { useWar, WatchMap } from "../war";
import "./draft.css";

interface DraftView {
  turn: number;
  known: Known;
  lines: Line[];
  news: string;
  idle: string[];
}

export default function Draft({ id }: { id: string }) {
  const byState = (map: MapView) =>
    map.viewer.all_seeing ? (
      <Preview map={map} />
    ) : map.closed ? (
      <WatchMap id={id} eyes="all">
        {(all) => <Preview map={all} />}
      </WatchMap>
    ) : (
      <Sealed map={map} />
    );
  return <WatchMap id={id}>{byState}</WatchMap>;
}

/** A master who also plays sees nothing of the turn while their own orders can change. */
function Sealed({ map }: { map: MapView }) {
  const title = t("Turn {turn}: the draft", { turn: map.week });
  return (
    <Page title={title} back={`/campaigns/${map.id}`} footer={<Next map={map} />}>
      <Empty
        icon="shield"
        title={t("Orders are still being given")}
        text={t("You play too, so the draft opens once the week is closed.")}
      />
    </Page>
  );
}

function Preview({ map }: { map: MapView }) {
  const { data: draft, error, reload } = useResource<DraftView>(useWar(map).route("/draft"));
  const backdrop = useBackdrop(map);
  const [shown, show] = useState<Hex>();
  useEffect(() => void reload(), [map, reload]);
  if (draft?.turn !== map.week) return <Loading error={error} />;
  return (
    <Page
      wide
      title={t("Turn {turn}: the draft", { turn: draft.turn })}
      subtitle={t("Only you see it until you publish.")}
      back={`/campaigns/${map.id}`}
      footer={<Next map={map} />}
    >
      <div class="draft">
        <div class="draft-map">
          <HexMap
            fit
            known={draft.known}
            factions={map.factions}
            backdrop={backdrop}
            arrows={lastArrows(draft.known)}
            selected={shown}
            focus={shown}
          />
        </div>
        <div class="stack">
          {draft.idle.length > 0 && (
            <Card tone="warn">
              {t("Forces without an order stay put: {names}", { names: draft.idle.join(", ") })}
            </Card>
          )}
          {map.factions.map(({ id, name }) => {
            const lines = draft.lines.filter((line) => line.faction === id);
            return (
              lines.length > 0 && (
                <Section key={id} title={name}>
                  <Report lines={lines} onShow={show} />
                </Section>
              )
            );
          })}
          <Section title={t("News")}>
            <Card>
              <p class="prose">{draft.news}</p>
            </Card>
          </Section>
        </div>
      </div>
    </Page>
  );
}

function Next({ map }: { map: MapView }) {
  const { write, busy, error } = useWar(map);
  const meant = { week: map.week };
  const published = () => {
    toast(t("Turn {turn} is published.", { turn: map.week }));
    navigate(`/campaigns/${map.id}/map`, { replace: true });
  };
  return (
    <div class="stack grow">
      <InlineError error={error} />
      {map.closed ? (
        <Button
          kind="primary"
          icon="send"
          busy={busy}
          onClick={() => write("post", "/turns", meant, published)}
        >
          {t("Publish the turn")}
        </Button>
      ) : (
        <Button icon="clock" busy={busy} onClick={() => write("post", "/closing", meant)}>
          {t("Close the week now")}
        </Button>
      )}
    </div>
  );
}
