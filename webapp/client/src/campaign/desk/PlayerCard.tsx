import { useState } from "preact/hooks";
import type { CampaignView, DeskRow } from "../../api-types";
import { api } from "../../data";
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
import { ConfirmSheet } from "../../kit/ConfirmSheet";
import { t } from "../../words";
import { keep, route, useWrites } from "../campaign";
import { FactionChips } from "../membership";
import { Banner, factionOf, HandIns, Illustrated, isOnMap, owedWords } from "../parts";
import { Composer } from "./Composer";
import { asksBeforeMoving, MoveSheet } from "./MoveSheet";
import { Replacements } from "./replacements";
import { GiveSeat, RenameSeat, SeatLink, SeatPapers } from "./seatSheets";

const SEAT_SHEETS = { link: SeatLink, papers: SeatPapers, give: GiveSeat, rename: RenameSeat };

interface Props {
  campaign: CampaignView;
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
      {row.seat && <small>{t("Nobody has claimed this seat, so you play it.")}</small>}
      {!row.reachable && (
        <InlineError error={t("The bot cannot reach this player. Ask them to send it /start.")} />
      )}
      {(closed || (row.seat && row.sheet.move)) && (
        <HandIns campaign={campaign} sheet={row.sheet} onMap={isOnMap(campaign)} />
      )}
      {closed && <Answers campaign={campaign} row={row} />}
      <div class="line">
        <span class="grow">{!campaign.waiting && standing}</span>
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
      {row.sheet.answers.map((answer, i) => (
        <Illustrated key={i} campaign={campaign} label={t("Your answer")} of={answer} />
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

export function Manage({ campaign, row, onClose }: Props & { onClose: () => void }) {
  const { write, error } = useWrites(campaign);
  const [open, setOpen] = useState<"heirs" | "removal" | keyof typeof SEAT_SHEETS>();
  const [side, setSide] = useState<string>();
  const move = (faction: string) => {
    if (faction === row.faction) return;
    if (asksBeforeMoving(campaign, row)) setSide(faction);
    else write("put", `players/${row.id}/faction`, { faction });
  };
  if (side) return <MoveSheet campaign={campaign} player={row} faction={side} onClose={onClose} />;
  if (open === "removal") return <Removal campaign={campaign} row={row} onClose={onClose} />;
  if (open === "heirs" && row.faction) {
    const vacancy = { player: row.id, name: row.name, faction: row.faction };
    return <Replacements campaign={campaign} vacancy={vacancy} onClose={onClose} />;
  }
  if (open && open !== "heirs") {
    const SeatSheet = SEAT_SHEETS[open];
    return <SeatSheet campaign={campaign} row={row} onClose={onClose} />;
  }
  return (
    <Sheet title={row.name} onClose={onClose}>
      {row.seat && (
        <Card>
          <Row icon="link" title={t("The seat’s link")} onClick={() => setOpen("link")} />
          {!(isOnMap(campaign) || campaign.waiting) && (
            <Row icon="file" title={t("Write down the move")} onClick={() => setOpen("papers")} />
          )}
          <Row icon="user" title={t("Give the seat")} onClick={() => setOpen("give")} />
          <Row icon="edit" title={t("Rename")} onClick={() => setOpen("rename")} />
        </Card>
      )}
      {!(campaign.closed || row.seat) && <Answers campaign={campaign} row={row} />}
      {campaign.factions.length > 0 && (
        <Section title={t("Faction")}>
          <FactionChips factions={campaign.factions} value={row.faction} onChange={move} />
        </Section>
      )}
      {row.faction && !row.seat && (
        <Button icon="users" onClick={() => setOpen("heirs")}>
          {t("Replace with another player")}
        </Button>
      )}
      <Button kind="danger" icon="exit" onClick={() => setOpen("removal")}>
        {t("Remove from the campaign")}
      </Button>
      <InlineError error={error} />
    </Sheet>
  );
}

function Removal({ campaign: { id, stage }, row, onClose }: Props & { onClose: () => void }) {
  const remove = async () => keep(await api.delete<CampaignView>(`${route(id)}/players/${row.id}`));
  const forces =
    stage === "playing"
      ? t("Their forces stay with the faction, and this week’s orders to them are withdrawn.")
      : t("Their starting forces are kept, and you can pass them on at the desk.");
  return (
    <ConfirmSheet
      title={row.name}
      action={t("Yes, remove")}
      danger
      onConfirm={remove}
      onClose={onClose}
    >
      <p>
        {row.seat
          ? t("The seat’s link stops working.")
          : t("They will be told, and can come back only by the invite link.")}
      </p>
      <p>
        {stage && row.faction
          ? forces
          : t("A move that they have handed in this week is withdrawn.")}
      </p>
    </ConfirmSheet>
  );
}
