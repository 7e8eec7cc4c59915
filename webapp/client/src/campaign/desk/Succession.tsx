import { useState } from "preact/hooks";
import type { CampaignView, PlayerView } from "../../api-types";
import { api, useAction, useMe } from "../../data";
import { Button, Card, InlineError, Row, Section, Sheet, TextArea, toast } from "../../kit";
import { navigate } from "../../shell";
import { t } from "../../words";
import { campaignList, keep, route, useWrites } from "../campaign";
import { PlayerChips } from "./replacements";

interface Props {
  campaign: CampaignView;
  others: PlayerView[];
  onClose: () => void;
}

export function Succession({ campaign }: { campaign: CampaignView }) {
  const [open, setOpen] = useState<"deputy" | "master" | "end">();
  const me = useMe();
  const others = campaign.players.filter(({ id, seat }) => !seat && String(id) !== me?.id);
  const props = { campaign, others, onClose: () => setOpen(undefined) };
  const deputy = others.find(({ id }) => id === campaign.deputy);
  return (
    <Section title={t("Master")}>
      <Card>
        {others.length > 0 && (
          <>
            <Row
              icon="shield"
              title={t("Deputy")}
              detail={deputy?.name ?? t("Nobody is named")}
              onClick={() => setOpen("deputy")}
            />
            <Row
              icon="rank"
              title={t("Hand over the campaign")}
              onClick={() => setOpen("master")}
            />
          </>
        )}
        <Row icon="exit" title={t("End the campaign")} onClick={() => setOpen("end")} />
      </Card>
      {open === "deputy" && <Deputy {...props} />}
      {open === "master" && <HandOver {...props} />}
      {open === "end" && <End {...props} />}
    </Section>
  );
}

function Deputy({ campaign, others, onClose }: Props) {
  const { write, busy, error } = useWrites(campaign);
  const [player, setPlayer] = useState(campaign.deputy);
  const name = others.find(({ id }) => id === player && id !== campaign.deputy)?.name;
  return (
    <Sheet title={t("Deputy")} onClose={onClose}>
      <p>{t("If you play too, the deputy judges your side’s battles, and sees only those.")}</p>
      <PlayerChips players={others} value={player} onChange={setPlayer} />
      {name && (
        <Button
          kind="primary"
          busy={busy}
          onClick={() => write("put", "deputy", { player }, onClose)}
        >
          {t("Make {name} the deputy", { name })}
        </Button>
      )}
      {campaign.deputy !== null && (
        <Button busy={busy} onClick={() => write("delete", "deputy", undefined, onClose)}>
          {t("Do without a deputy")}
        </Button>
      )}
      <InlineError error={error} />
    </Sheet>
  );
}

function HandOver({ campaign, others, onClose }: Props) {
  const [player, setPlayer] = useState<number>();
  const { run, busy, error } = useAction();
  const name = others.find(({ id }) => id === player)?.name;
  const handOver = async () => {
    await api.put(`${route(campaign.id)}/master`, { player });
    toast(t("{name} is now the master.", { name: name ?? "" }));
    navigate("/campaigns", { replace: true });
    await campaignList().reload();
  };
  return (
    <Sheet title={t("Hand over the campaign")} onClose={onClose}>
      <p>{t("You lose the desk, and only the new master can give it back. Everyone is told.")}</p>
      <p>{t("The invite link is replaced.")}</p>
      {!campaign.me && <p>{t("You do not play, so the campaign leaves your list.")}</p>}
      <PlayerChips players={others} value={player} onChange={setPlayer} />
      {name && (
        <Button kind="danger" busy={busy} onClick={() => run(handOver)}>
          {t("Make {name} the master", { name })}
        </Button>
      )}
      <InlineError error={error} />
    </Sheet>
  );
}

function End({ campaign: { id }, onClose }: Props) {
  const [text, setText] = useState("");
  const { run, busy, error } = useAction();
  const end = async () => {
    keep(await api.post<CampaignView>(`${route(id)}/ending`, { text }));
    navigate(`/campaigns/${id}`, { replace: true });
    await campaignList().reload();
  };
  return (
    <Sheet title={t("End the campaign")} onClose={onClose}>
      <p>
        {t("Deadlines stop, and everyone is told. It all stays readable, and you can undo this.")}
      </p>
      <TextArea label={t("A last word, if you like")} value={text} onInput={setText} />
      <Button kind="danger" busy={busy} onClick={() => run(end)}>
        {t("End and announce")}
      </Button>
      <InlineError error={error} />
    </Sheet>
  );
}
