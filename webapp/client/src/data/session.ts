import { initData, telegramUser } from "../shell/telegram";
import { Signal } from "./signal";
import { device, setStorageOwner, storage } from "./storage";

interface Session {
  token: string;
  player: string;
}

const session = device.get<Session>("session");
setStorageOwner(String(telegramUser?.id ?? session?.player ?? "guest"));

export const authorization = initData ? `tma ${initData}` : session && `Bearer ${session.token}`;
/** Turns false when the server no longer accepts the sign-in. */
export const signedIn = new Signal(Boolean(authorization));

/** A fresh page load is the sure way to leave nothing of the last player in memory. */
export function enterAs(next: Session | undefined, path = "/"): void {
  storage.clear("cache:");
  device.set("session", next);
  history.replaceState(null, "", path);
  location.reload();
}
