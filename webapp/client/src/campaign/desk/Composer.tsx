import type { CampaignView } from "../../api-types";
import { api, useAction, useStored } from "../../data";
import { Button, TextArea, toast } from "../../kit";
import { PhotoPicker, useUploading } from "../../photos/PhotoPicker";
import { t } from "../../words";
import { keep, route } from "../campaign";

interface Props<Reply> {
  campaign: CampaignView;
  path: string;
  label: string;
  action: string;
  /** Unless the route replies with the campaign. */
  onReply?: (reply: Reply) => void;
}

/** A message cannot be taken back, so it waits for its button. The text outlives a closed app. */
export function Composer<Reply>({ campaign, path, label, action, onReply }: Props<Reply>) {
  const [text, setText] = useStored(`unsent:${campaign.id}/${path}`, "");
  const [photos, setPhotos] = useStored<string[]>(`unsent-photos:${campaign.id}/${path}`, []);
  const uploading = useUploading();
  const { run, busy, error } = useAction();
  const send = async () => {
    const to = `${route(campaign.id)}/${path}`;
    const reply = await api.post<Reply & CampaignView>(to, { text, photos });
    (onReply ?? keep)(reply);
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
      <PhotoPicker campaign={campaign.id} ids={photos} disabled={busy} onChange={setPhotos} />
      {(text.trim() || photos.length > 0) && (
        <Button
          kind="primary"
          icon="send"
          busy={busy}
          disabled={uploading}
          onClick={() => run(send)}
        >
          {action}
        </Button>
      )}
    </>
  );
}
