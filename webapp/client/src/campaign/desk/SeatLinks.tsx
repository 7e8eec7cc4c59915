import { useState } from "preact/hooks";
import type { CampaignView } from "../../api-types";
import { useSite } from "../../data";
import { Button, Card, copyText, Empty, Page, Row, Section, TextArea } from "../../kit";
import { t } from "../../words";
import { useWrites, Watch } from "../campaign";
import { FactionChips } from "../membership";
import { Banner, factionOf } from "../parts";
import type { DeskProps } from "./Desk";
import { inviteLink } from "./links";
import { Manage } from "./PlayerCard";

export default function SeatLinks({ id }: { id: string }) {
  return (
    <Watch id={id}>
      {(campaign) =>
        campaign.desk ? (
          <Page
            title={t("Seats by name")}
            subtitle={campaign.name}
            back={`/campaigns/${id}${campaign.stage === "setup" ? "/setup" : ""}`}
          >
            <Unclaimed campaign={campaign} desk={campaign.desk} />
            <NewSeats campaign={campaign} />
          </Page>
        ) : (
          <Empty icon="shield" title={t("This page is the master's")} />
        )
      }
    </Watch>
  );
}

function Unclaimed({ campaign, desk }: DeskProps) {
  const [open, setOpen] = useState<number>();
  const bot = useSite()?.bot_name;
  const seats = desk.rows.filter((row) => row.seat);
  const opened = seats.find(({ id }) => id === open);
  const message = () =>
    [
      campaign.name,
      t("Open the link by your name: your seat is waiting. Take only your own: it works once."),
      ...seats.map(({ name, invite }) => `\n${name}\n${inviteLink(bot, invite)}`),
    ].join("\n");
  if (!seats.length) return null;
  return (
    <Section title={t("Not claimed yet")}>
      <Button kind="primary" icon="copy" onClick={() => copyText(message())}>
        {t("Copy all the links")}
      </Button>
      <small>{t("Whoever opens a link takes that seat, and sees its faction’s secrets.")}</small>
      <Card>
        {seats.map(({ id, name, faction }) => (
          <Row
            key={id}
            icon="link"
            title={name}
            detail={<Banner faction={factionOf(campaign, faction)} />}
            onClick={() => setOpen(id)}
          />
        ))}
      </Card>
      {opened && <Manage campaign={campaign} row={opened} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}

function NewSeats({ campaign }: { campaign: CampaignView }) {
  const [typed, setTyped] = useState("");
  const [faction, setFaction] = useState<string>();
  const { write, busy, error } = useWrites(campaign);
  const names = typed.split(/[,;\n]/).filter((name) => name.trim());
  const seats = names.map((name) => ({ name, faction }));
  return (
    <Section title={t("Add seats")}>
      <Card>
        <TextArea
          label={t("Players’ names")}
          hint={t("With commas between them. You play each seat until its player claims it.")}
          value={typed}
          error={error}
          onInput={setTyped}
        />
        {campaign.factions.length > 0 && (
          <FactionChips
            factions={campaign.factions}
            value={faction}
            onChange={(id) => setFaction(id === faction ? undefined : id)}
          />
        )}
        <Button
          icon="users"
          busy={busy}
          disabled={!seats.length}
          onClick={() => write("post", "seats", { seats }, () => setTyped(""))}
        >
          {t("Add seats")}
        </Button>
      </Card>
    </Section>
  );
}
