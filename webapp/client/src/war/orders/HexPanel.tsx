import type { KnownBattle, MapView, SeenUnit } from "../../api-types";
import { Badge, IconButton } from "../../kit";
import { inPoints, useRosterRules } from "../../lists/rosters/roster";
import { t, tc, tn } from "../../words";
import { BattleRow } from "../battle/BattleRows";
import { CorrectButton } from "../corrections/CorrectButton";
import { Emblem } from "../map/Emblem";
import { placeName } from "../map/PlaceIcon";
import { MissionFacts } from "../missions/MissionFacts";
import type { Hex } from "../types";
import { factionName, titleOf } from "./forces";
import type { MapSelection } from "./selection";

interface Props {
  map: MapView;
  hex: Hex;
}

export function HexPanel({ map, hex, selection }: Props & { selection: MapSelection }) {
  return (
    <>
      <header class="line">
        <h2 class="grow">{t("Hex {hex}", { hex })}</h2>
        <CorrectButton map={map} hex={hex} />
        <IconButton icon="close" label={t("Back to all orders")} onClick={() => selection.pick()} />
      </header>
      <div class="command-scroll">
        <HexFacts map={map} hex={hex} />
      </div>
    </>
  );
}

/** All that this viewer knows of a hex. */
export function HexFacts({ map, hex }: Props) {
  const { board, flags, finds, sight, forces, contacts, battles } = map.known;
  const [place, flag, find] = [board.places[hex], flags[hex], finds[hex]];
  const terrain = board.mountains.includes(hex)
    ? tc("map", "Mountains")
    : board.rivers.includes(hex)
      ? tc("map", "River")
      : t("Open ground");
  const ground = place ? [place.name, placeName(place.kind), inPoints(place.points)] : [terrain];
  const here = <T extends { at: Hex }>(all: T[]) => all.filter(({ at }) => at === hex);
  const said = new Map(map.receipt.map(({ force, text }) => [force, text]));
  return (
    <div class="hex-facts">
      <p>{ground.filter(Boolean).join(" · ")}</p>
      {flag && <p>{t("Flag: {faction}", { faction: factionName(map, flag) })}</p>}
      {find && <p>{t("Hidden here: {name}", { name: find.name })}</p>}
      {here(battles).map((battle) => (
        <Fight key={battle.id} map={map} battle={battle} />
      ))}
      {here(map.battles).map((line) => (
        <BattleRow key={line.id} map={map} battle={line} />
      ))}
      {here(forces).map((force) => (
        <Presence
          key={force.id}
          map={map}
          {...force}
          name={titleOf(force)}
          note={said.get(force.id)}
        />
      ))}
      {here(contacts).map((contact) => (
        <Presence
          key={contact.faction}
          map={map}
          {...contact}
          name={factionName(map, contact.faction)}
          note={
            contact.units.length ? undefined : t("Only espionage or a battle tells what is in it.")
          }
        />
      ))}
      <MissionFacts map={map} hex={hex} />
      {sight && !sight.includes(hex) && (
        <small>{t("Out of your sight: an enemy may be here.")}</small>
      )}
    </div>
  );
}

function Fight({ map, battle }: { map: MapView; battle: KnownBattle }) {
  const names = (ids: string[]) => ({
    factions: ids.map((id) => factionName(map, id, battle.at)).join(", "),
  });
  return (
    <div>
      <Badge tone="bad" icon="swords">
        {t("A battle: {factions}", names(battle.factions))}
      </Badge>
      {battle.defending.length > 0 && (
        <small>{t("Defending: {factions}", names(battle.defending))}</small>
      )}
      {battle.in_ambush.length > 0 && (
        <small>{t("Ambushed: {factions}", names(battle.in_ambush))}</small>
      )}
    </div>
  );
}

interface PresenceProps {
  map: MapView;
  faction: string;
  name: string;
  units: SeenUnit[];
  note?: string;
}

function Presence({ map, name, units, note, ...props }: PresenceProps) {
  const faction = map.factions.find(({ id }) => id === props.faction);
  const describe = useUnitDetail();
  return (
    <div>
      <b class="line">
        <Emblem faction={faction} factions={map.factions} />
        {name}
      </b>
      {note && <small>{note}</small>}
      {units.map((unit, index) => (
        <p key={index}>
          {unit.name} <span class="muted">{describe(unit)}</span>
        </p>
      ))}
    </div>
  );
}

export function useUnitDetail() {
  const types = useRosterRules().data?.types;
  return ({ type, points, models, lost = 0 }: SeenUnit & { lost?: number }) =>
    [types?.[type], tn("{n} model", "{n} models", models - lost), inPoints(points)]
      .filter(Boolean)
      .join(" · ");
}
