// Writes webapp/static: a bundle per language, the service worker, compressed copies and a manifest.
import { createHash } from "node:crypto";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { build } from "esbuild";
import { inlineStyles, translate } from "./plugins.js";

const LANGUAGES = ["ru", "en"];
const TARGET = ["chrome100", "safari15.4", "firefox100"];
const client = fileURLToPath(new URL("..", import.meta.url));
const outdir = join(client, "../static");
const urlOf = (path) => `/static/${basename(path)}`;

async function bundle(language) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: client,
    entryPoints: ["src/main.tsx"],
    outdir,
    entryNames: `${language}-[name]-[hash]`,
    chunkNames: `${language}-[name]-[hash]`,
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
    charset: "utf8",
    target: TARGET,
    metafile: true,
    write: false,
    define: { LANGUAGE: JSON.stringify(language) },
    plugins: [translate(join(client, "../../templates/locales", language)), inlineStyles(TARGET)],
  });
  const [entry, { imports }] = Object.entries(metafile.outputs).find(
    ([, output]) => output.entryPoint === "src/main.tsx",
  );
  const needed = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  const index = indexOf(language, outputFiles);
  return {
    outputFiles: [...outputFiles, index],
    manifest: { scripts: [entry, ...needed].map(urlOf), files: urlOf(index.path) },
  };
}

/** Lists a bundle's files apart from the page, which is part of the first download. */
function indexOf(language, outputFiles) {
  const contents = JSON.stringify(outputFiles.map(({ path }) => urlOf(path)));
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  return { path: join(outdir, `${language}-files-${hash}.json`), contents };
}

async function writeCompressed({ path, contents }) {
  await writeFile(path, contents);
  await writeFile(`${path}.gz`, await promisify(gzip)(contents, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(contents));
}

const bundles = await Promise.all(LANGUAGES.map(bundle));
const files = bundles.flatMap(({ outputFiles }) => outputFiles);
const manifest = Object.fromEntries(LANGUAGES.map((name, i) => [name, bundles[i].manifest]));

await mkdir(outdir, { recursive: true });
const current = new Set(files.map(({ path }) => basename(path)));
const old = await readdir(outdir);
const fresh = files.filter(({ path }) => !old.includes(`${basename(path)}.br`));
const stale = old.filter((name) => !current.has(name.replace(/\.(gz|br)$/, "")));
await Promise.all(fresh.map(writeCompressed));
await Promise.all(stale.map((name) => rm(join(outdir, name))));
await build({
  absWorkingDir: client,
  entryPoints: ["src/worker/worker.ts"],
  outdir,
  bundle: true,
  minify: true,
  target: TARGET,
});
await writeFile(join(outdir, "manifest.json"), JSON.stringify(manifest));
