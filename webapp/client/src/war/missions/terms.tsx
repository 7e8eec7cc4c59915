import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { MapView, MissionLimits, MissionSecrets } from "../../api-types";
import { Button, Chip, Chips, Section, TextArea } from "../../kit";
import { AmountField } from "../../lists/rosters/AmountField";
import { useRosterRules } from "../../lists/rosters/roster";
import { PhotoPicker } from "../../photos/PhotoPicker";
import { t } from "../../words";
import { LONGEST_TEXT, type PartProps } from "./form";

type Movement = MissionLimits["barred"][number];

export function Limits({ map, value, onChange }: PartProps<MissionLimits> & { map: MapView }) {
  const types = Object.entries(useRosterRules().data?.types ?? {}) as [Movement, string][];
  const { points, units, barred } = value;
  const toggle = (type: Movement) =>
    barred.includes(type) ? barred.filter((other) => other !== type) : [...barred, type];
  return (
    <Section title={t("Limits for those who enter")}>
      <AmountField
        label={t("Points a side")}
        placeholder={String(map.rules.battle_points)}
        whole
        min={0}
        max={100_000}
        value={points ?? 0}
        onChange={(points) => onChange({ ...value, points: points || null })}
      />
      <AmountField
        label={t("Units a side")}
        placeholder={t("Any number")}
        whole
        min={0}
        max={100}
        value={units ?? 0}
        onChange={(units) => onChange({ ...value, units: units || null })}
      />
      <small>{t("Types that are kept out")}</small>
      <Chips label={t("Types that are kept out")}>
        {types.map(([type, name]) => (
          <Chip
            key={type}
            selected={barred.includes(type)}
            onClick={() => onChange({ ...value, barred: toggle(type) })}
          >
            {name}
          </Chip>
        ))}
      </Chips>
    </Section>
  );
}

export function Secrets({ map, value, onChange }: PartProps<MissionSecrets> & { map: MapView }) {
  const [apart, setApart] = useState(
    Object.keys({ ...value.factions, ...value.faction_photos }).length > 0,
  );
  const picker = (
    ids: string[] | undefined,
    change: (ids: string[]) => Partial<MissionSecrets>,
  ) => (
    <PhotoPicker
      campaign={map.id}
      ids={ids}
      onChange={(ids) => onChange({ ...value, ...change(ids) })}
    />
  );
  return (
    <Section title={t("Secret texts")}>
      <TextArea
        label={t("For those who enter")}
        maxLength={LONGEST_TEXT}
        value={value.attackers}
        onInput={(attackers) => onChange({ ...value, attackers })}
      />
      {picker(value.attackers_photos, (ids) => ({ attackers_photos: ids }))}
      <TextArea
        label={t("For the garrison")}
        maxLength={LONGEST_TEXT}
        value={value.garrison}
        onInput={(garrison) => onChange({ ...value, garrison })}
      />
      {picker(value.garrison_photos, (ids) => ({ garrison_photos: ids }))}
      {apart ? (
        map.factions.map(({ id, name }) => (
          <Fragment key={id}>
            <TextArea
              label={name}
              placeholder={t("The same as for all who enter")}
              maxLength={LONGEST_TEXT}
              value={value.factions[id] ?? ""}
              onInput={(text) =>
                onChange({ ...value, factions: { ...value.factions, [id]: text } })
              }
            />
            {picker(value.faction_photos[id], (ids) => ({
              faction_photos: { ...value.faction_photos, [id]: ids },
            }))}
          </Fragment>
        ))
      ) : (
        <Button onClick={() => setApart(true)}>{t("A text for each faction")}</Button>
      )}
    </Section>
  );
}
