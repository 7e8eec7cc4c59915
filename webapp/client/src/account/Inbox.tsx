import { useEffect, useRef } from "preact/hooks";
import type { InboxEntry, InboxView } from "../api-types";
import { api, useMe, useResource, useSignal } from "../data";
import { Badge, Button, Card, Empty, Loading, Page } from "../kit";
import { Photos } from "../photos/Photos";
import { unread } from "../shell/HeaderLinks";
import { lastTab } from "../shell/tabs";
import { moment } from "../time";
import { t } from "../words";
import { TurnMap } from "./TurnMap";

export default function Inbox() {
  const { data, error, reload } = useResource<InboxView>("/api/inbox");
  const waiting = useSignal(unread);
  useEffect(() => {
    if (waiting) reload();
  }, [waiting, reload]);

  const newest = data?.notices[0];
  useEffect(() => {
    // If this fails they stay unread, which is the truth as the server knows it.
    if (newest?.unread) api.put("/api/inbox/read", { id: newest.id }).catch(() => {});
  }, [newest]);

  return (
    <Page title={t("Inbox")} back={lastTab()}>
      {!data && <Loading error={error} />}
      {data?.notices.length === 0 && (
        <Empty
          icon="inbox"
          title={t("No dispatches yet")}
          text={t("Reminders, the master's answers and news will arrive here.")}
        />
      )}
      {data?.notices.map((notice) => (
        <Dispatch key={notice.id} notice={notice} />
      ))}
    </Page>
  );
}

function Dispatch({ notice }: { notice: InboxEntry }) {
  const zone = useMe()?.settings.time_zone ?? undefined;
  const fresh = useRef(false);
  fresh.current ||= notice.unread; // It keeps its mark for as long as the screen is open.
  return (
    <Card tone={fresh.current ? "warn" : undefined}>
      <div class="line">
        <small class="grow">{moment(notice.at, zone)}</small>
        {fresh.current && <Badge tone="warn">{t("Unread")}</Badge>}
      </div>
      {notice.map && <TurnMap path={notice.map} />}
      {/* The server has escaped what people wrote. */}
      <div class="prose" dangerouslySetInnerHTML={{ __html: notice.html }} />
      {notice.photos && <Photos {...notice.photos} />}
      {notice.path && <Button href={notice.path}>{t("Open")}</Button>}
    </Card>
  );
}
