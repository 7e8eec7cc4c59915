import type {
  Faction,
  MissionsView,
  SpecialMission,
  TypedUnitInput,
  UnitPickInput,
} from "../../api-types";

export const LONGEST_NAME = 100;
export const LONGEST_TEXT = 2000;

export interface GarrisonForm {
  name: string;
  player: number | null;
  kept: string[];
  typed: TypedUnitInput[];
  picks: UnitPickInput[];
}

export type MissionForm = Omit<SpecialMission, "garrison" | "entered_by"> & {
  at: string;
  garrison: GarrisonForm;
};

/** Without a player or a faction that has since left the campaign. */
export function formOf(at: string, all: MissionsView, factions: Faction[]): MissionForm {
  const mission = all.missions[at];
  const { attackers = "", garrison = "", factions: texts = {} } = mission?.secrets ?? {};
  const own = factions.flatMap(({ id }) => (texts[id] ? [[id, texts[id]]] : []));
  const ownPhotos = Object.entries(mission?.secrets.faction_photos ?? {}).filter(([id]) =>
    factions.some((faction) => faction.id === id),
  );
  return {
    at,
    name: mission?.name ?? "",
    hidden: mission?.hidden ?? false,
    text: mission?.text ?? "",
    photos: mission?.photos ?? [],
    reward: mission?.reward ?? "",
    limits: mission?.limits ?? { points: null, units: null, barred: [] },
    secrets: {
      attackers,
      garrison,
      factions: Object.fromEntries(own),
      attackers_photos: mission?.secrets.attackers_photos ?? [],
      garrison_photos: mission?.secrets.garrison_photos ?? [],
      faction_photos: Object.fromEntries(ownPhotos),
    },
    garrison: {
      name: mission?.garrison?.name ?? "",
      player: all.players.find(({ id }) => id === mission?.garrison?.player)?.id ?? null,
      kept: mission?.garrison?.units.map(({ id }) => id) ?? [],
      typed: [],
      picks: [],
    },
  };
}

export interface PartProps<T> {
  value: T;
  onChange: (value: T) => void;
}
