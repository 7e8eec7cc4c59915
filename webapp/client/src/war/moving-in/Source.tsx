import type { ComponentChildren } from "preact";
import { useAction } from "../../data";
import { Button, Card, InlineError, Page, TextArea } from "../../kit";
import { FileButton } from "../../kit/FileButton";
import { t } from "../../words";
import "../../lists/importing/importing.css";
import "./moving-in.css";

interface Props {
  title: string;
  subtitle: string;
  back: string | (() => void);
  fileHint: string;
  pasteLabel: string;
  text: string;
  onText: (text: string) => void;
  onRead: (source: File | string) => Promise<void>;
  before?: ComponentChildren;
  after?: ComponentChildren;
}

/** Takes a file or a pasted text. */
export function Source({ title, subtitle, back, text, onRead, ...props }: Props) {
  const [upload, paste] = [useAction(), useAction()];
  const readText = () => paste.run(() => onRead(text));
  const footer = (
    <div class="stack grow">
      <InlineError error={paste.error} />
      <Button kind="primary" disabled={!text.trim()} busy={paste.busy} onClick={readText}>
        {t("Read the text")}
      </Button>
    </div>
  );
  return (
    <Page {...{ title, subtitle, back, footer }}>
      {props.before}
      <Card>
        <FileButton busy={upload.busy} onFile={(file) => upload.run(() => onRead(file))}>
          {t("Choose a file")}
        </FileButton>
        <small>{props.fileHint}</small>
        <InlineError error={upload.error} />
      </Card>
      <TextArea label={props.pasteLabel} value={text} onInput={props.onText} />
      {props.after}
    </Page>
  );
}
