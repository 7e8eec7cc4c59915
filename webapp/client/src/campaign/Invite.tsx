import { useEffect } from "preact/hooks";
import type { CampaignView, Invitation } from "../api-types";
import { api, useAction, useResource } from "../data";
import { Button, Empty, InlineError, Loading, Page } from "../kit";
import { navigate, requestWriteAccess } from "../shell";
import { t } from "../words";
import { campaignList, keep } from "./campaign";
import { Banner } from "./parts";

export default function Invite({ token }: { token: string }) {
  const path = `/api/invites/${token}`;
  const { data: invitation, error: dead } = useResource<Invitation>(path);
  const { run, busy, error } = useAction();
  useEffect(() => {
    if (invitation?.joined) navigate(`/campaigns/${invitation.id}`, { replace: true });
  }, [invitation]);
  if (!invitation) return <Loading error={dead} />;

  const join = async () => {
    await requestWriteAccess(); // Refusing is allowed: the master then sees them as unreachable.
    const campaign = await api.post<CampaignView>(path);
    keep(campaign);
    campaignList().reload();
    navigate(`/campaigns/${campaign.id}${campaign.desk ? "/week" : ""}`, { replace: true });
  };
  const joining = invitation.approve_joins ? t("Ask to join") : t("Join the campaign");
  const footer = (
    <Button kind="primary" busy={busy} onClick={() => run(join)}>
      {invitation.seat ? t("Claim the seat") : joining}
    </Button>
  );
  return (
    <Page title={t("Invitation")} back="/campaign" footer={footer}>
      <Empty
        icon="campaign"
        title={invitation.name}
        text={t("Master: {name}", { name: invitation.master_name })}
      >
        {invitation.seat && <b>{t("The seat of {name}", { name: invitation.seat })}</b>}
        {invitation.factions.map((faction) => (
          <Banner key={faction.id} faction={faction} />
        ))}
        <InlineError error={error} />
      </Empty>
    </Page>
  );
}
