import { useState } from "preact/hooks";
import { useAction } from "../data";
import { Button, Card, IconButton, InlineError, Row, ShareSheet, Sheet, toast } from "../kit";
import { t } from "../words";
import { ExportSheet } from "./ExportSheet";
import { copy, type ListRef, remove, setShared } from "./kept";
import { KIND } from "./mechs/armlist";
import { PrintSheet } from "./PrintSheet";
import { KIND as ROSTERS } from "./rosters/roster";

interface Props extends ListRef {
  title: string;
  shared: boolean;
}

/** The button that leads to printing, sharing, copying and deleting a list. */
export function ListMenu(props: Props) {
  const [open, setOpen] = useState(false);
  const label = t("Actions: {name}", { name: props.title });
  return (
    <>
      <IconButton icon="more" label={label} onClick={() => setOpen(true)} />
      {open && <Actions {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Actions({ title, shared, onClose, ...ref }: Props & { onClose: () => void }) {
  const [printing, setPrinting] = useState(false);
  const [exporting, setExporting] = useState(false);
  const [link, setLink] = useState<string | null>(null);
  const { run, error } = useAction();
  const share = () => run(async () => setLink((await setShared(ref, true)).share));
  const revoke = () =>
    run(async () => {
      await setShared(ref, false);
      onClose();
      toast(t("The link no longer works"));
    });

  if (printing) return <PrintSheet {...ref} onClose={onClose} />;
  if (exporting) return <ExportSheet {...ref} onClose={onClose} />;
  if (link) {
    const hint = t("Anyone with the link sees this list as it changes, but cannot edit it.");
    return (
      <ShareSheet title={title} link={link} hint={hint} onClose={onClose}>
        <Button kind="danger" onClick={revoke}>
          {t("Revoke the link")}
        </Button>
        <InlineError error={error} />
      </ShareSheet>
    );
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <Card>
        {ref.kind === KIND && (
          <Row icon="swords" title={t("Play with this list")} href={`/matches/with/${ref.id}`} />
        )}
        <Row icon="print" title={t("Print")} onClick={() => setPrinting(true)} />
        {ref.kind === ROSTERS && (
          <Row icon="file" title={t("Export")} onClick={() => setExporting(true)} />
        )}
        <Row icon="share" title={t("Share")} onClick={share} />
        {shared && <Row icon="close" title={t("Revoke the link")} onClick={revoke} />}
        <Row icon="copy" title={t("Make a copy")} onClick={() => run(() => copy(ref))} />
        <Row icon="trash" title={t("Delete")} onClick={() => run(() => remove(ref))} />
      </Card>
      <InlineError error={error} />
    </Sheet>
  );
}
