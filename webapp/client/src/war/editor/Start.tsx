import { useState } from "preact/hooks";
import type { EditorView, Layout, ReadyMaps } from "../../api-types";
import { api, randomKey, useAction, useResource } from "../../data";
import { useAnswer } from "../../data/answer";
import { Button, InlineError, Loading, Page, Segmented, Stepper } from "../../kit";
import { FileButton } from "../../kit/FileButton";
import { t, tc, tn } from "../../words";
import { SizeForm } from "./controls";
import { LayoutMap } from "./LayoutMap";
import { carriedOver, makerRoute, resized } from "./layout";

interface WayProps {
  editor: EditorView;
  /** Then the factions keep their own flags and homes. */
  playing: boolean;
  onChoose: (layout: Layout) => void;
}

const WAYS = { ready: Ready, generate: Generate, blank: Blank, file: FromFile };
const [FEWEST_FACTIONS, MOST_FACTIONS] = [2, 8];
const BARE: Layout = {
  board: { size: [15, 12], mountains: [], rivers: [], places: {} },
  finds: {},
  flags: {},
  homes: [],
};

/** The four ways to begin a map. */
export function Start({ back, ...props }: WayProps & { back: string | (() => void) }) {
  const [way, setWay] = useState<keyof typeof WAYS>("ready");
  const Way = WAYS[way];
  return (
    <Page title={t("A new map")} back={back} wide>
      <div class="map-editor">
        <Segmented
          label={t("A new map")}
          value={way}
          onChange={setWay}
          options={[
            ["ready", tc("map editor", "Ready")],
            ["generate", tc("map editor", "Random")],
            ["blank", tc("map editor", "Blank")],
            ["file", tc("map editor", "File")],
          ]}
        />
        <Way {...props} />
      </div>
    </Page>
  );
}

function Preview({ editor, playing, layout, onChoose }: WayProps & { layout: Layout }) {
  const homes = layout.homes.length;
  const [toFound, homeless] = [homes - editor.factions.length, editor.factions.length - homes];
  return (
    <>
      <div class="map-editor-map">
        <LayoutMap
          editor={editor}
          layout={playing ? carriedOver(editor.layout ?? layout, layout) : layout}
        />
      </div>
      <small>
        {layout.board.size.join("×")} · {tn("for {n} faction", "for {n} factions", homes)}.{" "}
        {!playing &&
          toFound > 0 &&
          tn("{n} faction will be added.", "{n} factions will be added.", toFound)}
        {!playing && homeless > 0 && t("You will place the other factions’ homes yourself.")}
      </small>
      <Button kind="primary" onClick={() => onChoose(layout)}>
        {t("Use this map")}
      </Button>
    </>
  );
}

function Ready(props: WayProps) {
  const { id, factions } = props.editor;
  const { data, error } = useResource<ReadyMaps>(makerRoute(id, "/ready"));
  const [picked, setPicked] = useState<string>();
  if (!data) return <Loading error={error} />;
  const roomy = data.maps.find(({ layout }) => layout.homes.length >= factions.length);
  const shown = data.maps.find((map) => map.id === picked) ?? roomy ?? data.maps.at(-1);
  return (
    <>
      <Segmented
        label={tc("map editor", "Ready")}
        value={shown?.id}
        onChange={setPicked}
        options={data.maps.map(({ id, name }) => [id, name])}
      />
      {shown && <Preview {...props} layout={shown.layout} />}
    </>
  );
}

function Generate(props: WayProps) {
  const [recipe, setRecipe] = useState(() => ({
    factions: Math.min(MOST_FACTIONS, Math.max(FEWEST_FACTIONS, props.editor.factions.length)),
    seed: randomKey(),
  }));
  const { data: layout, error } = useAnswer(recipe, () =>
    api.post<Layout>(makerRoute(props.editor.id, "/preview"), { generate: recipe }),
  );
  return (
    <>
      <div class="line">
        <Stepper
          label={t("Factions")}
          min={FEWEST_FACTIONS}
          max={MOST_FACTIONS}
          value={recipe.factions}
          onChange={(factions) => setRecipe({ ...recipe, factions })}
        >
          {tn("{n} faction", "{n} factions", recipe.factions)}
        </Stepper>
        <span class="grow" />
        <Button icon="dice" onClick={() => setRecipe({ ...recipe, seed: randomKey() })}>
          {tc("map editor", "Another")}
        </Button>
      </div>
      <InlineError error={error} />
      {layout ? <Preview {...props} layout={layout} /> : !error && <Loading />}
    </>
  );
}

function Blank({ onChoose }: WayProps) {
  return (
    <>
      <p class="muted">
        {t("Open ground to paint on, up to 99×99. You can lay the club’s own picture under it.")}
      </p>
      <SizeForm
        size={BARE.board.size}
        action={t("Start painting")}
        onSize={(size) => onChoose(resized(BARE, size))}
      />
    </>
  );
}

function FromFile(props: WayProps) {
  const { run, busy, error } = useAction();
  const [layout, setLayout] = useState<Layout>();
  const read = (file: File) =>
    run(async () => {
      setLayout(undefined);
      setLayout(await api.upload<Layout>(makerRoute(props.editor.id, "/import"), file));
    });
  return (
    <>
      <FileButton busy={busy} onFile={read}>
        {t("Choose a file")}
      </FileButton>
      <InlineError error={error} />
      {layout ? (
        <Preview {...props} layout={layout} />
      ) : (
        <small>{t("A map exported from Adjutant, up to 1 MB.")}</small>
      )}
    </>
  );
}
