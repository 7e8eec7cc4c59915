import type { ComponentChildren } from "preact";
import { Lazy } from "../shell/Lazy";

export const CAMERA = "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z";

export const photosPath = (campaign: string) => `/api/campaigns/${campaign}/photos`;

const THUMBNAILS = { load: () => import("./Thumbnails") };

export interface PhotosProps {
  campaign: string;
  /** A phone's old copy of a text has none. */
  ids: readonly string[] | undefined;
  /** What lies over a thumbnail's corner. */
  corner?: (id: string, number: number) => ComponentChildren;
}

/** A text's photos, as thumbnails that open at full size. Most screens have none to load. */
export function Photos(props: PhotosProps) {
  return props.ids?.length ? <Lazy screen={THUMBNAILS} params={props} /> : null;
}
