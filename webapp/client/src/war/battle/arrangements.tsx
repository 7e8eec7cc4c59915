import { useState } from "preact/hooks";
import type { BriefView, FighterChoice, Joint, MapView } from "../../api-types";
import { Badge, Button, Card, InlineError, Sheet, Switch, TextArea } from "../../kit";
import { inPoints } from "../../lists/rosters/roster";
import { PhotoPicker, useUploading } from "../../photos/PhotoPicker";
import { t, tn } from "../../words";
import { useWar } from "../war";

const LONGEST_MISSION = 2000;

interface Props {
  map: MapView;
  /** The battle's route under the map's. */
  path: string;
}

export function PickCard(props: Props & { pick: FighterChoice }) {
  const { side, made, own, limit, most_units } = props.pick;
  const [open, setOpen] = useState(false);
  return (
    <Card tone={made ? undefined : "warn"}>
      <p>
        {made
          ? t("{side}: who fights is picked.", { side })
          : most_units
            ? t("{side}: the mission takes up to {limit} points. Units, at most: {most_units}.", {
                side,
                limit,
                most_units,
              })
            : t("{side}: over the limit of {limit} points.", { side, limit })}
      </p>
      <Button kind={own && !made ? "primary" : "plain"} icon="users" onClick={() => setOpen(true)}>
        {made ? t("Change who fights") : t("Pick who fights")}
      </Button>
      {open && <PickSheet {...props} onClose={() => setOpen(false)} />}
    </Card>
  );
}

function PickSheet({
  map,
  path,
  pick,
  onClose,
}: Props & { pick: FighterChoice; onClose: () => void }) {
  const { write, busy, error } = useWar(map);
  const [resting, setResting] = useState(
    pick.units.filter(({ picked }) => pick.made && !picked).map(({ id }) => id),
  );
  const fighting = pick.units.filter(({ id }) => !resting.includes(id));
  const points = Number(fighting.reduce((sum, unit) => sum + unit.points, 0).toFixed(2));
  const units = fighting.map(({ id }) => id);
  return (
    <Sheet title={t("Pick who fights")} onClose={onClose}>
      <p class="muted">{t("Switch off the units that wait as reinforcements.")}</p>
      {pick.units.map(({ id, name, force, points, models, wargear }) => (
        <Switch
          key={id}
          label={name}
          hint={[force, tn("{n} model", "{n} models", models), inPoints(points), wargear]
            .filter(Boolean)
            .join(" · ")}
          value={units.includes(id)}
          onChange={(on) => setResting(on ? resting.filter((i) => i !== id) : [...resting, id])}
        />
      ))}
      <div class="brief-tally">
        <InlineError error={error} />
        <div class="line">
          <span class="grow">
            <Badge tone={points > pick.limit ? "bad" : "good"}>
              {points} / {pick.limit}
            </Badge>{" "}
            {pick.most_units && (
              <Badge icon="users" tone={units.length > pick.most_units ? "bad" : "good"}>
                {units.length} / {pick.most_units}
              </Badge>
            )}
          </span>
          <Button
            kind="primary"
            busy={busy}
            disabled={!units.length}
            onClick={() => write("put", `${path}/pick`, { units }, onClose)}
          >
            {t("These fight")}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}

export function JointCard({ map, path, joint }: Props & { joint: Joint }) {
  const { write, busy, error } = useWar(map);
  const { state, battle } = joint;
  const facts = { hex: joint.at, limit: map.rules.joint_points };
  const said = {
    possible: t(
      "Your side also fights next door, in {hex}. Two tables hold {limit} points a side.",
      facts,
    ),
    asked: t(
      "You are asked to join this battle with the one in {hex}: two tables, {limit} points a side.",
      facts,
    ),
    waiting: t("Joining with the battle in {hex} waits for every side to agree.", facts),
    joined: t("Joined with the battle in {hex}. Each hex is reported by itself.", facts),
  };
  const agree = () => write("put", `${path}/joint`, { battle });
  return (
    <Card tone={state === "asked" ? "warn" : undefined}>
      <p>{said[state]}</p>
      <div class="buttons">
        {state === "possible" && (
          <Button icon="link" busy={busy} onClick={agree}>
            {t("Propose one battle")}
          </Button>
        )}
        {state === "asked" && (
          <Button kind="primary" busy={busy} onClick={agree}>
            {t("Fight as one")}
          </Button>
        )}
        {state !== "possible" && (
          <Button busy={busy} onClick={() => write("delete", `${path}/joint`)}>
            {t("Fight apart")}
          </Button>
        )}
      </div>
      <InlineError error={error} />
    </Card>
  );
}

export function MissionButton({ map, path, mission, ...set }: Props & BriefView["options"]) {
  const { write, busy, error } = useWar(map);
  const [text, setText] = useState(mission);
  const [photos, setPhotos] = useState(set.mission_photos ?? []);
  const uploading = useUploading();
  const [reinforcements, bring] = useState(set.reinforcements ?? Boolean(mission));
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const begin = () => {
    setText(text || mission);
    setPhotos(photos.length ? photos : (set.mission_photos ?? []));
    setOpen(true);
  };
  return (
    <>
      <Button icon="edit" onClick={begin}>
        {mission ? t("Change the mission") : t("Set a special mission")}
      </Button>
      {open && (
        <Sheet title={t("The master’s mission")} onClose={close}>
          <TextArea
            label={t("Goals, and limits on units and movement")}
            hint={t("Every side reads it. Leave it empty for an ordinary battle.")}
            value={text}
            maxLength={LONGEST_MISSION}
            error={error}
            onInput={setText}
          />
          <PhotoPicker campaign={map.id} ids={photos} onChange={setPhotos} />
          <Switch
            label={t("Reinforcements arrive")}
            hint={t("Units over the points limit come in as the mission says, and can be lost.")}
            value={reinforcements}
            onChange={bring}
          />
          <Button
            kind="primary"
            icon="send"
            busy={busy}
            disabled={uploading}
            onClick={() => write("put", `${path}/mission`, { text, photos, reinforcements }, close)}
          >
            {t("Tell the fighters")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
