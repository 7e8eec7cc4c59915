import { useResource } from "./resource";

export interface QuietHours {
  start: string;
  end: string;
}

/** What is null follows the campaign, or for the language, Telegram. */
export interface Settings {
  language: "ru" | "en" | null;
  time_zone: string | null;
  remind_before: number[] | null;
  quiet_hours: QuietHours | null;
}

export interface Me {
  id: string;
  name: string;
  calendar: string;
  settings: Settings;
}

export interface Site {
  trial: boolean;
  names: string[];
  url: string | null;
  bot_name: string | null;
  has_main_app: boolean;
}

/** Undefined until the first answer on this phone. */
export const useMe = () => useResource<Me>("/api/me").data;
export const useSite = () => useResource<Site>("/api/site").data;
