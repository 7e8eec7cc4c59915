import { useEffect, useState } from "preact/hooks";
import { ApiError, online, send, useSignal } from "../../data";
import { t } from "../../words";
import type { MapView } from "../types";

/** What the server takes in one request. */
const MOST_BYTES = 1024 * 1024;
const LONGEST_SIDES = [2400, 1800, 1300, 900, 600];
export const PICTURE_TYPES = ["image/png", "image/jpeg", "image/webp"];

/** The club's picture as an image to stretch over the board, already aligned and faded. */
export function useBackdrop(
  map: Pick<MapView, "id" | "backdrop" | "alignment">,
): string | undefined {
  const picture = usePicture(map.id, map.backdrop);
  const { left, top, width, height, opacity } = map.alignment;
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (!picture) return setUrl(undefined);
    const frame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"
      preserveAspectRatio="none"><image x="${left}" y="${top}" width="${width}" height="${height}"
      opacity="${opacity / 100}" preserveAspectRatio="none" href="${picture}"/></svg>`;
    const made = URL.createObjectURL(new Blob([frame], { type: "image/svg+xml" }));
    setUrl(made);
    // Kept a little longer, as the map may still be loading it.
    return () => void setTimeout(() => URL.revokeObjectURL(made), 5000);
  }, [picture, left, top, width, height, opacity]);
  return url;
}

function usePicture(id: string, name: string | null): string | undefined {
  const [loaded, setLoaded] = useState<{ name: string; data: string }>();
  const connected = useSignal(online);
  useEffect(() => {
    if (!name || loaded?.name === name) return;
    const reader = new FileReader();
    reader.onload = () => setLoaded({ name, data: reader.result as string });
    send(`/api/campaigns/${id}/map/backdrop?name=${name}`)
      .then(async (response) => reader.readAsDataURL(await response.blob()))
      .catch(() => {}); // The map does without it until the signal is back.
    return () => {
      reader.onload = null;
    };
  }, [id, name, connected]);
  return loaded?.name === name ? loaded.data : undefined;
}

/** A JPEG that is small enough to send. */
export async function downscaled(file: File): Promise<Blob> {
  const refusal = (message: string) => new ApiError(422, "not_a_picture", message);
  const image =
    PICTURE_TYPES.includes(file.type) && (await createImageBitmap(file).catch(() => undefined));
  if (!image) throw refusal(t("The picture must be a PNG, JPEG or WebP file."));
  for (const longest of LONGEST_SIDES) {
    const jpeg = await redrawn(image, Math.min(1, longest / Math.max(image.width, image.height)));
    if (jpeg && jpeg.size <= MOST_BYTES) return jpeg;
  }
  throw refusal(t("That is too big to send: the limit is {limit} MB.", { limit: 1 }));
}

function redrawn(image: ImageBitmap, scale: number): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white"; // JPEG would turn what is transparent black.
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.82));
}
