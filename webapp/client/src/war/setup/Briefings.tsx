import type { Briefing, Faction, MapView } from "../../api-types";
import { useAutosave } from "../../data";
import { Card, ConflictSheet, Loading, SaveMark, Section, TextArea } from "../../kit";
import { PhotoPicker } from "../../photos/PhotoPicker";
import { Photos } from "../../photos/Photos";
import { t } from "../../words";
import { useWar } from "../war";

/** C1. */
export function OwnBriefing({ map }: { map: MapView }) {
  const text = map.briefings[map.viewer.faction ?? ""];
  const photos = map.briefing_photos?.[map.viewer.faction ?? ""];
  if (!(text?.trim() || photos?.length)) return null;
  return (
    <Section title={t("Your faction’s briefing")}>
      <Card>
        {text && <p class="prose">{text}</p>}
        <Photos campaign={map.id} ids={photos} />
      </Card>
    </Section>
  );
}

export function BriefingField({ map, faction }: { map: MapView; faction: Faction }) {
  const path = useWar(map).route(`/briefings/${faction.id}`);
  const briefing = useAutosave(path, ({ text, photos }: Briefing) => ({ text, photos }));
  if (!briefing.draft) return <Loading error={briefing.error} />;
  return (
    <>
      <TextArea
        label={faction.name}
        placeholder={t("Who they are and what they are after")}
        maxLength={20_000}
        value={briefing.draft.text}
        error={briefing.error}
        onInput={(text) => briefing.edit((old) => ({ ...old, text }))}
      />
      <PhotoPicker
        campaign={map.id}
        ids={briefing.draft.photos}
        onChange={(photos) => briefing.edit((old) => ({ ...old, photos }))}
      />
      {(briefing.draft.text || briefing.draft.photos?.length || briefing.status !== "saved") && (
        <SaveMark status={briefing.status} />
      )}
      <ConflictSheet
        conflict={briefing.conflict}
        show={({ text }) => <p class="prose">{text}</p>}
      />
    </>
  );
}
