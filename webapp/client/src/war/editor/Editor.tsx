import { useState } from "preact/hooks";
import { useAutosave } from "../../data";
import { ConflictSheet, IconButton, InlineError, Loading, Page, SaveMark, Sheet } from "../../kit";
import { t, tc } from "../../words";
import type { Alignment } from "../types";
import { Canvas } from "./Canvas";
import { SizeForm } from "./controls";
import { useHistory } from "./history";
import { LayoutMap } from "./LayoutMap";
import { type Easel, makerRoute, type Painting, type Redraw, resized } from "./layout";
import { Menu, type Panel } from "./Menu";
import { Picture } from "./Picture";
import { Start } from "./Start";
import "./editor.css";

const paintingOf = ({ layout, alignment }: Easel): Painting => ({ layout, alignment });

export default function Editor({ id }: { id: string }) {
  const saving = useAutosave(makerRoute(id, "/layout"), paintingOf);
  const { beginStroke, edit, undo } = useHistory(saving);
  const [panel, setPanel] = useState<Panel>();
  const { draft, saved: easel } = saving;
  const back = `/campaigns/${id}`;
  if (!draft || !easel) {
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
    close();
  }

  if (!layout || panel === "start") {
    return <Start easel={easel} back={layout ? close : back} onChoose={replace} />;
  }
  const actions = (
    <>
      <IconButton icon="undo" label={t("Undo")} disabled={!undo} onClick={undo} />
      <IconButton icon="more" label={tc("map editor", "More")} onClick={() => setPanel("menu")} />
    </>
  );
  const picture = panel === "picture" && (
    <Picture easel={easel} alignment={alignment} onAlign={align} onClose={close} />
  );
  const mark = <SaveMark status={saving.status} />;
  return (
    <Page title={t("Map editor")} subtitle={mark} back={back} actions={actions} wide>
      <InlineError error={saving.error} />
      <Canvas {...{ easel, layout, alignment, redraw, beginStroke }} panel={picture} />
      {panel === "menu" && <Menu id={id} flush={saving.flush} onOpen={setPanel} />}
      {panel === "size" && (
        <Sheet title={t("Change the size")} onClose={close}>
          <small>{t("The map grows or is cut at its right and bottom edges.")}</small>
          <SizeForm
            size={layout.board.size}
            action={t("Done")}
            onSize={(size) => replace(resized(layout, size))}
          />
        </Sheet>
      )}
      <ConflictSheet
        conflict={saving.conflict}
        show={({ layout }) => (
          <div class="easel-map">{layout && <LayoutMap easel={easel} layout={layout} />}</div>
        )}
      />
    </Page>
  );
}
