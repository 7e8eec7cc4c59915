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

function replacements({ id, plural, context }, catalogue) {
  const forms = catalogue.get(keyOf(context?.value, id.value));
  if (!forms) return [];
  const [one, few, many = few] = forms;
  const edits = [{ node: id, value: one }];
  return plural ? [...edits, { node: plural, value: { few, many, other: few } }] : edits;
}

/** Puts one language's words in place of the English, so that no catalogue is downloaded. */
export function translate(folder) {
  const catalogue = readCatalogue(folder);
  return {
    name: "translate",
    setup(build) {
      build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        const { code, calls } = await readMessages(path);
        const contents = calls
          .flatMap((call) => replacements(call, catalogue))
          .sort((a, b) => b.node.start - a.node.start)
          .reduce(
            (text, { node, value }) =>
              text.slice(0, node.start) + JSON.stringify(value) + text.slice(node.end),
            code,
          );
        return { contents, loader: "js" };
      });
    },
  };
}

/** Ships a stylesheet inside the chunk that imports it; esbuild would put all in the first. */
export function inlineStyles(target) {
  return {
    name: "inline-styles",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const css = await transform(readFileSync(path), { loader: "css", minify: true, target });
        const contents = `document.head.appendChild(document.createElement("style"))
          .textContent = ${JSON.stringify(css.code)}`;
        return { contents, loader: "js" };
      });
    },
  };
}
