import { useLayoutEffect, useRef } from "preact/hooks";
import type { SentPhoto } from "../api-types";
import { ApiError, api, Signal, useAction, useSignal } from "../data";
import { offlineError } from "../data/api";
import { Button, Icon, IconButton, InlineError } from "../kit";
import { t } from "../words";
import { CAMERA, Photos, photosPath } from "./Photos";

const MOST_PHOTOS = 10;
/** As the server stores a photo, so more would only take longer to send. */
const LONGEST_SIDE = 1280;

const busyPickers = new Signal(0);

/** Whether photos are on their way, so that a text must not be sent yet. */
export const useUploading = () => useSignal(busyPickers) > 0;

interface Props {
  campaign: string;
  ids: readonly string[] | undefined;
  onChange: (ids: string[]) => void;
  disabled?: boolean;
}

/** Each photo is sent as it is picked. Its id then goes with the text. */
export function PhotoPicker({ campaign, ids = [], onChange, disabled }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useAction();
  // The text may be edited, and a photo removed, while others are on their way.
  const latest = useRef({ ids, onChange });
  latest.current = { ids, onChange };
  const countAtError = useRef(0); // An error goes once a photo is removed, or the text is sent.
  useLayoutEffect(() => {
    if (!busy) return;
    busyPickers.set(busyPickers.value + 1);
    return () => busyPickers.set(busyPickers.value - 1);
  }, [busy]);

  async function upload(file: File) {
    if (latest.current.ids.length >= MOST_PHOTOS)
      throw new ApiError(
        422,
        "too_many",
        t("One text takes {limit} photos at most.", { limit: MOST_PHOTOS }),
      );
    const { downscaled } = await import("./downscale").catch(() => Promise.reject(offlineError()));
    const small = new File([await downscaled(file, LONGEST_SIDE)], file.name);
    const { id } = await api.upload<SentPhoto>(photosPath(campaign), small);
    const all = [...latest.current.ids, id];
    latest.current.ids = all;
    latest.current.onChange(all);
  }

  async function picked({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const files = [...(field.files ?? [])];
    await run(async () => {
      const failures: unknown[] = [];
      for (const file of files) await upload(file).catch((failure) => failures.push(failure));
      countAtError.current = latest.current.ids.length;
      if (failures.length) throw failures[0];
    });
    field.value = "";
  }

  function remove(id: string) {
    onChange(ids.filter((each) => each !== id));
    api.delete(`${photosPath(campaign)}/${id}`).catch(() => {}); // It expires anyway.
  }

  const removal = (id: string, number: number) => (
    <IconButton
      icon="close"
      label={t("Remove photo {number}", { number })}
      disabled={disabled}
      onClick={() => remove(id)}
    />
  );
  return (
    <div class="photo-picker">
      <Photos campaign={campaign} ids={ids} corner={removal} />
      <input
        ref={input}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        multiple
        hidden
        onChange={picked}
      />
      {ids.length < MOST_PHOTOS && (
        <Button kind="quiet" busy={busy} disabled={disabled} onClick={() => input.current?.click()}>
          <Icon path={CAMERA} />
          {t("Add photos")}
        </Button>
      )}
      {ids.length === countAtError.current && <InlineError error={error} />}
    </div>
  );
}
