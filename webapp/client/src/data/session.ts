import { initData, type TelegramUser, telegramUser } from "../shell/telegram";
import { Signal } from "./signal";
import { device, setStorageOwner, storage } from "./storage";

interface Session {
  token: string;
  player: string;
}

const session = device.get<Session>("session");
// Opened without Telegram's hash, the app shows the last player's copies until the server answers.
const lastUser = device.get<TelegramUser>("telegramUser");
if (telegramUser) {
  device.set("telegramUser", { id: telegramUser.id, language_code: telegramUser.language_code });
}
setStorageOwner(String(telegramUser?.id ?? session?.player ?? lastUser?.id ?? "guest"));

export const authorization = initData ? `tma ${initData}` : session && `Bearer ${session.token}`;
/** Turns false when the server no longer accepts the sign-in. */
export const signedIn = new Signal(Boolean(authorization || lastUser));

/** A fresh page load is the sure way to leave nothing of the last player in memory. */
export function enterAs(next: Session | undefined, path = "/"): void {
  storage.clear("cache:");
  device.set("session", next);
  device.set("telegramUser", undefined);
  history.replaceState(null, "", path);
  location.reload();
}

/** Leaves nothing of the player on this phone. A page load would sign them in anew. */
export function forgetPlayer(): void {
  storage.clear("");
  for (const key of ["session", "telegramUser", "language"]) device.set(key, undefined);
  signedIn.set(false);
}
