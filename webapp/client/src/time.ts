import { language, tn } from "./words";

export const HOUR = 3600;
/** Not a constant: the first date formatter is slow to make, and many screens show no date. */
export const deviceZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

const locale = language === "en" ? "en-GB" : language;
const DAY = { weekday: "short", day: "numeric", month: "long" } as const;
const CLOCK = { hour: "2-digit", minute: "2-digit" } as const;

/** `Wed 30 December, 23:59`, on the phone's clock unless a zone is given. */
export function moment(at: string, timeZone?: string): string {
  const date = new Date(at);
  const clock = date.toLocaleTimeString(locale, { ...CLOCK, timeZone });
  return `${date.toLocaleDateString(locale, { ...DAY, timeZone })}, ${clock}`;
}

/** `UTC+3` */
export function offset(timeZone: string, at: string | number = Date.now()): string {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "shortOffset" });
  const parts = format.formatToParts(new Date(at));
  return parts.find(({ type }) => type === "timeZoneName")?.value.replace("GMT", "UTC") ?? "";
}

/** A length of time in its largest fitting unit, rounded down. */
export function span(seconds: number): string {
  if (seconds >= 72 * HOUR) return tn("{n} day", "{n} days", Math.floor(seconds / (24 * HOUR)));
  if (seconds >= HOUR) return tn("{n} hour", "{n} hours", Math.floor(seconds / HOUR));
  return tn("{n} min", "{n} min", Math.max(1, Math.floor(seconds / 60)));
}
