import { useEffect, useState } from "preact/hooks";
import type { MapView, MissionsView } from "../../api-types";
import { api, resource, useAction } from "../../data";
import { Button, Field, InlineError, Loading, Page, Switch, TextArea, toast } from "../../kit";
import { ConfirmSheet } from "../../kit/ConfirmSheet";
import { PhotoPicker, useUploading } from "../../photos/PhotoPicker";
import { navigate } from "../../shell";
import { t } from "../../words";
import { Unsealed } from "../Unsealed";
import { useWar, WatchMap } from "../war";
import { formOf, LONGEST_NAME, LONGEST_TEXT, type MissionForm } from "./form";
import { Garrison } from "./Garrison";
import { Limits, Secrets } from "./terms";

/** `hex` is "new" until the master has said where. */
export default function Mission({ id, hex }: { id: string; hex: string }) {
  return (
    <WatchMap id={id}>
      {(map) => (
        <Unsealed map={map} title={t("Special mission")}>
          {(all) => <Fresh key={hex} map={all} hex={hex === "new" ? "" : hex} />}
        </Unsealed>
      )}
    </WatchMap>
  );
}

/** The form starts from the server's copy: the phone's could undo a later change. */
function Fresh({ map, hex }: { map: MapView; hex: string }) {
  const route = useWar(map).route("/missions");
  const { run, error } = useAction();
  const [all, setAll] = useState<MissionsView>();
  useEffect(() => void run(async () => setAll(await api.get<MissionsView>(route))), [route]);
  return all ? <Editor map={map} hex={hex} all={all} /> : <Loading error={error} />;
}

function Editor({ map, hex, all }: { map: MapView; hex: string; all: MissionsView }) {
  const { route, write, busy, error } = useWar(map);
  const old = all.missions[hex];
  const [form, setForm] = useState(() => formOf(hex, all, map.factions));
  const [removing, setRemoving] = useState(false);
  const uploading = useUploading();
  const change = (more: Partial<MissionForm>) => setForm((form) => ({ ...form, ...more }));
  const list = `/campaigns/${map.id}/missions`;
  const done = (message: string) => {
    toast(message);
    navigate(list, { replace: true });
  };
  const save = () => {
    const mistyped = document.querySelector<HTMLElement>("[aria-invalid=true]");
    if (mistyped) return mistyped.focus();
    write(old ? "put" : "post", "/missions", form, () => done(t("The mission is on the map")));
  };
  const remove = async () => {
    resource<MapView>(route("")).keep(await api.delete<MapView>(route(`/missions/${hex}`)));
    done(t("The mission is off the map"));
  };
  const footer = (
    <div class="stack grow">
      <InlineError error={error} />
      <Button
        kind="primary"
        busy={busy}
        disabled={uploading || !form.name.trim() || !form.at}
        onClick={save}
      >
        {old ? t("Save the mission") : t("Put it on the map")}
      </Button>
    </div>
  );
  const where = hex ? t("Hex {hex}", { hex }) : undefined;
  return (
    <Page title={t("Special mission")} subtitle={where} back={list} footer={footer}>
      {!hex && (
        <Field
          label={t("The hex’s number")}
          hint={t("Or tap the hex on the map, and put the mission there.")}
          placeholder="0304"
          inputMode="numeric"
          maxLength={4}
          value={form.at}
          onInput={(at) => change({ at })}
        />
      )}
      <Field
        label={t("The mission’s name")}
        maxLength={LONGEST_NAME}
        value={form.name}
        onInput={(name) => change({ name })}
      />
      <Switch
        label={t("Hidden mission")}
        hint={t("Nobody learns of it until a force enters the hex.")}
        value={form.hidden}
        onChange={(hidden) => change({ hidden })}
      />
      <TextArea
        label={t("The text for all sides")}
        maxLength={LONGEST_TEXT}
        value={form.text}
        onInput={(text) => change({ text })}
      />
      <PhotoPicker campaign={map.id} ids={form.photos} onChange={(photos) => change({ photos })} />
      <Field
        label={t("Reward")}
        hint={t("It goes among the winner’s finds.")}
        maxLength={LONGEST_NAME}
        value={form.reward}
        onInput={(reward) => change({ reward })}
      />
      <Garrison
        units={old?.garrison?.units ?? []}
        players={all.players}
        value={form.garrison}
        onChange={(garrison) => change({ garrison })}
      />
      <Limits map={map} value={form.limits} onChange={(limits) => change({ limits })} />
      <Secrets map={map} value={form.secrets} onChange={(secrets) => change({ secrets })} />
      {old && (
        <Button kind="danger" icon="trash" onClick={() => setRemoving(true)}>
          {t("Take off the map")}
        </Button>
      )}
      {removing && (
        <ConfirmSheet
          title={form.name}
          action={t("Take off the map")}
          danger
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        >
          {t("The mission goes with its garrison, and nobody gets the reward.")}
        </ConfirmSheet>
      )}
    </Page>
  );
}
