import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { po } from "gettext-parser";
import { readMessages } from "./messages.js";

const keyOf = (context, id) => `${context ?? ""}\u0004${id}`;

function readCatalogue(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const entries = names
    .filter((name) => name.endsWith(".po"))
    .map((name) => po.parse(readFileSync(join(folder, name)), { defaultCharset: "utf-8" }))
    .flatMap((file) => Object.values(file.translations).flatMap(Object.values))
    .filter((entry) => entry.msgstr.every(Boolean));
  return new Map(entries.map((entry) => [keyOf(entry.msgctxt, entry.msgid), entry.msgstr]));
}

/** The literals of one call, each with the way to say it from a catalogue. */
function literals({ id, plural, context }) {
  const forms = (catalogue) => catalogue.get(keyOf(context?.value, id.value));
  const several = (catalogue) => {
    const [, few, many = few] = forms(catalogue) ?? [];
    return few ? { few, many, other: few } : plural.value;
  };
  const one = { node: id, say: (catalogue) => forms(catalogue)?.[0] ?? id.value };
  return plural ? [one, { node: plural, say: several }] : [one];
}

/**
 * `marked` loads TypeScript with a mark in place of each literal to translate. `spoken` writes one
 * language's words over the marks, so that sources are bundled once and no catalogue is downloaded.
 */
export function translation() {
  const sayings = new Map();
  const mark = (text, { node, say }, path) => {
    const name = `@words:${path}:${node.start}`;
    sayings.set(name, say);
    return text.slice(0, node.start) + JSON.stringify(name) + text.slice(node.end);
  };
  const marked = {
    name: "marked",
    async load(path) {
      if (!/\.tsx?$/.test(path)) return null;
      const { code, calls } = await readMessages(path);
      return calls
        .flatMap(literals)
        .sort((a, b) => b.node.start - a.node.start)
        .reduce((text, literal) => mark(text, literal, path), code);
    },
  };
  function spoken(folder) {
    const catalogue = readCatalogue(folder);
    const say = (name) => JSON.stringify(sayings.get(JSON.parse(name))(catalogue));
    return { name: "spoken", renderChunk: (code) => code.replace(/"@words:[^"]+"/g, say) };
  }
  return { marked, spoken };
}

/** Ships a stylesheet inside the chunk that imports it, which saves a request. */
export function inlineStyles(target) {
  return {
    name: "inline-styles",
    async load(path) {
      if (!path.endsWith(".css")) return null;
      const css = await transform(readFileSync(path), { loader: "css", minify: true, target });
      return `document.head.appendChild(document.createElement("style"))
        .textContent = ${JSON.stringify(css.code)}`;
    },
  };
}

export const json = {
  name: "json",
  async transform(text, path) {
    if (!path.endsWith(".json")) return null;
    return (await transform(text, { loader: "json", format: "esm" })).code;
  },
};

export function minify(target, define) {
  const options = { format: "esm", minify: true, charset: "utf8", target, define };
  return { name: "minify", renderChunk: async (code) => (await transform(code, options)).code };
}
