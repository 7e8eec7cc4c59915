import { useMemo } from "preact/hooks";
import type { Contact, EditorView, Known, Layout } from "../../api-types";
import { tc } from "../../words";
import type { Point } from "../map/geometry";
import { HexMap, type Mark } from "../map/HexMap";
import type { Hex } from "../types";
import { factionsOf } from "./layout";

interface Props {
  editor: EditorView;
  layout: Layout;
  contacts?: Contact[];
  backdrop?: string;
  selected?: Hex;
  onTap?: (hex: Hex) => void;
  onPaint?: (hex: Hex) => void;
  onPoint?: (at: Point) => void;
}

const AT_PEACE = {
  alliances: [],
  leaving: [],
  sight: null,
  forces: [],
  contacts: [],
  battles: [],
  found: {},
  missions: {},
  upkeep: {},
  events: [],
};

/** A layout, drawn as it will be in play. */
export function LayoutMap({ editor, layout, contacts = AT_PEACE.contacts, ...rest }: Props) {
  const { board, finds, homes } = layout;
  const factions = useMemo(() => factionsOf(editor, layout), [editor.factions, homes]);
  const flags = useMemo(() => {
    const byIndex = Object.entries(layout.flags);
    return Object.fromEntries(byIndex.map(([hex, index]) => [hex, factions[index]?.id ?? ""]));
  }, [layout.flags, factions]);
  const marks = useMemo(() => {
    const mark: Mark = { tone: "home", label: tc("map editor", "Home") };
    return Object.fromEntries(homes.flatMap((home) => (home ? [[home, mark]] : [])));
  }, [homes]);
  const known: Known = { ...AT_PEACE, turn: editor.turn, board, finds, flags, contacts };
  return <HexMap known={known} factions={factions} marks={marks} fit {...rest} />;
}
