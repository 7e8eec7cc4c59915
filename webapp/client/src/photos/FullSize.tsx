import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton, Sheet } from "../kit";
import { t } from "../words";
import { useImage } from "./useImage";

/** A finger that moves this many pixels sideways turns to the next photo. */
const SWIPE = 50;

interface Props {
  paths: string[];
  index: number;
  onOpen: (index?: number) => void;
}

export function FullSize({ paths, index, onOpen }: Props) {
  const count = paths.length;
  const title = count > 1 ? t("Photo {number}", { number: `${index + 1} / ${count}` }) : t("Photo");
  const turn = (by: number) => onOpen((index + by + count) % count);
  return (
    <Sheet title={title} onClose={() => onOpen()}>
      <Zoomable key={index} path={paths[index] as string} title={title} onSwipe={turn} />
      {count > 1 && (
        <div class="line photo-turning" data-repeats>
          <IconButton icon="back" label={t("Previous photo")} onClick={() => turn(-1)} />
          <IconButton icon="next" label={t("Next photo")} onClick={() => turn(1)} />
        </div>
      )}
    </Sheet>
  );
}

interface ZoomableProps {
  path: string;
  title: string;
  onSwipe: (by: number) => void;
}

function Zoomable({ path, title, onSwipe }: ZoomableProps) {
  const full = useImage(path);
  const small = useImage(`${path}/thumbnail`);
  const url = full.url ?? small.url;
  const frame = useRef<HTMLDivElement>(null);
  const touched = useRef(0);
  const [zoomedAt, setZoomedAt] = useState<{ x: number; y: number }>();
  // What was tapped stays under the finger.
  useLayoutEffect(() => {
    const box = frame.current;
    if (!(box && zoomedAt)) return;
    const growth = box.scrollWidth / box.clientWidth - 1;
    box.scrollTo(zoomedAt.x * growth, zoomedAt.y * growth);
  }, [zoomedAt]);
  const xOf = (event: TouchEvent) => event.changedTouches[0]?.clientX ?? 0;
  const release = (event: TouchEvent) => {
    const moved = touched.current - xOf(event);
    if (!zoomedAt && Math.abs(moved) > SWIPE) onSwipe(Math.sign(moved));
  };
  return (
    <div ref={frame} class="full-photo">
      <button
        type="button"
        aria-label={t("Enlarge")}
        aria-pressed={Boolean(zoomedAt)}
        onClick={({ offsetX: x, offsetY: y }) => setZoomedAt(zoomedAt ? undefined : { x, y })}
        onTouchStart={(event) => {
          touched.current = xOf(event);
        }}
        onTouchEnd={release}
      >
        {url ? <img src={url} alt={title} /> : full.gone && t("Photo deleted")}
      </button>
    </div>
  );
}
