import { useState } from "preact/hooks";
import type { ImportPreview } from "../../api-types";
import { useStored } from "../../data";
import { t } from "../../words";
import { Preview } from "./Preview";
import { read } from "./reading";
import { Source } from "./Source";

export default function Import() {
  const [text, setText] = useStored("import:text", "");
  const [shown, setShown] = useState<{ reading: ImportPreview; name: string; pasted: boolean }>();

  async function open(source: File | string) {
    setShown({ ...(await read(source)), pasted: typeof source === "string" });
    scrollTo(0, 0);
  }

  if (shown) {
    const forget = () => shown.pasted && setText("");
    return (
      <Preview
        first={shown.reading}
        name={shown.name}
        onBack={() => setShown(undefined)}
        onKept={forget}
      />
    );
  }
  return (
    <Source
      title={t("Import a roster")}
      back="/lists"
      fileHint={t("BattleScribe, New Recruit, Excel, CSV or text, up to 5 MB.")}
      pasteLabel={t("Or paste the list")}
      pasteHint={t("An app’s export, rows of a spreadsheet or a message from a chat.")}
      placeholder={t("HQ:\nCaptain 135\n\nTroops:\nScouts x5 55")}
      text={text}
      onText={setText}
      onRead={open}
    />
  );
}
