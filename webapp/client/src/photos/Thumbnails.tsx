import { useState } from "preact/hooks";
import { Icon } from "../kit";
import { t } from "../words";
import { FullSize } from "./FullSize";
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

interface ThumbnailProps {
  path: string;
  index: number;
  onOpen: (index: number) => void;
}

/** It is fetched once it nears the screen, as a year's news can have hundreds. */
function Thumbnail({ path, index, onOpen }: ThumbnailProps) {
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
