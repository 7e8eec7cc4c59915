import { useState } from "preact/hooks";
import type { CampaignView } from "../../api-types";
import { api, useSite } from "../../data";
import { Button, Card, InlineError, Row, Section, ShareSheet, toast } from "../../kit";
import { ConfirmSheet } from "../../kit/ConfirmSheet";
import { openLink } from "../../shell";
import { t } from "../../words";
import { keep, route, useWrites } from "../campaign";

/** Through the chat, a player starts the bot, which may then remind them. */
export const inviteLink = (bot?: string | null, invite?: string | null) =>
  bot ? `https://t.me/${bot}?start=${invite}` : `${location.origin}/invite/${invite}`;

export const SeatsButton = ({ campaign: { id } }: { campaign: CampaignView }) => (
  <Button icon="users" href={`/campaigns/${id}/seats`}>
    {t("Seats by name")}
  </Button>
);

export function InviteButton({ campaign }: { campaign: CampaignView }) {
  const [open, setOpen] = useState(false);
  const { write, busy, error } = useWrites(campaign);
  const bot = useSite()?.bot_name;
  const { invite } = campaign;
  const revoke = () => write("post", "invite", {}, () => toast(t("The old link no longer works.")));
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        {t("Invite players")}
      </Button>
      {open && (
        <ShareSheet
          title={t("Invitation")}
          link={inviteLink(bot, invite)}
          onClose={() => setOpen(false)}
        >
          <small>{t("A new link stops the old one for good. Those who have joined stay.")}</small>
          <Button kind="danger" busy={busy} onClick={revoke}>
            {t("Replace the link")}
          </Button>
          <InlineError error={error} />
        </ShareSheet>
      )}
    </>
  );
}

export function GroupLink({ campaign }: { campaign: CampaignView }) {
  const [unlinking, setUnlinking] = useState(false);
  const unlink = async () => keep(await api.delete<CampaignView>(`${route(campaign.id)}/group`));
  const bot = useSite()?.bot_name;
  const group = campaign.desk?.group;
  return (
    <Section title={t("The club's group")}>
      <Card>
        {group && (
          <Row icon="users" title={group.title} detail={group.topic !== null && t("In one topic")}>
            <Button kind="danger" onClick={() => setUnlinking(true)}>
              {t("Unlink")}
            </Button>
          </Row>
        )}
        {group?.reachable === false && (
          <InlineError error={t("The bot cannot write to the group.")} />
        )}
        <small>
          {bot
            ? t("News and one nudge a week go there. For a topic, send /link@{bot} in it.", { bot })
            : t("A group can be linked once the bot is running.")}
        </small>
        {bot && !group && (
          <Button
            icon="send"
            onClick={() => openLink(`https://t.me/${bot}?startgroup=link_${campaign.id}`)}
          >
            {t("Link a group")}
          </Button>
        )}
      </Card>
      {unlinking && group && (
        <ConfirmSheet
          title={group.title}
          action={t("Unlink")}
          danger
          onConfirm={unlink}
          onClose={() => setUnlinking(false)}
        >
          {t("The group gets no more news or nudges. You can link it again from Telegram.")}
        </ConfirmSheet>
      )}
    </Section>
  );
}
