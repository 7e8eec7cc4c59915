import { useState } from "preact/hooks";
import type { Alignment, EditorView, Layout } from "../../api-types";
import { Watch } from "../../campaign/campaign";
import { useAutosave } from "../../data";
import { ConflictSheet, IconButton, InlineError, Loading, Page, SaveMark } from "../../kit";
import { t, tc } from "../../words";
import type { Size } from "../map/geometry";
import { LockSheet } from "../Unsealed";
import { Canvas } from "./Canvas";
import { SizeSheet } from "./controls";
import { useHistory } from "./history";
import { LayoutMap } from "./LayoutMap";
import { LineUp } from "./LineUp";
import { carriedOver, makerRoute, type Painting, type Redraw, resized } from "./layout";
import { Menu, type Panel } from "./Menu";
import { Picture } from "./Picture";
import { ReplaceSheet } from "./ReplaceSheet";
import { Start } from "./Start";
import "./editor.css";

const paintingOf = ({ layout, alignment }: EditorView): Painting => ({ layout, alignment });

export default function Editor({ id }: { id: string }) {
  return (
    <Watch id={id}>
      {({ desk, stage }) => {
        const sealed = Boolean(desk?.sealed);
        return <MapEditor key={sealed} {...{ id, sealed }} playing={stage === "playing"} />;
      }}
    </Watch>
  );
}

interface Props {
  id: string;
  /** The master plays too, and edits only what is public: terrain and places (C37). */
  sealed: boolean;
  playing: boolean;
}

function MapEditor({ id, sealed, playing }: Props) {
  const path = sealed ? `/api/campaigns/${id}/map/terrain` : makerRoute(id, "/layout");
  const saving = useAutosave(path, paintingOf);
  const [proposed, propose] = useState<Layout>();
  const { beginStroke, edit, undo } = useHistory(saving);
  const forPicture = !sealed && new URLSearchParams(location.search).has("picture");
  const [panel, setPanel] = useState<Panel | undefined>(forPicture ? "picture" : undefined);
  const { draft, saved: editor } = saving;
  const back = `/campaigns/${id}${forPicture ? "/setup" : ""}`;
  if (!draft || !editor) {
    return (
      <Page title={t("Map editor")} back={back}>
        <Loading error={saving.error} />
      </Page>
    );
  }

  const { layout, alignment } = draft;
  const close = () => setPanel(undefined);
  const redraw: Redraw = (change) =>
    edit((old) => ({ ...old, layout: old.layout && change(old.layout) }));
  const align = (changes: Partial<Alignment>) =>
    edit((old) => ({ ...old, alignment: { ...old.alignment, ...changes } }));
  function replace(layout: Painting["layout"]) {
    beginStroke();
    edit((old) => ({ ...old, layout }));
    if (panel !== "line up") close();
  }
  const resize = (old: Layout) => (size: Size) => (playing ? propose : replace)(resized(old, size));

  const confirmation = layout && proposed && (
    <ReplaceSheet
      editor={editor}
      old={layout}
      next={proposed}
      onConfirm={() => replace(proposed)}
      onClose={() => propose(undefined)}
    />
  );
  if (!layout || panel === "start") {
    const choose = (next: Layout) =>
      layout && playing ? propose(carriedOver(layout, next)) : replace(next);
    return (
      <>
        <Start {...{ editor, playing }} back={layout ? close : back} onChoose={choose} />
        {confirmation}
      </>
    );
  }
  const actions = (
    <>
      <span data-repeats>
        <IconButton icon="undo" label={t("Undo")} disabled={!undo} onClick={undo} />
      </span>
      <IconButton icon="more" label={tc("map editor", "More")} onClick={() => setPanel("menu")} />
    </>
  );
  const picture = panel === "picture" && (
    <Picture
      {...{ editor, alignment }}
      onAlign={align}
      onLineUp={() => setPanel("line up")}
      onClose={close}
    />
  );
  const mark = <SaveMark status={saving.status} />;
  return (
    <Page title={t("Map editor")} subtitle={mark} back={back} actions={actions} wide>
      <InlineError error={saving.error} />
      {panel === "line up" ? (
        <LineUp
          {...{ editor, layout }}
          onAlign={(changes) => {
            beginStroke();
            align(changes);
          }}
          onResize={resize(layout)}
          onClose={() => setPanel("picture")}
        />
      ) : (
        <Canvas {...{ editor, layout, alignment, redraw, beginStroke, sealed }} panel={picture} />
      )}
      {panel === "menu" &&
        (sealed ? (
          <LockSheet id={id} onClose={close} />
        ) : (
          <Menu id={id} flush={saving.flush} onOpen={setPanel} />
        ))}
      {confirmation}
      {panel === "size" && !proposed && (
        <SizeSheet size={layout.board.size} onSize={resize(layout)} onClose={close} />
      )}
      <ConflictSheet
        conflict={saving.conflict}
        show={({ layout }) => (
          <div class="map-editor-map">
            {layout && <LayoutMap editor={editor} layout={layout} />}
          </div>
        )}
      />
    </Page>
  );
}
