import { useEffect, useRef, useState } from "preact/hooks";
import type { ChapterView, MapView } from "../../api-types";
import { useResource } from "../../data";
import { Card, Empty, IconButton, Loading, Section } from "../../kit";
import { Photos } from "../../photos/Photos";
import { t, tc } from "../../words";
import { lastArrows } from "../map/arrows";
import { useBackdrop } from "../map/backdrop";
import { HexMap } from "../map/HexMap";
import { factionName } from "../orders/forces";
import { Report } from "../Report";
import type { Hex } from "../types";
import { useWar } from "../war";
import "../draft/draft.css";

export function Turns({ map, turns }: { map: MapView; turns: number[] }) {
  const [picked, pick] = useState<number>();
  const turn = turns.find((turn) => turn === picked) ?? turns.at(-1);
  if (turn === undefined)
    return (
      <Empty
        icon="map"
        title={t("No turn has been played yet")}
        text={t("Each published turn will be kept here, as you saw it.")}
      />
    );
  const index = turns.indexOf(turn);
  const step = (by: number) => ({
    disabled: turns[index + by] === undefined,
    onClick: () => pick(turns[index + by]),
  });
  return (
    <>
      <div class="story-steps">
        <IconButton icon="back" label={tc("story", "Previous turn")} {...step(-1)} />
        <b>{tc("story", "Turn {turn}", { turn })}</b>
        <input
          type="range"
          aria-label={tc("story", "Turns")}
          aria-valuetext={String(turn)}
          max={turns.length - 1}
          value={index}
          disabled={turns.length < 2}
          onInput={({ currentTarget }) => pick(turns[currentTarget.valueAsNumber])}
        />
        <IconButton icon="next" label={tc("story", "Next turn")} {...step(1)} />
      </div>
      <Chapter map={map} turn={turn} />
    </>
  );
}

function Chapter({ map, turn }: { map: MapView; turn: number }) {
  const { data, error, reload } = useResource<ChapterView>(useWar(map).route(`/story/${turn}`));
  const backdrop = useBackdrop(map);
  const frame = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<Hex>();
  // The last turn stays up while the next loads, so that the camera keeps its place.
  const last = useRef(data);
  last.current = data ?? last.current;
  useEffect(() => void reload(), [map, reload]);
  useEffect(() => setShown(undefined), [turn]);
  const chapter = data ?? (error ? undefined : last.current);
  if (!chapter) return <Loading error={error} />;
  const show = (hex: Hex) => {
    setShown(hex);
    frame.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  };
  return (
    <div class="draft story-chapter" aria-busy={!data}>
      <div class="draft-map" ref={frame}>
        <HexMap
          fit
          known={chapter.known}
          factions={map.factions}
          backdrop={backdrop}
          arrows={lastArrows(chapter.known)}
          selected={shown}
          focus={shown}
        />
      </div>
      <div class="stack">
        <Section title={tc("story", "Report")}>
          {Object.entries(chapter.rewritten ?? {}).map(([faction, text]) => (
            <Card key={faction}>
              <small>
                {t("From the master to {faction}", { faction: factionName(map, faction) })}
              </small>
              <p class="prose">{text}</p>
            </Card>
          ))}
          <Report lines={chapter.report} onShow={show} />
        </Section>
        {chapter.sequel.length > 0 && (
          <Section title={t("What followed")}>
            <Report lines={chapter.sequel} campaign={map.id} onShow={show} />
          </Section>
        )}
        <Orders map={map} orders={chapter.orders} />
        {chapter.news.length > 0 && (
          <Section title={t("News")}>
            {chapter.news.map(({ text, photos }, index) => (
              <Card key={index}>
                {text && <p class="prose">{text}</p>}
                <Photos campaign={map.id} ids={photos} />
              </Card>
            ))}
          </Section>
        )}
      </div>
    </div>
  );
}

function Orders({ map, orders }: { map: MapView; orders: ChapterView["orders"] }) {
  return Object.entries(orders)
    .filter(([, receipts]) => receipts.length)
    .map(([id, receipts]) => (
      <Section key={id} title={tc("story", "Orders: {faction}", { faction: factionName(map, id) })}>
        <Card>
          {receipts.map(({ force, name, text }) => (
            <p key={force}>
              <b>{name}</b>
              <small>{text}</small>
            </p>
          ))}
        </Card>
      </Section>
    ));
}
