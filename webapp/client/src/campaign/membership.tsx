import { useState } from "preact/hooks";
import { api, useAction, useMe } from "../data";
import { Button, Card, Chip, Chips, InlineError, Row, Section, Sheet } from "../kit";
import { navigate } from "../shell";
import { t } from "../words";
import { campaignList, route, useWrites } from "./campaign";
import { Banner, factionOf } from "./parts";
import type { Campaign, Faction } from "./types";

type Props = { campaign: Campaign };

interface FactionChipsProps {
  factions: Faction[];
  value?: string | null;
  onChange: (id: string) => void;
}

export function FactionChips({ factions, value, onChange }: FactionChipsProps) {
  return (
    <Chips label={t("Factions")}>
      {factions.map((faction) => (
        <Chip key={faction.id} selected={faction.id === value} onClick={() => onChange(faction.id)}>
          <Banner faction={faction} />
        </Chip>
      ))}
    </Chips>
  );
}

/** It takes two taps, because only the master can undo the choice. */
export function PickFaction({ campaign }: Props) {
  const [faction, setFaction] = useState<string>();
  const { write, busy, error } = useWrites(campaign);
  const me = useMe();
  const enlist = () => write("put", `players/${me?.id}/faction`, { faction });
  return (
    <Section title={t("Pick your faction")}>
      <FactionChips factions={campaign.factions} value={faction} onChange={setFaction} />
      {faction && (
        <>
          <Button kind="primary" busy={busy} disabled={!me} onClick={enlist}>
            {t("Take this side")}
          </Button>
          <small>{t("After this only the master can move you.")}</small>
        </>
      )}
      <InlineError error={error} />
    </Section>
  );
}

export function Players({ campaign }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Row icon="users" title={t("Players")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("Players")} onClose={() => setOpen(false)}>
          <Card>
            <Row title={campaign.master_name} detail={t("Master")} />
            {campaign.players.map(({ id, name, faction }) => (
              <Row
                key={id}
                title={id === campaign.deputy ? `${name} · ${t("Deputy")}` : name}
                detail={<Banner faction={factionOf(campaign, faction)} />}
              />
            ))}
          </Card>
        </Sheet>
      )}
    </>
  );
}

export function Leave({ campaign }: Props) {
  const [open, setOpen] = useState(false);
  const { run, busy, error } = useAction();
  const title = campaign.desk ? t("Stop playing") : t("Leave the campaign");
  const leave = async () => {
    await api.post(`${route(campaign.id)}/leave`);
    await campaignList().reload();
    navigate("/campaigns", { replace: true });
  };
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        <small>{title}</small>
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <p>{t("Reminders will stop. To come back you will need the invite link.")}</p>
          {campaign.desk?.sealed && (
            <p>{t("You will have seen two sides’ secrets, so your orders lock for this week.")}</p>
          )}
          <Button kind="danger" icon="exit" busy={busy} onClick={() => run(leave)}>
            {title}
          </Button>
          <InlineError error={error} />
        </Sheet>
      )}
    </>
  );
}
