import { api, resource, useAction } from "../data";
import { Button, InlineError, ShareSheet, Sheet } from "../kit";
import { navigate } from "../shell";
import { t } from "../words";
import type { Table } from "./model";

/** The table's link and QR code, and the way out. */
export function TableSheet({ table, onClose }: { table: Table; onClose: () => void }) {
  const { run, error } = useAction();
  const path = `/api/tables/${table.id}`;
  const setLink = async () => {
    const change = table.link ? api.delete : api.post;
    resource(path).keep(await change<Table>(`${path}/invite`));
  };
  const leave = async () => {
    await api.delete(`${path}/seat`);
    navigate("/tables", { replace: true });
  };
  const title = t("Invite to the table");
  const actions = (
    <>
      <InlineError error={error} />
      <div class="buttons">
        {table.is_host && (
          <Button onClick={() => run(setLink)}>
            {table.link ? t("Revoke link") : t("Make a new link")}
          </Button>
        )}
        <Button kind="danger" onClick={() => run(leave)}>
          {t("Leave the table")}
        </Button>
      </div>
    </>
  );
  return table.link ? (
    <ShareSheet title={title} link={table.link} onClose={onClose}>
      {actions}
    </ShareSheet>
  ) : (
    <Sheet title={title} onClose={onClose}>
      <p class="muted">{t("The link is revoked. Those at the table keep their seats.")}</p>
      {actions}
    </Sheet>
  );
}
