// Builds dist/<screen>.* from src/<screen>/main.tsx, for the screens named or for all.
// The same sources always give the same bytes, so CI can tell when dist is stale.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
// static/too-old.js and the README name these versions.
const browsers = ["safari15", "ios15", "chrome96", "firefox95"];

async function buildScreen(screen) {
  const entryPoints = { [screen]: `src/${screen}/main.tsx` };
  if (existsSync(join(root, "src", screen, "worker.ts"))) {
    entryPoints[`${screen}.worker`] = `src/${screen}/worker.ts`;
  }
  const banner = `/* Code generated from src/${screen} by scripts/build.mjs. DO NOT EDIT. Licences: /assets/${screen}.licenses.txt */`;
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    outdir: dist,
    bundle: true,
    minify: true,
    format: "iife",
    target: browsers,
    supported: { destructuring: true },
    charset: "utf8",
    legalComments: "none",
    loader: { ".svg": "dataurl" },
    banner: { js: banner, css: banner },
    metafile: true,
    write: false,
    logLevel: "warning",
  });
  const files = new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
  files.set(`${screen}.licenses.txt`, notices(Object.keys(metafile.inputs)));
  for (const [name, contents] of files) writeFileSync(join(dist, name), contents);
  removeFromDist((name) => screenOf(name) === screen && !files.has(name));
}

/** The licence of each package that the inputs come from. */
function notices(inputs) {
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const texts = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(root, folder, file), "utf8") : `Licensed under ${license}.`;
    return `${name} ${version}\n\n${text.replaceAll("\r\n", "\n").trim()}\n`;
  });
  return ["This bundle includes the following software.\n", ...texts].join(`\n${"-".repeat(72)}\n`);
}

function screenOf(file) {
  return file.split(".")[0];
}

function removeFromDist(stale) {
  for (const name of readdirSync(dist).filter(stale)) rmSync(join(dist, name));
}

const screens = readdirSync(join(root, "src")).filter((name) => existsSync(join(root, "src", name, "main.tsx")));
const named = process.argv.slice(2);
const unknown = named.find((name) => !screens.includes(name));
if (unknown) throw new Error(`There is no src/${unknown}/main.tsx. The screens are: ${screens.join(", ")}.`);

// This throws on any syntax that an old browser could not read.
await transform(readFileSync(join(root, "static/too-old.js"), "utf8"), { target: "es5" });

mkdirSync(dist, { recursive: true });
await Promise.all((named.length > 0 ? named : screens).map(buildScreen));
if (named.length === 0) removeFromDist((name) => !screens.includes(screenOf(name)));
