import { useState } from "preact/hooks";
import type { CampaignView, PlayerView, Vacancy } from "../../api-types";
import { Button, Card, Chip, Chips, InlineError, Row, Section, Sheet, toast } from "../../kit";
import { t } from "../../words";
import { useWrites } from "../campaign";
import { Banner, factionOf } from "../parts";
import type { DeskProps } from "./Desk";
import { InviteButton } from "./links";

interface PlayerChipsProps {
  players: Pick<PlayerView, "id" | "name">[];
  value?: number | null;
  onChange: (id: number) => void;
}

export function PlayerChips({ players, value, onChange }: PlayerChipsProps) {
  return (
    <Chips label={t("Players")}>
      {players.map(({ id, name }) => (
        <Chip key={id} selected={id === value} onClick={() => onChange(id)}>
          {name}
        </Chip>
      ))}
    </Chips>
  );
}

export function Vacancies({ campaign, desk }: DeskProps) {
  const [vacancy, setVacancy] = useState<Vacancy>();
  if (!desk.vacancies.length) return null;
  return (
    <Section title={t("Forces without a player")}>
      <Card tone="warn">
        {desk.vacancies.map((each) => (
          <Row
            key={`${each.player} ${each.faction}`}
            title={each.name}
            detail={<Banner faction={factionOf(campaign, each.faction)} />}
          >
            <Button onClick={() => setVacancy(each)}>{t("Pass on")}</Button>
          </Row>
        ))}
        <small>
          {campaign.stage === "setup"
            ? t("They take the field only if you pass them on, or their player comes back.")
            : t("Meanwhile they obey the faction’s other players, or you.")}
        </small>
      </Card>
      {vacancy && (
        <Replacements campaign={campaign} vacancy={vacancy} onClose={() => setVacancy(undefined)} />
      )}
    </Section>
  );
}

interface ReplacementsProps {
  campaign: CampaignView;
  vacancy: Vacancy;
  onClose: () => void;
}

export function Replacements({
  campaign,
  vacancy: { player, name, faction },
  onClose,
}: ReplacementsProps) {
  const { write, busy, error } = useWrites(campaign);
  const [chosen, choose] = useState<number>();
  const others = [...(campaign.desk?.applicants ?? []), ...campaign.players].filter(
    ({ id }) => id !== player,
  );
  const groups: [string, PlayerView[]][] = [
    [t("Newcomers"), others.filter((each) => !each.faction)],
    [t("The same faction"), others.filter((each) => each.faction === faction)],
    [t("Other factions"), others.filter((each) => each.faction && each.faction !== faction)],
  ];
  const heir = others.find(({ id }) => id === chosen);
  const playing = campaign.players.some((each) => each.id === player && each.faction === faction);
  const done = () => {
    toast(t("{heir} takes over from {name}.", { heir: heir?.name ?? "", name }));
    onClose();
  };
  return (
    <Sheet title={t("Who takes over from {name}?", { name })} onClose={onClose}>
      {groups.map(
        ([title, players]) =>
          players.length > 0 && (
            <Section key={title} title={title}>
              <PlayerChips players={players} value={chosen} onChange={choose} />
            </Section>
          ),
      )}
      {heir ? (
        <>
          {playing && <p>{t("{name} leaves the campaign, and their orders end.", { name })}</p>}
          {campaign.stage === "setup" && (
            <p>{t("{name} gets their starting forces as they stand.", { name: heir.name })}</p>
          )}
          {campaign.stage && heir.faction !== faction && (
            <p>{t("Whoever you let into a faction sees its forces, orders and spies.")}</p>
          )}
          {heir.faction && heir.faction !== faction && (
            <p>{t("{name} changes sides, and leaves any forces behind.", { name: heir.name })}</p>
          )}
          <Button
            kind="primary"
            busy={busy}
            onClick={() =>
              write("post", `players/${player}/replacement`, { heir: heir.id, faction }, done)
            }
          >
            {t("Pass on the forces")}
          </Button>
        </>
      ) : (
        <>
          <small>{t("Someone new? Send them the invite, and they will appear here.")}</small>
          <InviteButton campaign={campaign} />
        </>
      )}
      <InlineError error={error} />
    </Sheet>
  );
}
