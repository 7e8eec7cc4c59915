import { useState } from "preact/hooks";
import type { CampaignView, DeskRow } from "../../api-types";
import { useMe, useSite } from "../../data";
import { Button, Field, InlineError, ShareSheet, Sheet, TextArea, toast } from "../../kit";
import { t } from "../../words";
import { useWrites } from "../campaign";
import { PAPERS } from "../parts";
import { inviteLink } from "./links";
import { PlayerChips } from "./replacements";

interface Props {
  campaign: CampaignView;
  row: DeskRow;
  onClose: () => void;
}

export function SeatLink({ campaign, row, onClose }: Props) {
  const { write, busy, error } = useWrites(campaign);
  const link = inviteLink(useSite()?.bot_name, row.invite);
  const done = () => toast(t("The old link no longer works."));
  return (
    <ShareSheet
      title={row.name}
      link={link}
      hint={t("Whoever opens a link takes that seat, and sees its faction’s secrets.")}
      onClose={onClose}
    >
      <Button
        kind="danger"
        busy={busy}
        onClick={() => write("post", `seats/${row.id}/invite`, {}, done)}
      >
        {t("Replace the link")}
      </Button>
      <InlineError error={error} />
    </ShareSheet>
  );
}

export function RenameSeat({ campaign, row, onClose }: Props) {
  const [name, setName] = useState(row.name);
  const { write, busy, error } = useWrites(campaign);
  const save = () => write("put", `seats/${row.id}`, { name }, onClose);
  return (
    <Sheet title={row.name} onClose={onClose}>
      <Field label={t("Player’s name")} value={name} error={error} onInput={setName} />
      <Button kind="primary" busy={busy} disabled={!name.trim()} onClick={save}>
        {t("Rename")}
      </Button>
    </Sheet>
  );
}

export function GiveSeat({ campaign, row, onClose }: Props) {
  const [heir, setHeir] = useState<number>();
  const { write, busy, error } = useWrites(campaign);
  const me = Number(useMe()?.id);
  const people = [
    ...(campaign.desk?.applicants ?? []),
    ...campaign.players.filter(({ id, seat }) => !seat && id !== me),
    { id: me, name: t("Myself") },
  ];
  const give = () => write("post", `players/${row.id}/replacement`, { heir }, onClose);
  return (
    <Sheet title={row.name} onClose={onClose}>
      <p>
        {t("Who takes the seat of {name}? A newcomer can use its link instead.", {
          name: row.name,
        })}
      </p>
      <PlayerChips players={people} value={heir} onChange={setHeir} />
      {heir !== undefined && (
        <>
          <p>
            {t(
              "They get the seat’s faction with its secrets, its forces, orders and past weeks. Any forces of theirs in another faction stay there.",
            )}
          </p>
          <Button kind="primary" busy={busy} onClick={give}>
            {t("Give the seat")}
          </Button>
        </>
      )}
      <InlineError error={error} />
    </Sheet>
  );
}

/** On paper, the master writes down what a seat's player has told them. */
export function SeatPapers({ campaign, row, onClose }: Props) {
  return (
    <Sheet title={row.name} onClose={onClose}>
      <SeatPaper campaign={campaign} row={row} paper="move" />
      <SeatPaper campaign={campaign} row={row} paper="results" />
    </Sheet>
  );
}

function SeatPaper({
  campaign,
  row,
  paper,
}: Omit<Props, "onClose"> & { paper: keyof typeof PAPERS }) {
  const saved = row.sheet[paper]?.text;
  const [text, setText] = useState(saved ?? "");
  const { write, busy, error } = useWrites(campaign);
  const save = () => write("put", `seats/${row.id}/sheet`, { paper, text, week: campaign.week });
  const holds = paper === "move" && saved === undefined && !text;
  return (
    <>
      <TextArea label={PAPERS[paper]} value={text} error={error} onInput={setText} />
      {(holds || text !== (saved ?? "")) && (
        <Button kind={holds ? undefined : "primary"} busy={busy} onClick={save}>
          {holds ? t("All hold") : t("Save")}
        </Button>
      )}
    </>
  );
}
