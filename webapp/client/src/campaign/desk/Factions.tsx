import { useState } from "preact/hooks";
import { api } from "../../data";
import {
  Button,
  Card,
  Field,
  IconButton,
  InlineError,
  Row,
  Section,
  Sheet,
  toast,
} from "../../kit";
import { t, tn } from "../../words";
import { keep, route, useOrders } from "../campaign";
import { Banner } from "../parts";
import type { Campaign, Faction } from "../types";

export function Factions({ campaign }: { campaign: Campaign }) {
  const [name, setName] = useState("");
  const [edited, setEdited] = useState<Faction>();
  const { order, busy, error } = useOrders(campaign);
  const add = (event: Event) => {
    event.preventDefault();
    order("post", "factions", { name }, () => setName((typed) => (typed === name ? "" : typed)));
  };
  const strength = ({ id }: Faction) =>
    campaign.players.filter(({ faction }) => faction === id).length;
  return (
    <Section title={t("Factions")}>
      <Card>
        {campaign.factions.map((faction) => (
          <Row
            key={faction.id}
            title={<Banner faction={faction} />}
            detail={tn("{n} player", "{n} players", strength(faction))}
          >
            <IconButton
              icon="edit"
              label={t("Manage {name}", { name: faction.name })}
              onClick={() => setEdited(faction)}
            />
          </Row>
        ))}
        <form class="line" onSubmit={add}>
          <div class="grow">
            <Field
              bare
              label={t("New faction")}
              placeholder={t("New faction")}
              value={name}
              onInput={setName}
            />
          </div>
          <Button
            submit
            icon="plus"
            label={t("Add the faction")}
            busy={busy}
            disabled={!name.trim()}
          />
        </form>
        <InlineError error={error} />
      </Card>
      {edited && (
        <Editor campaign={campaign} faction={edited} onClose={() => setEdited(undefined)} />
      )}
    </Section>
  );
}

interface EditorProps {
  campaign: Campaign;
  faction: Faction;
  onClose: () => void;
}

function Editor({ campaign, faction, onClose }: EditorProps) {
  const [banner, setBanner] = useState(faction);
  const { order, busy, error } = useOrders(campaign);
  const path = `factions/${faction.id}`;
  const restore = () => api.post<Campaign>(`${route(campaign.id)}/factions`, faction).then(keep);
  const disbanded = () => {
    onClose();
    toast(t("The faction is disbanded"), { undo: restore });
  };
  return (
    <Sheet title={faction.name} onClose={onClose}>
      <Field
        label={t("Faction name")}
        value={banner.name}
        onInput={(name) => setBanner({ ...banner, name })}
      />
      <Field
        type="color"
        label={t("Colour")}
        value={banner.colour}
        onInput={(colour) => setBanner({ ...banner, colour })}
      />
      <InlineError error={error} />
      <div class="buttons">
        <Button kind="danger" icon="trash" onClick={() => order("delete", path, {}, disbanded)}>
          {t("Disband")}
        </Button>
        <Button kind="primary" busy={busy} onClick={() => order("put", path, banner, onClose)}>
          {t("Done")}
        </Button>
      </div>
    </Sheet>
  );
}
