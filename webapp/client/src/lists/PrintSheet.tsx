import { useEffect, useState } from "preact/hooks";
import { api, useAction, useSite } from "../data";
import { Button, InlineError, Sheet, toast } from "../kit";
import { inTelegram, openLink, requestWriteAccess } from "../shell";
import { language, t } from "../words";
import { savedPath } from "./kept";

interface Links {
  page?: string;
  pdf: string;
}

interface Props {
  kind: string;
  /** Without it the sheet is a blank one. */
  id?: string;
  onClose: () => void;
}

export function PrintSheet({ kind, id, onClose }: Props) {
  const route = async (tail: string) =>
    `${id ? await savedPath({ kind, id }) : `/api/${kind}/blank`}${tail}`;
  return (
    <Printing
      title={id ? t("Print") : t("Blank sheet")}
      route={route}
      unsigned={id ? undefined : blankLinks(kind)}
      onClose={onClose}
    />
  );
}

interface PrintingProps {
  title: string;
  /** Where its "/links" and "/send" are. */
  route: (tail: string) => string | Promise<string>;
  unsigned?: Links;
  pdfOnly?: boolean;
  onClose: () => void;
}

export function Printing({ title, route, unsigned, pdfOnly, onClose }: PrintingProps) {
  const hasBot = useSite()?.trial === false;
  const [links, setLinks] = useState<Links>();
  const signing = useAction();
  const sending = useAction();

  // Signed ahead, because a browser opens a new tab only straight from a tap.
  const sign = () =>
    signing.run(async () => setLinks(unsigned ?? (await api.get<Links>(await route("/links")))));
  useEffect(() => void sign(), []);

  async function send() {
    if (!(await requestWriteAccess())) return toast(t("Allow the bot to write to you first."));
    await api.post(await route("/send"));
    onClose();
    toast(t("The PDF is on its way to your chat with the bot"));
  }

  const open = (link: keyof Links) => () => links?.[link] && openLink(links[link]);
  return (
    <Sheet title={title} onClose={onClose}>
      {inTelegram && (
        <p class="muted">{t("Telegram cannot print. Take the file, or open it in a browser.")}</p>
      )}
      {hasBot && (
        <Button
          kind={inTelegram ? "primary" : "plain"}
          icon="send"
          busy={sending.busy}
          onClick={() => sending.run(send)}
        >
          {t("Send the PDF to my chat")}
        </Button>
      )}
      <Button
        kind={inTelegram ? "plain" : "primary"}
        icon="file"
        disabled={!links}
        onClick={open("pdf")}
      >
        {t("Open the PDF")}
      </Button>
      {!pdfOnly && (
        <Button icon="print" disabled={!links} onClick={open("page")}>
          {t("Open the print page")}
        </Button>
      )}
      <InlineError error={sending.error ?? signing.error} />
      {signing.error && <Button onClick={sign}>{t("Try again")}</Button>}
    </Sheet>
  );
}

function blankLinks(kind: string): Links {
  const page = `/print/${kind}/blank`;
  return { page: `${page}?lang=${language}`, pdf: `${page}/pdf?lang=${language}` };
}
