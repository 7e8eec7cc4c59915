import { useState } from "preact/hooks";
import { useMe } from "../../data";
import {
  Badge,
  Button,
  Card,
  Chip,
  Icon,
  IconButton,
  InlineError,
  Row,
  Section,
  Sheet,
} from "../../kit";
import { t } from "../../words";
import { useWrites } from "../campaign";
import { FactionChips } from "../membership";
import { Banner, factionOf, HandIns, isOnMap, owedWords, Written } from "../parts";
import type { Campaign, DeskRow } from "../types";
import { Composer } from "./Composer";
import { Heirs } from "./replacing";

interface Props {
  campaign: Campaign;
  row: DeskRow;
}

export function PlayerCard({ campaign, row }: Props) {
  const [managing, setManaging] = useState(false);
  const { write, error } = useWrites(campaign);
  const { closed } = campaign;
  const mark = () => write("put", `players/${row.id}/battle`, { has_battle: !row.has_battle });
  const standing = row.owes.length ? (
    <Badge tone="warn" icon="clock">
      {owedWords(row.owes)}
    </Badge>
  ) : (
    <Badge tone="good" icon="check">
      {t("All handed in")}
    </Badge>
  );
  return (
    <Card>
      <Row
        title={row.id === campaign.deputy ? `${row.name} · ${t("Deputy")}` : row.name}
        detail={<Banner faction={factionOf(campaign, row.faction)} />}
      >
        <IconButton
          icon="more"
          label={t("Manage {name}", { name: row.name })}
          onClick={() => setManaging(true)}
        />
      </Row>
      {!row.reachable && (
        <InlineError error={t("The bot cannot reach this player. Ask them to send it /start.")} />
      )}
      {closed && <HandIns sheet={row.sheet} onMap={isOnMap(campaign)} />}
      {closed && <Answers campaign={campaign} row={row} />}
      <div class="line">
        <span class="grow">{standing}</span>
        {!isOnMap(campaign) && (
          <Chip selected={row.has_battle} onClick={mark}>
            <Icon name={row.has_battle ? "check" : "swords"} />
            {closed ? t("Will fight") : t("Had a battle")}
          </Chip>
        )}
      </div>
      <InlineError error={error} />
      {managing && <Manage campaign={campaign} row={row} onClose={() => setManaging(false)} />}
    </Card>
  );
}

function Answers({ campaign, row }: Props) {
  return (
    <>
      {row.sheet.answers.map(({ text }, i) => (
        <Written key={i} label={t("Your answer")} text={text} />
      ))}
      <Composer
        campaign={campaign}
        path={`players/${row.id}/answers`}
        label={t("For this player's eyes only")}
        action={t("Send the answer")}
      />
    </>
  );
}

function Manage({ campaign, row, onClose }: Props & { onClose: () => void }) {
  const { write, busy, error } = useWrites(campaign);
  const [sure, setSure] = useState(false);
  const [replacing, setReplacing] = useState(false);
  const [side, setSide] = useState(row.faction);
  const move = (faction: string) => write("put", `${player}/faction`, { faction });
  const own = useMe()?.id === String(row.id);
  const player = `players/${row.id}`;
  if (replacing && row.faction) {
    const seat = { player: row.id, name: row.name, faction: row.faction };
    return <Heirs campaign={campaign} seat={seat} onClose={onClose} />;
  }
  return (
    <Sheet title={row.name} onClose={onClose}>
      {!campaign.closed && <Answers campaign={campaign} row={row} />}
      {campaign.factions.length > 0 && (
        <Section title={t("Faction")}>
          <FactionChips
            factions={campaign.factions}
            value={isOnMap(campaign) ? side : row.faction}
            onChange={isOnMap(campaign) ? setSide : move}
          />
          {isOnMap(campaign) && side && side !== row.faction && (
            <>
              <small>
                {own
                  ? t("You will have seen two sides’ secrets, so your orders lock for this week.")
                  : t("They will see this faction’s secrets. Any forces they have stay behind.")}
              </small>
              <Button kind="primary" busy={busy} onClick={() => move(side)}>
                {t("Move to this faction")}
              </Button>
            </>
          )}
        </Section>
      )}
      {row.faction && (
        <Button icon="users" onClick={() => setReplacing(true)}>
          {t("Replace with another player")}
        </Button>
      )}
      {sure && <p>{t("They will be told, and can come back only by the invite link.")}</p>}
      <Button
        kind="danger"
        icon="exit"
        busy={busy}
        onClick={() => (sure ? write("delete", player) : setSure(true))}
      >
        {sure ? t("Yes, remove") : t("Remove from the campaign")}
      </Button>
      <InlineError error={error} />
    </Sheet>
  );
}
