import { useState } from "preact/hooks";
import { Icon, IconButton, Sheet } from "../kit";
import { t } from "../words";
import { CAMERA, type PhotosProps, photosPath } from "./Photos";
import { useImage, useNear } from "./useImage";
import "./photos.css";

export default function Thumbnails({ campaign, ids = [], corner }: PhotosProps) {
  const [open, setOpen] = useState<number>();
  const paths = ids.map((id) => `${photosPath(campaign)}/${id}`);
  return (
    <div class="photos">
      {ids.map((id, index) => (
        <div key={id} class="thumbnail">
          <Thumbnail path={`${paths[index]}/thumbnail`} index={index} onOpen={setOpen} />
          {corner?.(id, index + 1)}
        </div>
      ))}
      {open !== undefined && <FullSize paths={paths} index={open} onOpen={setOpen} />}
    </div>
  );
}

interface Opening {
  index: number;
  onOpen: (index?: number) => void;
}

/** It is fetched once it nears the screen, as a year's news can have hundreds. */
function Thumbnail({ path, index, onOpen }: Opening & { path: string }) {
  const [button, near] = useNear<HTMLButtonElement>();
  const { url, gone } = useImage(near ? path : undefined);
  const label = gone ? t("Photo deleted") : t("Photo {number}", { number: index + 1 });
  return (
    <button
      ref={button}
      type="button"
      aria-label={label}
      disabled={gone}
      onClick={() => onOpen(index)}
    >
      {url ? <img src={url} alt="" /> : gone ? <small>{label}</small> : <Icon path={CAMERA} />}
    </button>
  );
}

function FullSize({ paths, index, onOpen }: Opening & { paths: string[] }) {
  const full = useImage(paths[index]);
  const small = useImage(`${paths[index]}/thumbnail`);
  const [zoomed, setZoomed] = useState(false);
  const count = paths.length;
  const title = t("Photo {number}", { number: count > 1 ? `${index + 1} / ${count}` : 1 });
  const url = full.url ?? small.url;
  const turn = (by: number) => {
    setZoomed(false);
    onOpen((index + by + count) % count);
  };
  return (
    <Sheet title={count > 1 ? title : t("Photo")} onClose={() => onOpen()}>
      <div class="full-photo">
        <button
          type="button"
          aria-label={t("Enlarge")}
          aria-pressed={zoomed}
          onClick={() => setZoomed(!zoomed)}
        >
          {url ? <img src={url} alt={title} /> : full.gone && t("Photo deleted")}
        </button>
      </div>
      {count > 1 && (
        <div class="line photo-turning" data-repeats>
          <IconButton icon="back" label={t("Previous photo")} onClick={() => turn(-1)} />
          <IconButton icon="next" label={t("Next photo")} onClick={() => turn(1)} />
        </div>
      )}
    </Sheet>
  );
}
