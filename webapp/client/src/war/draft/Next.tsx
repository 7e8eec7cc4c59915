import type { MapView } from "../../api-types";
import { api, resource, useAction } from "../../data";
import { Button, InlineError, toast } from "../../kit";
import { useUploading } from "../../photos/PhotoPicker";
import { navigate } from "../../shell";
import { t } from "../../words";
import { useWar } from "../war";

interface Props {
  map: MapView;
  /** What the master has looked at, or nothing while one of their texts is unsaved. */
  seen?: () => Promise<object | undefined>;
}

/** Closes the week, and then publishes its turn. */
export function Next({ map, seen = async () => ({}) }: Props) {
  const { route, write, busy, error } = useWar(map);
  const publishing = useAction();
  const uploading = useUploading();
  const { week } = map;
  const publish = async () => {
    const looked = await seen();
    if (!looked) return toast(t("Your texts are not saved yet, so nothing was published."));
    try {
      const next = await api.post<MapView>(route("/turns"), { week, ...looked });
      resource<MapView>(`/api/campaigns/${map.id}/map`).keep(next);
    } catch (refusal) {
      for (const path of ["/draft", `/draft/texts?week=${week}`]) resource(route(path)).reload();
      throw refusal;
    }
    toast(t("Turn {turn} is published.", { turn: week }));
    navigate(`/campaigns/${map.id}/map`, { replace: true });
  };
  return (
    <div class="stack grow">
      <InlineError error={error ?? publishing.error} />
      {map.closed ? (
        <Button
          kind="primary"
          icon="send"
          busy={publishing.busy}
          disabled={uploading}
          onClick={() => publishing.run(publish)}
        >
          {t("Publish the turn")}
        </Button>
      ) : (
        <Button icon="clock" busy={busy} onClick={() => write("post", "/closing", { week })}>
          {t("Close the week now")}
        </Button>
      )}
    </div>
  );
}
