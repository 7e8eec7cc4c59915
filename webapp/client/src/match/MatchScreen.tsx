import { useResource } from "../data";
import { Button, Empty, Loading, Page } from "../kit";
import { Lazy } from "../shell/Lazy";
import { t } from "../words";
import { Lobby } from "./Lobby";
import { matchPath } from "./seats";
import type { Match } from "./types";

const board = { load: () => import("./board/Board") };

export default function MatchScreen({ id }: { id: string }) {
  const { data: match, error, reload } = useResource<Match>(matchPath(id));
  if (match?.game) return <Lazy screen={board} params={{ match }} />;
  if (match) return <Lobby match={match} onRefused={reload} />;
  return (
    <Page title={t("Mech Battalion")} back="/matches">
      {error?.status === 404 ? (
        <Empty icon="swords" title={t("This match is called off, or you are not in it")}>
          <Button href="/matches">{t("My matches")}</Button>
        </Empty>
      ) : (
        <Loading error={error} />
      )}
    </Page>
  );
}
