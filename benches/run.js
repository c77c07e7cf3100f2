// Prints one table. Name parts to run only those: `npm run bench -- search frames`.

import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import * as core from "../dist/core.js";
import { serve } from "../scripts/serve.js";
import { findChromium } from "../scripts/setup.js";
import { asText, generate, PATTERNS } from "./boards.js";
import { measureExports, measureFrames, measureGrowth, measurePauses, measureStart, measureWiring } from "./page.js";
import { measureSearches, median } from "./search.js";

/** @typedef {import("./page.js").Row} Row */

const corpus = process.env.LEEWAY_CORPUS ?? "";
const hasCorpus = existsSync(join(corpus, "movingai"));
/** @type {(path: string) => string} */
const fromCorpus = (path) => readFileSync(join(corpus, path), "utf8");
const maps = (hasCorpus ? ["Berlin_0_1024", "maze512-1-0", "random512-35-0", "den520d"] : []).map((name) => ({
  name,
  map: fromCorpus(`movingai/${name}.map`),
  scenarios: fromCorpus(`movingai/${name}.map.scen`),
}));

/** @type {(where: string, results: Awaited<ReturnType<typeof measureSearches>>) => Row[]} */
function searchRows(where, results) {
  if (process.env.LEEWAY_VERBOSE)
    console.error(
      results
        .map(
          ({ name, ...races }) =>
            `${name}: ${Object.entries(races)
              .slice(1)
              .map(([peer, times]) => `${peer} ${times.map((time) => time.toFixed(2)).join("/")}`)
              .join("  ")}`,
        )
        .join("\n"),
    );
  /** @type {(measure: string, peer: string, counts: (cells: number) => boolean, target: string) => Row[]} */
  function row(measure, peer, counts, target) {
    const ratios = results
      .filter((result) => result[peer] && counts(result.cells))
      .map((result) => result[peer][1] / result[peer][0]);
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    return ratios.length
      ? [
          [
            `${measure}, ${where}`,
            `${mean.toFixed(1)}× (least ${Math.min(...ratios).toFixed(1)}×, ${ratios.length} boards)`,
            target,
          ],
        ]
      : [];
  }
  const large = (cells) => cells >= 1024 * 1024;
  const largest = results.filter(({ cells }) => cells === 4096 * 4096).map(({ bfs }) => Math.round(bfs[0]));
  return [
    ...row("`search()` against a typed-array BFS, 1024² and up", "bfs", large, "2×"),
    ...row("`search()` against a typed-array BFS, below 1024²", "bfs", (cells) => !large(cells), ""),
    ...row("`search()` against `pathfinding`, 1024² to 2048²", "lee", large, "30×"),
    ...row("`search()` against `pathfinding`, 64²", "lee", (cells) => cells === 64 * 64, "10×"),
    ...row("A* against `pathfinding`'s, 1024²", "astar", large, "10×"),
    ...row("Two waves against `pathfinding`'s, 1024²", "bidirectional", large, "10×"),
    [`\`search()\` at 4096² (${PATTERNS.join(", ")}), ${where}`, `${largest.join(", ")} ms`, ""],
  ];
}

/** @type {(action: () => unknown) => string} */
function timed(action) {
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    action();
    return performance.now() - start;
  });
  return `${Number(median(times).toPrecision(2))} ms`;
}

/** @returns {Row[]} */
function measureHeadless() {
  const rows = {
    "`read()` of text": [],
    "`link()`": [],
    "`read()` of a link": [],
    "`run.svg()`": [],
    "`check()` of a whole route": [],
  };
  for (const size of [16, 1024, 4096]) {
    const text = asText(generate("random", size));
    const { board } = core.read(text);
    const [link, run] = [core.link(board), core.search(board)];
    const answer = run.route.map(([row, col]) => `(${row + 1}, ${col + 1})`).join(" ");
    const actions = [
      () => core.read(text).board.free(),
      () => core.link(board),
      () => core.read(link).board.free(),
      () => run.svg(),
      () => core.check(run, answer),
    ];
    Object.values(rows).forEach((list, index) => list.push(timed(actions[index])));
    run.free();
    board.free();
  }
  return Object.entries(rows).map(([measure, list]) => [
    `${measure}: random 16², 1024², 4096², Node`,
    list.join(", "),
    "",
  ]);
}

/** @returns {Promise<Row[]>} */
async function measureMemory() {
  const bytes = [];
  for (const pattern of PATTERNS) {
    const { board } = core.read(asText(generate(pattern, 4096)));
    const fresh = await import(`../dist/core.js?${pattern}`);
    await fresh.init();
    const before = fresh.memoryBytes();
    fresh.search(fresh.read(core.link(board)).board);
    bytes.push(((fresh.memoryBytes() - before) / 4096 ** 2).toFixed(1));
    board.free();
  }
  return [
    [`Memory for a board and its Lee run at 4096² (${PATTERNS.join(", ")})`, `${bytes.join(", ")} bytes a cell`, "12"],
  ];
}

await core.init();
const bundled = await build({ entryPoints: ["benches/search.js"], bundle: true, format: "esm", write: false });
const server = await serve(0, {
  "/search.js": { body: bundled.outputFiles[0].text },
  "/blank": { body: "<!doctype html>" },
});
const browser = await chromium.launch({ executablePath: findChromium() });
const bench = { browser, url: server.url, core };

/** @type {Record<string, () => Row[] | Promise<Row[]>>} */
const PARTS = {
  async search() {
    const page = await browser.newPage();
    await page.goto(`${server.url}blank`);
    const results = await page.evaluate(async (files) => {
      const [inBrowser, searches] = await Promise.all([import("/core.js"), import("/search.js")]);
      await inBrowser.init();
      return searches.measureSearches(inBrowser, files, true);
    }, maps);
    await page.close();
    return searchRows("Chromium", results);
  },
  node: async () => searchRows("Node", await measureSearches(core, maps, false)),
  frames: () => measureFrames(bench),
  pauses: () => measurePauses(bench),
  memory: async () => [...(await measureMemory()), ...(await measureGrowth(bench))],
  start: async () => [
    ...(await measureStart(bench)),
    [
      "`dist/index.html`, gzipped",
      `${gzipSync(readFileSync("dist/index.html")).length.toLocaleString("en")} bytes`,
      "150,000",
    ],
  ],
  files: async () => [...measureHeadless(), ...(await measureExports(bench))],
  wiring: () =>
    hasCorpus
      ? measureWiring(
          bench,
          ["grid", "nl"].map((kind) => fromCorpus(`course/primary1.${kind}`)),
        )
      : [],
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(
  `${cpus().length} × ${cpus()[0].model}; Chromium ${browser.version()}; Node ${process.version}${hasCorpus ? "" : "; without LEEWAY_CORPUS"}\n`,
);
console.log("| Measure | Result | Target |\n|---|---|---|");
for (const part of chosen) {
  for (const row of await PARTS[part]()) console.log(`| ${row.join(" | ")} |`);
}
await browser.close();
server.close();
