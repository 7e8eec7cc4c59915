import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Corner } from "../shell/Corner";
import { goUp, useBack } from "../shell/router";
import { inTelegram } from "../shell/telegram";
import { t } from "../words";
import { IconButton } from "./Button";

interface PageProps {
  title: string;
  subtitle?: ComponentChildren;
  /** The parent screen's path. A tab's first screen has none, and shows the inbox instead. */
  back?: string;
  actions?: ComponentChildren;
  /** The main action, kept under the thumb. */
  footer?: ComponentChildren;
  /** Uses a desktop's width. */
  wide?: boolean;
  children?: ComponentChildren;
}

export function Page({ title, subtitle, back, actions, footer, wide, children }: PageProps) {
  const up = back ? () => goUp(back) : undefined;
  useBack(up);
  useEffect(() => {
    document.title = `${title} · ${t("Adjutant")}`;
  }, [title]);
  return (
    <main class={wide ? "page wide" : "page"}>
      <header class="page-head">
        {up && !inTelegram && <IconButton icon="back" label={t("Back")} onClick={up} />}
        <div class="grow">
          <h1>{title}</h1>
          {subtitle && <small>{subtitle}</small>}
        </div>
        {actions}
        {!back && <Corner />}
      </header>
      <div class="page-body">{children}</div>
      {footer && <footer class="page-foot">{footer}</footer>}
    </main>
  );
}
