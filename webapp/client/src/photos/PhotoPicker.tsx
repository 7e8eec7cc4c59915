import { useRef } from "preact/hooks";
import type { SentPhoto } from "../api-types";
import { ApiError, api, useAction } from "../data";
import { offlineError } from "../data/api";
import { Button, Icon, IconButton, InlineError } from "../kit";
import { t } from "../words";
import { CAMERA, Photos, photosPath } from "./Photos";

const MOST_PHOTOS = 10;

interface Props {
  campaign: string;
  ids: readonly string[] | undefined;
  onChange: (ids: string[]) => void;
  /** Hears when photos are on their way, so that the text is not sent without them. */
  onBusy?: (busy: boolean) => void;
  disabled?: boolean;
}

/** Each photo is sent as it is picked. Its id then goes with the text. */
export function PhotoPicker({ campaign, ids = [], onChange, onBusy, disabled }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useAction();
  // The text may be edited, and a photo removed, while others are on their way.
  const latest = useRef({ ids, onChange });
  latest.current = { ids, onChange };

  async function upload(file: File) {
    if (latest.current.ids.length >= MOST_PHOTOS)
      throw new ApiError(
        422,
        "too_many",
        t("One text takes {limit} photos at most.", { limit: MOST_PHOTOS }),
      );
    const { downscaled } = await import("./downscale").catch(() => Promise.reject(offlineError()));
    const small = new File([await downscaled(file)], file.name);
    const { id } = await api.upload<SentPhoto>(photosPath(campaign), small);
    const all = [...latest.current.ids, id];
    latest.current.ids = all;
    latest.current.onChange(all);
  }

  async function picked({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const files = [...(field.files ?? [])];
    onBusy?.(true);
    await run(async () => {
      const failures: unknown[] = [];
      for (const file of files) await upload(file).catch((failure) => failures.push(failure));
      if (failures.length) throw failures[0];
    });
    onBusy?.(false);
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
      <InlineError error={error} />
    </div>
  );
}
