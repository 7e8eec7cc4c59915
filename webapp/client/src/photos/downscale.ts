import { ApiError } from "../data";
import { t } from "../words";

/** What the server takes in one request. */
const MOST_BYTES = 1024 * 1024;
const SCALES = [1, 0.75, 0.55, 0.375, 0.25];
export const PICTURE_TYPES = ["image/png", "image/jpeg", "image/webp"];

/** A JPEG that is small enough to send. */
export async function downscaled(file: File, longestSide: number): Promise<Blob> {
  const refusal = (message: string) => new ApiError(422, "not_a_picture", message);
  const image =
    PICTURE_TYPES.includes(file.type) && (await createImageBitmap(file).catch(() => undefined));
  if (!image) throw refusal(t("The picture must be a PNG, JPEG or WebP file."));
  const fitting = longestSide / Math.max(image.width, image.height);
  for (const scale of SCALES) {
    const jpeg = await redrawn(image, Math.min(1, fitting * scale));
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
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.82));
}
