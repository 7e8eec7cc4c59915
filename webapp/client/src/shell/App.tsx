import { online, useSignal } from "../data";
import { Empty, Icon, Toasts } from "../kit";
import { screens } from "../screens";
import { t } from "../words";
import { Lazy } from "./Lazy";
import { currentPath, match, type Tab } from "./router";

const TABS: [Tab, string][] = [
  ["lists", t("Lists")],
  ["dice", t("Dice")],
  ["campaign", t("Campaign")],
];

export function App() {
  const path = useSignal(currentPath);
  const found = match(screens, path);
  return (
    <>
      {!useSignal(online) && (
        <p class="offline" role="status">
          {t("No connection")}
        </p>
      )}
      {found ? (
        <Lazy key={path} {...found} />
      ) : (
        <Empty icon="map" title={t("Nothing is here")} text={t("The link may be out of date.")} />
      )}
      <nav class="tabs">
        {TABS.map(([tab, name]) => (
          <a key={tab} href={`/${tab}`} aria-current={tab === found?.screen.tab && "page"}>
            <Icon name={tab} />
            {name}
          </a>
        ))}
      </nav>
      <Toasts />
    </>
  );
}
