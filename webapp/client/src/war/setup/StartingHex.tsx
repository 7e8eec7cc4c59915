import { useState } from "preact/hooks";
import type { Force } from "../../api-types";
import { Button, Field, InlineError, Select, Sheet } from "../../kit";
import { t } from "../../words";
import { HexMap } from "../map/HexMap";
import type { Hex } from "../types";
import { useWar } from "../war";
import { forceName, hexName, type LevyContext } from "./levies";

interface Props {
  raising: LevyContext;
  force: Force;
  onClose: () => void;
}

/** A starting force's name, and the hex that it starts in. */
export function StartingHex({ raising: { map, camp, path }, force, onClose }: Props) {
  const { write, busy, error } = useWar(map);
  const [name, setName] = useState(force.name);
  const [at, setAt] = useState(force.at);
  // The master may put a force in any hex.
  const anywhere = map.viewer.all_seeing;
  const listed = camp.posts.includes(at) ? camp.posts : [at, ...camp.posts];
  const route = `${path}/forces/${force.id}`;
  const save = () => write("put", route, { name, at }, onClose);
  const changed = name !== force.name || at !== force.at;
  const levied = Object.values(camp.levies)
    .flatMap((levy) => levy.forces)
    .map((each) => (each.id === force.id ? { ...each, at } : each));
  return (
    <Sheet title={forceName(force)} onClose={changed && !error ? save : onClose}>
      <Field label={t("The force's name")} maxLength={100} value={name} onInput={setName} />
      <Select
        label={t("Starts in")}
        hint={anywhere ? t("Or tap any hex on the map.") : undefined}
        value={at}
        options={listed.map((hex) => [hex, hexName(map, hex)])}
        onChange={setAt}
      />
      <div class="posting-map">
        <HexMap
          known={{ ...map.known, forces: [...map.known.forces, ...levied] }}
          factions={map.factions}
          marks={Object.fromEntries(camp.posts.map((hex) => [hex, { tone: "home" as const }]))}
          selected={at}
          onTap={(hex: Hex) => (anywhere || camp.posts.includes(hex)) && setAt(hex)}
        />
      </div>
      <InlineError error={error} />
      <div class="buttons">
        <Button kind="danger" icon="trash" onClick={() => write("delete", route, {}, onClose)}>
          {t("Disband")}
        </Button>
        <Button kind="primary" busy={busy} onClick={save}>
          {t("Done")}
        </Button>
      </div>
    </Sheet>
  );
}
