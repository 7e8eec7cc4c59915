import { useState } from "preact/hooks";
import type { CampaignView } from "../../api-types";
import { useStored } from "../../data";
import { Button, TextArea, toast } from "../../kit";
import { PhotoPicker } from "../../photos/PhotoPicker";
import { t } from "../../words";
import { useWrites } from "../campaign";

interface Props {
  campaign: CampaignView;
  path: string;
  label: string;
  action: string;
}

/** A message cannot be taken back, so it waits for its button. The text outlives a closed app. */
export function Composer({ campaign, path, label, action }: Props) {
  const [text, setText] = useStored(`unsent:${campaign.id}/${path}`, "");
  const [photos, setPhotos] = useStored<string[]>(`unsent-photos:${campaign.id}/${path}`, []);
  const [uploading, setUploading] = useState(false);
  const { write, busy, error } = useWrites(campaign);
  const sent = () => {
    setText("");
    setPhotos([]);
    toast(t("Sent"));
  };
  return (
    <>
      <TextArea
        bare
        label={label}
        placeholder={label}
        value={text}
        disabled={busy}
        error={error}
        onInput={setText}
      />
      <PhotoPicker
        campaign={campaign.id}
        ids={photos}
        disabled={busy}
        onChange={setPhotos}
        onBusy={setUploading}
      />
      {(text.trim() || photos.length > 0) && (
        <Button
          kind="primary"
          icon="send"
          busy={busy}
          disabled={uploading}
          onClick={() => write("post", path, { text, photos }, sent)}
        >
          {action}
        </Button>
      )}
    </>
  );
}
