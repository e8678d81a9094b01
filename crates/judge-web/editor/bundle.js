// Writes ../assets/editor.bundle.js, under the licences of the packages that are in it.

import { existsSync, readFileSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

const OUTPUT = "../assets/editor.bundle.js";

const { metafile, outputFiles } = await build({
  entryPoints: ["editor.ts"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  write: false,
});

const folders = Object.keys(metafile.inputs).flatMap(
  (file) => file.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const licences = new Set(folders.map((folder) => readFileSync(`${folder}/LICENSE`, "utf8").trim()));
const bundle = `/*!\n${[...licences].join("\n\n")}\n*/\n${outputFiles[0].text}`;

// Cargo would build again for a file that is only newer.
if (!existsSync(OUTPUT) || readFileSync(OUTPUT, "utf8") !== bundle) writeFileSync(OUTPUT, bundle);
