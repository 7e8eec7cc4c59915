import { useState } from "preact/hooks";
import type { Alignment, EditorView } from "../../api-types";
import { api, resource, useAction } from "../../data";
import { Button, InlineError } from "../../kit";
import { ConfirmSheet } from "../../kit/ConfirmSheet";
import { FileButton } from "../../kit/FileButton";
import { downscaled, PICTURE_TYPES } from "../../photos/downscale";
import { t, tc } from "../../words";
import { makerRoute } from "./layout";

const LONGEST_SIDE = 2400;
const SLIDERS: [keyof Alignment, label: string, min: number, max: number, step: number][] = [
  ["opacity", t("Opacity"), 0, 100, 1],
  ["left", t("Left, right"), -50, 50, 0.25],
  ["top", t("Up, down"), -50, 50, 0.25],
  ["width", tc("map editor", "Width"), 50, 200, 0.25],
  ["height", tc("map editor", "Height"), 50, 200, 0.25],
];

interface Props {
  editor: EditorView;
  alignment: Alignment;
  onAlign: (changes: Partial<Alignment>) => void;
  onLineUp: () => void;
  onClose: () => void;
}

/** Takes the palette's place, so that the map stays in view while the picture is aligned. */
export function Picture({ editor, alignment, onAlign, onLineUp, onClose }: Props) {
  const { run, busy, error } = useAction();
  const route = makerRoute(editor.id, "/backdrop");
  const [removing, setRemoving] = useState(false);
  const { reload } = resource(makerRoute(editor.id, "/layout"));
  const upload = (file: File) =>
    run(async () => {
      await api.upload(route, await downscaled(file, LONGEST_SIDE));
      await reload();
      onLineUp();
    });
  return (
    <>
      {editor.backdrop ? (
        <div>
          <Button icon="target" onClick={onLineUp}>
            {t("Line the grid up")}
          </Button>
          {SLIDERS.map(([key, label, min, max, step]) => (
            <label key={key} class="map-editor-slider">
              {label}
              <input
                type="range"
                {...{ min, max, step }}
                value={alignment[key]}
                onInput={(event) => onAlign({ [key]: event.currentTarget.valueAsNumber })}
              />
            </label>
          ))}
        </div>
      ) : (
        <small>
          {t("PNG, JPEG or WebP. It is scaled down to 1 MB, and every player sees all of it.")}
        </small>
      )}
      <InlineError error={error} />
      <div class="buttons">
        {editor.backdrop ? (
          <Button kind="danger" onClick={() => setRemoving(true)}>
            {tc("map editor", "Remove")}
          </Button>
        ) : (
          <FileButton accept={PICTURE_TYPES.join()} busy={busy} onFile={upload}>
            {t("Choose a file")}
          </FileButton>
        )}
        <Button kind="primary" onClick={onClose}>
          {t("Done")}
        </Button>
      </div>
      {removing && (
        <ConfirmSheet
          title={t("Picture under the map")}
          action={tc("map editor", "Remove")}
          danger
          onConfirm={() => api.delete(route).then(reload)}
          onClose={() => setRemoving(false)}
        >
          {t("It goes from every player’s map. To bring it back you will need its file.")}
        </ConfirmSheet>
      )}
    </>
  );
}
