// Finds the calls of t, tc and tn in a source file. Run alone, it lists them all as JSON.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { transform } from "esbuild";

const LITERALS = new Map([
  ["t", ["id"]],
  ["tc", ["context", "id"]],
  ["tn", ["id", "plural"]],
]);

/** The file as plain JavaScript, and for each call the nodes of its literals by role. */
export async function readMessages(file) {
  const { code } = await transform(await readFile(file, "utf8"), {
    loader: file.endsWith("x") ? "tsx" : "ts",
    jsx: "automatic",
    jsxImportSource: "preact",
    sourcefile: file,
  });
  const calls = [];
  simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    CallExpression(call) {
      const roles = LITERALS.get(call.callee.name);
      if (!roles) return;
      if (roles.some((_, i) => typeof call.arguments[i]?.value !== "string")) {
        throw new Error(`${file}: ${code.slice(call.start, call.end)} needs string literals`);
      }
      calls.push(Object.fromEntries(roles.map((role, i) => [role, call.arguments[i]])));
    },
  });
  return { code, calls };
}

async function listMessages(folder) {
  const names = await readdir(folder, { recursive: true });
  const files = names.filter((name) => /\.tsx?$/.test(name)).sort();
  const read = await Promise.all(files.map((name) => readMessages(join(folder, name))));
  return read.flatMap(({ calls }, i) =>
    calls.map(({ id, plural, context }) => ({
      file: files[i],
      id: id.value,
      plural: plural?.value,
      context: context?.value,
    })),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const source = fileURLToPath(new URL("../src", import.meta.url));
  console.log(JSON.stringify(await listMessages(source)));
}
