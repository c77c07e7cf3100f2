// Makes dist/: the page, the element's script and the headless module.

import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { zlibAsync } from "@gfx/zopfli";
import * as esbuild from "esbuild";
import { TARGET } from "./setup.js";
import { output, root, run } from "./shell.js";

/** @type {(path: string) => string} */
const at = (path) => join(root, path);

/**
 * The WebAssembly module, deflated and in base64. A server's gzip then takes back what base64 added; it does far
 * worse on the base64 of a module that is not deflated first.
 * @returns {Promise<string>}
 */
async function buildWasm() {
  const target = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "{}").target_directory;
  // Panic messages would otherwise carry the paths of the machine that built them.
  const homes = [process.env.CARGO_HOME, process.env.HOME, process.env.USERPROFILE, root].filter(Boolean);
  // Optimising for size otherwise leaves even indexing as a call, which halves the speed of the routers.
  const inlineMore = "-Cllvm-args=-inline-threshold=60";
  const flags = JSON.stringify([...homes.map((home) => `--remap-path-prefix=${home}=`), inlineMore]);
  run(
    "cargo",
    "build",
    "--locked",
    "--release",
    "--lib",
    "--target",
    TARGET,
    "--config",
    `target.${TARGET}.rustflags=${flags}`,
  );
  const compiled = join(target, TARGET, "release/leeway_router.wasm");
  const packed = at(process.env.LEEWAY_QUICK ? "build/packed-quickly.txt" : "build/packed.txt");
  if (!existsSync(packed) || statSync(packed).mtimeMs < statSync(compiled).mtimeMs)
    writeFileSync(packed, await pack(compiled));
  return readFileSync(packed, "utf8");
}

/**
 * @param {string} compiled
 * @returns {Promise<string>}
 */
async function pack(compiled) {
  run("cargo", "run", "--locked", "-q", "-p", "bindgen", "--", compiled, "build");
  if (process.env.LEEWAY_QUICK) return deflateSync(readFileSync(at("build/leeway_bg.wasm"))).toString("base64");
  const features = [
    "bulk-memory",
    "nontrapping-float-to-int",
    "sign-ext",
    "reference-types",
    "multivalue",
    "mutable-globals",
  ];
  const passes = [
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    // Inlining long functions saves a call, and costs more in compression than it saves.
    "--one-caller-inline-max-function-size=20",
    "--zero-filled-memory",
    // Functions of one module look alike, and compress better side by side.
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    ...features.map((name) => `--enable-${name}`),
  ];
  run(
    process.execPath,
    at("node_modules/binaryen/bin/wasm-opt"),
    ...passes,
    "build/leeway_bg.wasm",
    "-o",
    "build/small.wasm",
  );
  return Buffer.from(await zlibAsync(readFileSync(at("build/small.wasm")), { numiterations: 5 })).toString("base64");
}

/**
 * @param {string} wasm
 * @returns {esbuild.Plugin}
 */
function inlining(wasm) {
  return {
    name: "inlining",
    setup(build) {
      build.onResolve({ filter: /^leeway:wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
      build.onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents: wasm, loader: "text" }));
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await esbuild.transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
        return { contents: code.trim(), loader: "text" };
      });
      // The indentation of templates would become text nodes, and bytes.
      build.onLoad({ filter: /www.(panels|dialogs).*\.ts$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8")
          .replace(/([>}`])\n\s+(?=<|\$\{|>|`)/g, "$1")
          .replace(/\n\s+(?=[.@?a-z-]+=["$])/g, " "),
        loader: "ts",
      }));
    },
  };
}

/**
 * @param {string} entry
 * @param {esbuild.Format} format
 * @param {string} wasm
 * @returns {Promise<string>}
 */
async function bundle(entry, format, wasm) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    format,
    target: "es2022",
    charset: "utf8",
    legalComments: "none",
  };
  const { outputFiles } = await esbuild.build({ ...options, entryPoints: [at(entry)], plugins: [inlining(wasm)] });
  return outputFiles[0].text.trim();
}

/** @returns {void} */
function writeTypes() {
  run(
    "npx",
    "tsc",
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--rootDir",
    ".",
    "--outDir",
    "dist/types",
  );
  mkdirSync(at("dist/types/build"));
  // The insides of the bindings would make every user of the API load the DOM's types.
  const bindings = readFileSync(at("build/leeway.d.ts"), "utf8")
    .replace(/^(export class \w+) \{$[^]*?^\}/gm, "$1 {}")
    .replace(/export type InitInput[^]*/, "export interface InitOutput {}\n");
  writeFileSync(at("dist/types/build/leeway.d.ts"), bindings);
}

/** @returns {Promise<void>} */
export async function build() {
  const wasm = await buildWasm();
  rmSync(at("dist"), { recursive: true, force: true });
  mkdirSync(at("dist"));
  const credit = "/*! Leeway (MIT), with lit-html (BSD-3-Clause, Google LLC), uqr and fflate (MIT). */";
  // lit-html reads `document` as it loads, so on a server the script must stop before it.
  const script = `(function leewayScript(){"use strict";${credit}if(typeof document>"u")return;${await bundle("www/main.ts", "iife", wasm)}})()`;
  if (/<\/?script/i.test(script)) throw new Error("The script contains a tag that would end it early in a page.");
  const page = readFileSync(at("www/index.html"), "utf8")
    .replace(/\s*\n\s*/g, " ")
    .replace("<script>", () => `<script>${script}`);
  writeFileSync(at("dist/index.html"), page);
  // Pure ASCII survives a host page in any encoding.
  writeFileSync(
    at("dist/leeway.js"),
    script.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
  writeFileSync(at("dist/core.js"), await bundle("www/core.ts", "esm", wasm));
  writeTypes();
  console.error(`Built dist/. index.html is ${gzipSync(page).length.toLocaleString("en")} bytes gzipped.`);
}
