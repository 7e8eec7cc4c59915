import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { BattleLine, BriefSideView, BriefView, MapView } from "../../api-types";
import { useResource } from "../../data";
import { Badge, Card, Loading, Section, Why } from "../../kit";
import { inPoints } from "../../lists/rosters/roster";
import { Photos } from "../../photos/Photos";
import { t, tn } from "../../words";
import { Emblem } from "../map/Emblem";
import { useWar } from "../war";
import { JointCard, MissionButton, PickCard } from "./arrangements";
import "./battle.css";

interface Props {
  map: MapView;
  battle: BattleLine;
  /** Stands between the sides and the rules. */
  children?: ComponentChildren;
}

export function Brief({ map, battle, children }: Props) {
  const path = `/battles/${battle.id}`;
  const { data: brief, error, reload } = useResource<BriefView>(useWar(map).route(path));
  const shown = useRef(battle.revision);
  useEffect(() => {
    if (shown.current !== battle.revision) reload();
    shown.current = battle.revision;
  }, [battle.revision, reload]);
  if (!brief) return <Loading error={error} />;
  const { picks, joints, judges } = brief.options;
  return (
    <>
      {picks.map((pick) => (
        <PickCard key={pick.side} map={map} path={path} pick={pick} />
      ))}
      {joints.map((joint) => (
        <JointCard key={joint.battle} map={map} path={path} joint={joint} />
      ))}
      {brief.sides.map((side) => (
        <SideCard key={side.name} map={map} brief={brief} side={side} />
      ))}
      {children}
      <Section title={t("Rules of this battle")}>
        <Photos campaign={map.id} ids={brief.photos} />
        <Card class="brief-rules">
          {brief.rules.map(({ rule, title, about, text }, index) => (
            <div key={index}>
              <p class="line">
                <span class="grow">
                  <b>{title}</b> <span class="muted">{about}</span>
                </span>
                <Why rule={rule} />
              </p>
              <p class="brief-text">{text}</p>
            </div>
          ))}
        </Card>
        {judges && <MissionButton map={map} path={path} {...brief.options} />}
      </Section>
    </>
  );
}

function SideCard({ map, brief, side }: { map: MapView; brief: BriefView; side: BriefSideView }) {
  const joined = brief.hexes.length > 1;
  return (
    <Card class="brief-side">
      <header class="line">
        {map.factions
          .filter(({ id }) => side.factions.includes(id))
          .map((faction) => (
            <Emblem key={faction.id} faction={faction} factions={map.factions} />
          ))}
        <h2 class="grow">{side.name}</h2>
      </header>
      <p class="line">
        <Badge icon={side.defends.length ? "shield" : "swords"}>{side.stance}</Badge>
        <Badge tone={side.points > side.limit ? "bad" : undefined}>
          {side.points} / {side.limit}
        </Badge>
      </p>
      {side.forces.map((force, index) => (
        <div key={index}>
          <p>
            <b>{force.name}</b>{" "}
            <span class="muted">
              {[...force.players, ...(joined ? [force.at] : [])].join(", ")}
            </span>
          </p>
          {force.units.map(({ name, points, models, alive, part }, index) => (
            <p key={index} class="brief-unit" data-part={part}>
              <span class="grow">
                {name}
                {brief.marks[part] && <small>{brief.marks[part]}</small>}
              </span>
              <span class="muted">
                {alive < models
                  ? t("{alive} of {models} models", { alive, models })
                  : tn("{n} model", "{n} models", alive)}
                {` · ${inPoints(points)}`}
              </span>
            </p>
          ))}
        </div>
      ))}
    </Card>
  );
}
