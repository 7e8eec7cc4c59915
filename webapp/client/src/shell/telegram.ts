import {
  type MethodName,
  type MethodParams,
  type NotificationHapticFeedbackType,
  on,
  postEvent,
  type SafeAreaInsets,
  supports,
} from "@tma.js/bridge";

export interface TelegramUser {
  id: number;
  language_code?: string;
  allows_write_to_pm?: boolean;
}

/** The page keeps Telegram's launch hash in `data-launch`, so that it outlives a reload. */
const launch = new URLSearchParams(document.documentElement.dataset.launch);
const root = document.documentElement;

export const initData = launch.get("tgWebAppData") ?? "";
export const inTelegram = launch.has("tgWebAppVersion");
const signed = new URLSearchParams(initData);
export const telegramUser: TelegramUser | null = JSON.parse(signed.get("user") ?? "null");
export const startParam = signed.get("start_param") ?? launch.get("tgWebAppStartParam");

/** False in a plain browser and in a Telegram too old for the method. */
function tell<M extends MethodName>(method: M, params?: MethodParams<M>): boolean {
  if (!inTelegram || !supports(method, launch.get("tgWebAppVersion") ?? "6.0")) return false;
  try {
    (postEvent as (method: M, params: unknown) => void)(method, params);
    return true;
  } catch {
    return false; // A launch link that was opened in a plain browser has nobody to tell.
  }
}

function isDark(colour: string): boolean {
  const channel = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) < 128;
}

function applyTheme(theme: Record<string, string | undefined>): void {
  for (const [name, colour] of Object.entries(theme)) {
    root.style.setProperty(`--tg-theme-${name.replaceAll("_", "-")}`, colour ?? null);
  }
  if (theme.bg_color) root.dataset.theme = isDark(theme.bg_color) ? "dark" : "light";
  tell("web_app_set_header_color", { color_key: "secondary_bg_color" });
}

const applyInsets = (name: string) => (insets: SafeAreaInsets) => {
  for (const [side, size] of Object.entries(insets)) {
    root.style.setProperty(`--tg-${name}-inset-${side}`, `${size}px`);
  }
};

export function startTelegram(goBack: () => void, wake: () => void): void {
  if (!inTelegram) return;
  applyTheme(JSON.parse(launch.get("tgWebAppThemeParams") ?? "{}"));
  on("theme_changed", ({ theme_params }) => applyTheme(theme_params));
  on("safe_area_changed", applyInsets("safe-area"));
  on("content_safe_area_changed", applyInsets("content-safe-area"));
  on("back_button_pressed", goBack);
  on("visibility_changed", ({ is_visible }) => is_visible && wake());
  tell("web_app_request_theme");
  tell("web_app_request_safe_area");
  tell("web_app_request_content_safe_area");
  tell("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  tell("web_app_expand");
  tell("web_app_ready");
}

export function showBackButton(visible: boolean): boolean {
  return tell("web_app_setup_back_button", { is_visible: visible });
}

export function haptic(kind: "tap" | "thud" | NotificationHapticFeedbackType = "tap"): void {
  const method = "web_app_trigger_haptic_feedback";
  if (kind === "tap") tell(method, { type: "selection_change" });
  else if (kind === "thud") tell(method, { type: "impact", impact_style: "medium" });
  else tell(method, { type: "notification", notification_type: kind });
}

/** Someone who came by a link may never have started the bot, which then cannot write first. */
export function requestWriteAccess(): Promise<boolean> {
  return new Promise((resolve) => {
    if (!telegramUser || telegramUser.allows_write_to_pm) return resolve(true);
    on("write_access_requested", ({ status }) => resolve(status === "allowed"), true);
    if (!tell("web_app_request_write_access")) resolve(false);
  });
}

/** Opens a t.me link in Telegram itself, and any other in a real browser. */
export function openLink(link: string): void {
  const url = new URL(link, location.origin);
  const told =
    url.host === "t.me"
      ? tell("web_app_open_tg_link", { path_full: url.pathname + url.search })
      : tell("web_app_open_link", { url: url.href });
  if (!told) window.open(url, "_blank", "noopener");
}
