import { useState } from "preact/hooks";
import type { AgendaItem, AgendaView, CampaignView } from "../../api-types";
import { route } from "../../campaign/campaign";
import { Composer } from "../../campaign/desk/Composer";
import { api, useResource } from "../../data";
import { useChoices } from "../../data/choices";
import { useStream } from "../../data/stream";
import { Card, type IconName, InlineError, Row, Section, Sheet, Switch } from "../../kit";
import { t } from "../../words";
import "./agenda.css";

const ICONS = {
  battle: "swords",
  question: "inbox",
  action: "edit",
  edits: "warning",
  note: "inbox",
  missing: "clock",
  choice: "users",
  clash: "calendar",
  levy: "shield",
  upkeep: "warning",
} satisfies Record<string, IconName>;

type Props = { campaign: CampaignView };

const agendaOf = ({ id }: CampaignView) => `${route(id)}/map/agenda`;

/** What needs the master. Each line leads to where it is dealt with. */
export function Agenda({ campaign }: Props) {
  const { data: agenda, error, set } = useResource<AgendaView>(agendaOf(campaign));
  useStream<AgendaView>(`${agendaOf(campaign)}/live`, { onEvent: ({ data }) => set(data) });
  const [note, read] = useState<AgendaItem>();
  if (!agenda) return <InlineError error={error} />;
  const { items, sealed } = agenda;
  const row = (item: AgendaItem, index: number) => (
    <Row
      key={index}
      icon={ICONS[item.topic]}
      title={item.title}
      detail={item.detail && <span class="agenda-detail">{item.detail}</span>}
      {...(item.screen
        ? { href: `/campaigns/${campaign.id}${item.screen}` }
        : { onClick: () => read(item) })}
    />
  );
  return (
    <Section title={t("Needs you")}>
      <Card tone={items.length ? "warn" : undefined}>
        {items.map(row)}
        {!(items.length || sealed) && <Row icon="check" title={t("Nothing waits for you.")} />}
        {sealed && (
          <Row
            icon="shield"
            title={t("You play too")}
            detail={t("The rest opens once you lock your own orders.")}
            href={`/campaigns/${campaign.id}/draft`}
          />
        )}
      </Card>
      {note && items.some(({ player }) => player === note.player) && (
        <Sheet title={note.title} onClose={() => read(undefined)}>
          <p class="prose">{note.detail}</p>
          <Composer
            campaign={campaign}
            path={`players/${note.player}/answers`}
            label={t("For this player's eyes only")}
            action={t("Send the answer")}
          />
        </Sheet>
      )}
    </Section>
  );
}

export function Autopilot({ campaign }: Props) {
  const { data: agenda, reload } = useResource<AgendaView>(agendaOf(campaign));
  const saved = agenda?.autopilot ?? { publishes: false, closes_early: false };
  const { choices, choose, error } = useChoices(saved, async (change) => {
    await api.put(`${route(campaign.id)}/map/autopilot`, change);
    await reload();
  });
  if (!agenda) return null;
  const { ready, held_open } = agenda;
  return (
    <Section title={t("Without you")}>
      <Card>
        <Switch
          label={t("Publish by itself")}
          hint={t("When the week closes and nothing needs a ruling.")}
          value={choices.publishes}
          onChange={(publishes) => choose({ publishes })}
        />
        <Switch
          label={t("Close the week early")}
          hint={t("Once every player is ready and every battle is settled.")}
          value={choices.closes_early}
          onChange={(closes_early) => choose({ closes_early })}
        />
        {ready && (
          <small role="status">
            {held_open
              ? t("Everyone is ready, but a battle is not settled.")
              : ready.length
                ? t("Ready: {names}", { names: ready.join(", ") })
                : t("Nobody is ready yet.")}
          </small>
        )}
        <InlineError error={error} />
      </Card>
    </Section>
  );
}
