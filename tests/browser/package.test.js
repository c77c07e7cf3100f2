// The package, installed outside the checkout.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../scripts/shell.js";
import { downloaded, folder, hostPage, open, publish } from "./support.js";

function run(cwd, program, ...args) {
  const shell = process.platform === "win32" && program === "npm";
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8", shell });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

function typeCheck(source, options) {
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: false, target: "es2022", types: [], ...options };
  writeFileSync(join(folder, "consumer.ts"), source);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["consumer.ts"] }));
  return run(folder, process.execPath, join(root, "node_modules/typescript/bin/tsc"));
}

const [{ filename }] = JSON.parse(run(root, "npm", "pack", "--ignore-scripts", "--json", "--pack-destination", folder));
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
run(folder, "npm", "install", "--offline", "--no-audit", "--no-fund", `./${filename}`);
const { resolve } = createRequire(join(folder, "package.json"));

test("leeway-router/core routes the textbook board in Node, beside the element's script", () => {
  const script = `import "leeway-router";
    import { init, example, search } from "leeway-router/core";
    await init();
    console.log(search(example("textbook").board).length)`;
  assert.equal(run(folder, process.execPath, "--input-type=module", "-e", script).trim(), "9");
});

test("the page is in the package", async (t) => {
  const { grid } = await open(t, `${pathToFileURL(resolve("leeway-router/index.html"))}#step=end`);
  assert.equal(await grid.length(), 9);
});

test("the element survives a bundler, and so do the lesson files that it makes", async (t) => {
  const stdin = { contents: 'import "leeway-router"', resolveDir: folder };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false });
  const head = `<script src="${publish(outputFiles[0].text, { path: "/bundle.js" })}"></script>`;
  const { page, grid } = await open(t, hostPage('<leeway-grid step="end"></leeway-grid>', { head }));
  const { path } = await downloaded(page, () => grid.click("More", "Share", "Download this lesson"));
  assert.equal(await (await open(t, pathToFileURL(path).href)).grid.length(), 9);
});

test("the API's types pass a strict check with no DOM", () => {
  const source = `import { type Cell, example, init, LeewayError, read, search } from "leeway-router/core";
    await init();
    const { board, settings } = example("textbook");
    export const route: Cell[] | null = search(board, { ...settings, firstLabel: 1, target: [0, 0] }).route;
    export const about: string = read("a.b", { wall: "#" }).assumptions[0].about;
    export const code = (error: LeewayError): string => error.code;
    // @ts-expect-error
    search(board, { algorithm: "magic" });
    // @ts-expect-error
    board.isWall("3,2");
    // @ts-expect-error
    document;`;
  assert.equal(typeCheck(source, { module: "nodenext", lib: ["es2022"] }), "");
});

test("the element's types pass a strict check", () => {
  const source = `import "leeway-router";
    import type { GridState, LeewayGrid } from "leeway-router";
    const grid: LeewayGrid = document.createElement("leeway-grid");
    export const state: GridState = await grid.ready.then(() => grid.state);
    grid.addEventListener("leeway-step", ({ detail }) => grid.seek(detail.step + 1));
    document.addEventListener("leeway-error", ({ detail }) => alert(detail.code.trim()));
    // @ts-expect-error
    grid.seek("start");`;
  assert.equal(typeCheck(source, { module: "esnext", moduleResolution: "bundler", lib: ["es2022", "dom"] }), "");
});

test("the package has no dependencies, and its lock names no registry", () => {
  assert.equal(JSON.parse(readFileSync(resolve("leeway-router/package.json"))).dependencies, undefined);
  assert.doesNotMatch(readFileSync(join(root, "package-lock.json"), "utf8"), /"resolved"/);
});
