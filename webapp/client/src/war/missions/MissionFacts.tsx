import type { KnownMission, MapView } from "../../api-types";
import { Badge, Button, Why } from "../../kit";
import { inPoints, useRosterRules } from "../../lists/rosters/roster";
import { Photos } from "../../photos/Photos";
import { t, tn } from "../../words";
import type { Hex } from "../types";

/** A hex's special mission as this viewer knows it, and the master's way to edit it (C39). */
export function MissionFacts({ map, hex }: { map: MapView; hex: Hex }) {
  const mission = map.known.missions?.[hex];
  return (
    <>
      {mission && <Terms campaign={map.id} mission={mission} />}
      {map.viewer.all_seeing && map.stage !== "ended" && (
        <Button kind="quiet" icon="target" href={`/campaigns/${map.id}/missions/${hex}`}>
          {mission ? t("Change the mission") : t("Put a mission here")}
        </Button>
      )}
    </>
  );
}

function Terms({ campaign, mission }: { campaign: string; mission: KnownMission }) {
  const { name, hidden, text, reward, garrison, limits } = mission;
  const types = useRosterRules().data?.types;
  const most = [
    limits.points && inPoints(limits.points),
    limits.units && tn("{n} unit", "{n} units", limits.units),
  ].filter(Boolean);
  const barred = limits.barred.map((type) => types?.[type]).join(", ");
  return (
    <div>
      <span class="line">
        <Badge icon="target">{hidden ? t("Hidden mission") : t("Special mission")}</Badge>
        <Why short rule="C39" />
      </span>
      <b>{name}</b>
      {text && <p class="prose">{text}</p>}
      <Photos campaign={campaign} ids={mission.photos} />
      {garrison && <small>{t("Garrison: {name}", { name: garrison })}</small>}
      {most.length > 0 && <small>{t("A side’s limit: {most}", { most: most.join(", ") })}</small>}
      {barred && <small>{t("Kept out: {types}", { types: barred })}</small>}
      {reward && <small>{t("Reward: {reward}", { reward })}</small>}
    </div>
  );
}
