import type { ComponentChildren } from "preact";
import type { Faction } from "../../api-types";
import { Chip, Chips, Icon } from "../../kit";
import { t, tc } from "../../words";
import { Emblem } from "../map/Emblem";
import { PlaceIcon, Sign } from "../map/PlaceIcon";
import { MOST_FACTIONS, type Terrain } from "./layout";

export type Tool = Terrain | "hand" | "place" | "find" | "flag" | "home" | "erase";

const PAINT = t("Draw with one finger, and move the map with two.");

const TOOLS: Record<Tool, { name: string; face: ComponentChildren; hint: string }> = {
  hand: {
    name: tc("map editor", "Look"),
    face: <Icon path="M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3" />,
    hint: t("Pick a tool, or tap a place or a find to change it."),
  },
  mountain: { name: tc("map editor", "Mountains"), face: <Sign name="mountain" />, hint: PAINT },
  river: { name: tc("map editor", "River"), face: <Sign name="river" />, hint: PAINT },
  open: {
    name: tc("map editor", "Plain"),
    face: <Icon path="M7.5 4h9l5 8-5 8h-9l-5-8z" />,
    hint: t("Open ground across a river is a bridge, and in the mountains a pass."),
  },
  erase: {
    name: tc("map editor", "Erase"),
    face: <Icon name="trash" />,
    hint: t("Clears a hex of everything."),
  },
  place: {
    name: tc("map editor", "Place"),
    face: <PlaceIcon kind="district" />,
    hint: t("Tap a hex to put a place there, or to change one."),
  },
  find: {
    name: tc("map editor", "Find"),
    face: <Sign name="find" />,
    hint: t("Tap a hex to hide a find there."),
  },
  flag: { name: tc("map editor", "Flag"), face: <Sign name="flag" />, hint: PAINT },
  home: {
    name: tc("map editor", "Home"),
    face: <Icon name="target" />,
    hint: t("Tap the hex where this faction starts."),
  },
};

const SECRET_TOOLS = ["find", "flag", "home"];

interface ToolsProps {
  tool: Tool;
  onTool: (tool: Tool) => void;
  sealed: boolean;
}

export function Tools({ tool, onTool, sealed }: ToolsProps) {
  const offered = Object.entries(TOOLS).filter(([id]) => !(sealed && SECRET_TOOLS.includes(id)));
  return (
    <fieldset class="map-editor-tools" aria-label={t("Tools")}>
      {offered.map(([id, { name, face }]) => (
        <Chip key={id} selected={id === tool} onClick={() => onTool(id as Tool)}>
          {face}
          {name}
        </Chip>
      ))}
    </fieldset>
  );
}

export const hintFor = (tool: Tool) => TOOLS[tool].hint;

interface FactionPickerProps {
  factions: Faction[];
  upkeep: Record<string, number>;
  /** Undefined takes flags down. */
  index?: number;
  onPick: (index?: number) => void;
  onAdd: () => void;
  orNone: boolean;
}

export function FactionPicker({
  factions,
  upkeep,
  index,
  onPick,
  onAdd,
  orNone,
}: FactionPickerProps) {
  return (
    <Chips label={t("Factions")}>
      {factions.map((faction, n) => (
        <Chip key={n} selected={n === index} onClick={() => onPick(n)}>
          <Emblem faction={faction} factions={factions} /> {faction.name} ·{" "}
          {upkeep[faction.id] ?? 0}
        </Chip>
      ))}
      {orNone && (
        <Chip selected={index === undefined} onClick={() => onPick(undefined)}>
          {tc("map editor", "No flag")}
        </Chip>
      )}
      {factions.length < MOST_FACTIONS && (
        <Chip onClick={onAdd}>
          <Icon name="plus" /> {tc("map editor", "Faction")}
        </Chip>
      )}
    </Chips>
  );
}
