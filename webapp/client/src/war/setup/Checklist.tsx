import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CampaignView, MapView, PlayerView } from "../../api-types";
import { useWrites } from "../../campaign/campaign";
import { Applicants } from "../../campaign/desk/Applicants";
import { Factions } from "../../campaign/desk/Factions";
import { InviteButton, SeatsButton } from "../../campaign/desk/links";
import { asksBeforeMoving, MoveSheet } from "../../campaign/desk/MoveSheet";
import { Banner, factionOf } from "../../campaign/parts";
import { Badge, Button, Card, InlineError, Row, Section, Select, Sheet } from "../../kit";
import { t } from "../../words";
import { isMovingIn, MoveInLinks } from "../moving-in/MoveInLinks";
import { LockSheet } from "../Unsealed";
import { BriefingField } from "./Briefings";
import { LevyEditor } from "./LevyEditor";
import { leviesOf, Status, unitsOf } from "./levies";
import { SealedLevySheet } from "./SealedLevy";
import { Start } from "./Start";

interface Props {
  campaign: CampaignView;
  map?: MapView;
}

/** Factions come first, as a map is dealt out among them. */
export function Checklist({ campaign, map }: Props) {
  const { id, factions, players } = campaign;
  const enlisted = players.length > 1 && players.every(({ faction }) => faction);
  const size = map?.known.board.size.join(" × ");
  const start = map?.stage === "setup" && <Start campaign={campaign} map={map} />;
  return (
    <div class="columns checklist">
      <div class="stack">
        <MoveInLinks campaign={campaign} />
        {isMovingIn(campaign) && start}
        <Factions campaign={campaign} aside={<Tick done={factions.length > 1} />} />
        {campaign.desk && <Applicants campaign={campaign} desk={campaign.desk} />}
        <Step title={t("Players")} done={enlisted}>
          <Sides campaign={campaign} />
        </Step>
        <Step title={t("Map and rules")} done={Boolean(map)}>
          <Card>
            <Row
              icon="map"
              title={map ? t("Edit the map") : t("Make the map")}
              detail={size ?? t("A ready one, a generated one, or your own")}
              href={`/campaigns/${id}/map/edit`}
            />
            {map && <Row icon="file" title={t("Campaign rules")} href={`/campaigns/${id}/rules`} />}
            {map && (
              <Row icon="target" title={t("Special missions")} href={`/campaigns/${id}/missions`} />
            )}
          </Card>
        </Step>
        {map && factions.length > 0 && <Briefings map={map} />}
      </div>
      <div class="stack">
        {map ? (
          <Levies campaign={campaign} map={map} />
        ) : (
          <p class="muted">{t("Briefings and starting forces follow once there is a map.")}</p>
        )}
        {!isMovingIn(campaign) && start}
      </div>
    </div>
  );
}

const Tick = ({ done }: { done: boolean }) =>
  done && (
    <Badge tone="good" icon="check">
      {t("Done")}
    </Badge>
  );

function Step(props: { title: string; done: boolean; children: ComponentChildren }) {
  return (
    <Section title={props.title} aside={<Tick done={props.done} />}>
      {props.children}
    </Section>
  );
}

function Sides({ campaign }: { campaign: CampaignView }) {
  const { write, error } = useWrites(campaign);
  const [moving, setMoving] = useState<{ player: PlayerView; faction: string }>();
  const move = (player: PlayerView, faction: string) =>
    asksBeforeMoving(campaign, player)
      ? setMoving({ player, faction })
      : write("put", `players/${player.id}/faction`, { faction });
  const sides = campaign.factions.map(({ id, name }): [string, string] => [id, name]);
  return (
    <Card>
      {campaign.players.map((player) => (
        <Select
          key={player.id}
          label={player.name}
          value={player.faction ?? ""}
          options={player.faction ? sides : [["", t("No faction")], ...sides]}
          onChange={(faction) => move(player, faction)}
        />
      ))}
      {moving && <MoveSheet campaign={campaign} {...moving} onClose={() => setMoving(undefined)} />}
      <InlineError error={error} />
      <InviteButton campaign={campaign} />
      <SeatsButton campaign={campaign} />
    </Card>
  );
}

function Briefings({ map }: { map: MapView }) {
  const seen = map.factions.filter(({ id }) => map.viewer.all_seeing || id === map.viewer.faction);
  return (
    <Step
      title={t("Briefings")}
      done={seen.every(({ id }) => map.briefings[id]?.trim() || map.briefing_photos?.[id]?.length)}
    >
      <Card>
        <small>{t("Each faction reads only its own.")}</small>
        {seen.map((faction) => (
          <BriefingField key={faction.id} map={map} faction={faction} />
        ))}
      </Card>
    </Step>
  );
}

function Levies({ campaign, map }: Required<Props>) {
  const [open, setOpen] = useState<number>();
  const all = leviesOf(map);
  const opened = all.find(({ player }) => player.id === open);
  const [locking, setLocking] = useState(false);
  const sealed = (map.readiness.sealed ?? []).flatMap((levy) =>
    map.players.filter(({ id }) => id === levy.player).map((player) => ({ player, levy })),
  );
  const unseen = sealed.find(({ player }) => player.id === open);
  const done =
    all.length > 0 && sealed.length === 0 && all.every(({ levy }) => levy.status === "approved");
  return (
    <Step title={t("Starting forces")} done={done}>
      <Card>
        {all.length + sealed.length === 0 && (
          <p class="muted">{t("Nobody is raising forces now.")}</p>
        )}
        {all.map(({ player, levy, size }) => (
          <Row
            key={player.id}
            title={player.name}
            onClick={() => setOpen(player.id)}
            detail={
              <span class="levy-facts">
                <Banner faction={factionOf(campaign, player.faction)} />
                {levy.forces.length > 0 && <span>{size}</span>}
                <Status levy={levy} />
                {unitsOf(levy).some((unit) => unit.spy) && <Badge>{t("With spies")}</Badge>}
              </span>
            }
          />
        ))}
        {sealed.map(({ player, levy }) => (
          <Row
            key={player.id}
            title={player.name}
            onClick={() => setOpen(player.id)}
            detail={
              <span class="levy-facts">
                <Banner faction={factionOf(campaign, player.faction)} />
                <Status levy={{ status: "submitted" }} />
                {levy.spies.length > 0 && <Badge>{t("With spies")}</Badge>}
              </span>
            }
          />
        ))}
        {campaign.desk?.sealed && (
          <Button onClick={() => setLocking(true)}>{t("Show the other factions")}</Button>
        )}
      </Card>
      {locking && campaign.desk?.sealed && (
        <LockSheet id={map.id} onClose={() => setLocking(false)} />
      )}
      {unseen && <SealedLevySheet map={map} {...unseen} onClose={() => setOpen(undefined)} />}
      {opened && (
        <Sheet title={opened.player.name} onClose={() => setOpen(undefined)}>
          <Status levy={opened.levy} />
          <LevyEditor {...opened} />
        </Sheet>
      )}
    </Step>
  );
}
