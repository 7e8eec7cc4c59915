import { useRef, useState } from "preact/hooks";
import { useAction, useStored } from "../../data";
import { Button, Card, InlineError, Page, TextArea } from "../../kit";
import { t } from "../../words";
import { Preview } from "./Preview";
import { type Reading, read } from "./reading";
import "./importing.css";

export default function Import() {
  const [text, setText] = useStored("import:text", "");
  const [shown, setShown] = useState<{ reading: Reading; pasted: boolean }>();
  const [upload, paste] = [useAction(), useAction()];
  const picker = useRef<HTMLInputElement>(null);

  async function open(source: File | string) {
    setShown({ reading: await read(source), pasted: typeof source === "string" });
    scrollTo(0, 0);
  }

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Emptied, so that the same file can be picked again once it is mended.
    if (file) upload.run(() => open(file).finally(() => input.form?.reset()));
  }

  if (shown) {
    const forget = () => shown.pasted && setText("");
    return <Preview reading={shown.reading} onBack={() => setShown(undefined)} onKept={forget} />;
  }
  const readText = () => paste.run(() => open(text));
  const footer = (
    <div class="stack grow">
      <InlineError error={paste.error} />
      <Button kind="primary" disabled={!text.trim()} busy={paste.busy} onClick={readText}>
        {t("Read the text")}
      </Button>
    </div>
  );
  return (
    <Page title={t("Import a roster")} back="/lists" footer={footer}>
      <Card>
        <form class="stack">
          {/* No `accept`: phones grey out the extensions that they do not know, such as .rosz. */}
          <input ref={picker} type="file" hidden onChange={picked} />
          <Button icon="file" busy={upload.busy} onClick={() => picker.current?.click()}>
            {t("Choose a file")}
          </Button>
          <small>{t("BattleScribe, New Recruit, Excel, CSV or text, up to 5 MB.")}</small>
          <InlineError error={upload.error} />
        </form>
      </Card>
      <div class="import-text">
        <TextArea
          label={t("Or paste the list")}
          placeholder={t("HQ:\nCaptain 135\n\nTroops:\nScouts x5 55")}
          hint={t("An app’s export, rows of a spreadsheet or a message from a chat.")}
          value={text}
          onInput={setText}
        />
      </div>
    </Page>
  );
}
