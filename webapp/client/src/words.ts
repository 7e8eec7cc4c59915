// The build replaces the literals passed to t, tc and tn with the bundle's language.
declare const LANGUAGE: "ru" | "en";
export const language = LANGUAGE;

type Facts = Record<string, string | number>;
type Forms = Partial<Record<Intl.LDMLPluralRule, string>>;

/** Made on first use, as that loads the language's data, and many screens count nothing. */
let plurals: Intl.PluralRules | undefined;

function fill(text: string, facts: Facts = {}): string {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(facts[name] ?? whole));
}

export function t(text: string, facts?: Facts): string {
  return fill(text, facts);
}

/** For an English word that has more than one translation. */
export function tc(_context: string, text: string, facts?: Facts): string {
  return fill(text, facts);
}

export function tn(one: string, many: string | Forms, n: number, facts?: Facts): string {
  plurals ??= new Intl.PluralRules(language);
  const form = plurals.select(n);
  const several = typeof many === "string" ? many : many[form];
  return fill(form === "one" ? one : (several ?? one), { n, ...facts });
}
