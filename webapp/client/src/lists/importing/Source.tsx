import type { ComponentChildren } from "preact";
import { useAction } from "../../data";
import { Button, Card, InlineError, Page, TextArea } from "../../kit";
import { FileButton } from "../../kit/FileButton";
import { t } from "../../words";
import "./importing.css";

interface Props {
  title: string;
  subtitle?: string;
  back: string | (() => void);
  fileHint: string;
  pasteLabel: string;
  pasteHint?: string;
  placeholder?: string;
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
        {/* No `accept`: phones grey out the extensions that they do not know, such as .rosz. */}
        <FileButton busy={upload.busy} onFile={(file) => upload.run(() => onRead(file))}>
          {t("Choose a file")}
        </FileButton>
        <small>{props.fileHint}</small>
        <InlineError error={upload.error} />
      </Card>
      <div class="import-text">
        <TextArea
          label={props.pasteLabel}
          placeholder={props.placeholder}
          hint={props.pasteHint}
          value={text}
          onInput={props.onText}
        />
      </div>
      {props.after}
    </Page>
  );
}
