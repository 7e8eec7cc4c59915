import { useImage, useNear } from "../photos/useImage";
import { t } from "../words";
import "./turn-map.css";

/** The picture that a turn message came with. One of a turn that was rolled back is gone. */
export function TurnMap({ path }: { path: string }) {
  const [frame, near] = useNear<HTMLDivElement>();
  const { url, gone } = useImage(near ? path : undefined);
  if (gone) return null;
  return (
    <div ref={frame} class="turn-map">
      {url && <img src={url} alt={t("The map after the turn")} />}
    </div>
  );
}
