import { useEffect, useState } from "preact/hooks";
import type { FileLink } from "../../api-types";
import { api, useAction } from "../../data";
import { Card, InlineError, Row, Sheet } from "../../kit";
import { openLink } from "../../shell";
import { t } from "../../words";
import { makerRoute } from "./layout";

export type Panel = "menu" | "size" | "picture" | "line up" | "start";

interface Props {
  id: string;
  /** Resolves to whether the server has every stroke. */
  flush: () => Promise<boolean>;
  onOpen: (panel?: Panel) => void;
}

export function Menu({ id, flush, onOpen }: Props) {
  const { run, error } = useAction();
  const [link, setLink] = useState<string>();
  // Fetched ahead, as a phone opens a link only straight after a tap.
  useEffect(() => {
    run(async () => {
      if (await flush()) setLink((await api.get<FileLink>(makerRoute(id, "/export"))).link);
    });
  }, []);
  return (
    <Sheet title={t("Map editor")} onClose={() => onOpen()}>
      <Card>
        <Row icon="edit" title={t("Change the size")} onClick={() => onOpen("size")} />
        <Row icon="copy" title={t("Picture under the map")} onClick={() => onOpen("picture")} />
        <Row
          icon="file"
          title={t("Download the map")}
          detail={link ? t("The file includes the hidden finds.") : t("Once the map is saved.")}
          onClick={link ? () => openLink(link) : undefined}
        />
        <Row icon="map" title={t("Take another map")} onClick={() => onOpen("start")} />
      </Card>
      <InlineError error={error} />
    </Sheet>
  );
}
