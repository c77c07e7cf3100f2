// The pages that Leeway has to live in.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { TEXTBOOK } from "./fixtures.js";
import { eventually, folder, frames, gridIn, hostPage, open, publish, visit } from "./support.js";

const SCRIPT = '<script src="/leeway.js"></script>';
const GRID = '<leeway-grid step="end"></leeway-grid>';
const library = (path) => publish(readFileSync(join(root, "node_modules", path)), { path: `/${path}` });

/** The board is drawn and styled, and an edit changes the route. */
async function assertWorks(grid) {
  await grid.ready();
  assert.equal((await grid.drawing()).labels["4,6"], 9);
  await grid.drag([6, 5]);
  assert.deepEqual([await grid.rows(), await grid.length()], [TEXTBOOK.with(5, "###.#.."), 11]);
}

test("150 elements share a page", async (t) => {
  const ids = ["textbook", "textbook-9x7", "no-route"];
  const grids = Array.from(
    { length: 150 },
    (_, index) => `<leeway-grid example="${ids[index % 3]}" step="end"></leeway-grid>`,
  );
  const page = await visit(t, hostPage(grids.join("")));
  const lengths = await page
    .locator("leeway-grid")
    .evaluateAll((all) => Promise.all(all.map((grid) => grid.ready.then(() => grid.state.length))));
  assert.deepEqual(
    lengths,
    Array.from({ length: 150 }, (_, index) => [9, 8, null][index % 3]),
  );
  const last = gridIn(page, "leeway-grid:nth-of-type(148)");
  await last.element.scrollIntoViewIfNeeded();
  await assertWorks(last);
  assert.equal(await gridIn(page).length(), 9);
});

test("the script may come twice, late, or as a module", async (t) => {
  for (const body of [
    SCRIPT + GRID + SCRIPT,
    GRID + SCRIPT,
    `${GRID}<script type="module">import "/leeway.js"</script>`,
  ])
    await assertWorks((await open(t, hostPage(body, { head: "" }))).grid);
});

test("leeway.js is pure ASCII, and speaks Chinese in a GBK page", async (t) => {
  assert.ok(readFileSync(join(root, "dist/leeway.js")).every((byte) => byte < 128));
  const { page, grid } = await open(
    t,
    publish(`<!doctype html><html lang="zh-CN"><meta charset="gbk">${SCRIPT}${GRID}`),
  );
  assert.equal(await page.evaluate(() => document.characterSet), "GBK");
  assert.match(await grid.text(".app"), /→ ↓ ← ↑.*1×.*队列（活结点表）/);
});

test("RequireJS goes on working beside it", async (t) => {
  const head = `<script src="${library("requirejs/require.js")}"></script>${SCRIPT}`;
  publish("define(() => 42)", { path: "/answer.js" });
  const { page, grid } = await open(t, hostPage(GRID, { head }));
  assert.equal(
    await page.evaluate(() => new Promise((resolve, reject) => window.require(["answer"], resolve, reject))),
    42,
  );
  await assertWorks(grid);
});

test("a strict policy needs only 'wasm-unsafe-eval'", async (t) => {
  const headers = { "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
  function before() {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.violatedDirective));
  }
  const { page, grid } = await open(t, hostPage(GRID, { headers }), { before });
  await assertWorks(grid);
  await grid.set("panels", "code,tree");
  await grid.click("More", "Examples", "Close", "More", "Share");
  assert.deepEqual(await page.evaluate(() => window.refused), []);
});

test("a policy that forbids WebAssembly is explained, and an iframe escapes it", async (t) => {
  const headers = { "content-security-policy": "default-src 'self'" };
  const { page, grid } = await open(t, hostPage(`${GRID}<iframe src="/#step=end"></iframe>`, { headers }));
  assert.match((await grid.state()).error, /Allow 'wasm-unsafe-eval'/);
  assert.match(await grid.text("[role=alert]"), /Allow 'wasm-unsafe-eval'/);
  await eventually(gridIn(page.frameLocator("iframe")).length, 9);
});

test("an element that starts hidden is ready, and draws when shown", async (t) => {
  const { page, grid } = await open(
    t,
    hostPage(`<div hidden>${GRID}<leeway-grid example="maze" step="end"></leeway-grid></div>`),
  );
  assert.equal(await grid.length(), 9);
  await page.locator("body > div").evaluate((wrapper) => (wrapper.hidden = false));
  await grid.find(".wide").waitFor();
  await assertWorks(grid);
});

test("an element keeps a width where its parent gives it none", async (t) => {
  const { grid } = await open(t, hostPage(`<div style="display:flex">${GRID}</div>`));
  assert.equal((await grid.element.boundingBox()).width, 300);
  await assertWorks(grid);
});

test("in a reveal.js deck, the pointer is right on a scaled slide and keys stay in the element", async (t) => {
  const head = `${SCRIPT}<link rel="stylesheet" href="${library("reveal.js/dist/reveal.css")}"><script src="${library("reveal.js/dist/reveal.js")}"></script>`;
  const deck = `<div class="reveal"><div class="slides"><section>First</section><section>${GRID}</section><section>Last</section></div></div>
    <script>const started = Reveal.initialize({ transition: "none" })</script>`;
  const { page, grid } = await open(t, hostPage(deck, { head }), { width: 1700, height: 1100 });
  const slide = () => page.evaluate("Reveal.getIndices().h");
  await page.evaluate("started.then(() => {})");
  await grid.press("ArrowRight");
  assert.deepEqual([await slide(), await page.evaluate("Reveal.getScale() > 1.4")], [1, true]);
  await grid.find(".wide").waitFor();
  await assertWorks(grid);
  const sharpness = () => grid.find("canvas").evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  assert.ok((await sharpness()) > 0.9);
  await grid.press("Home", "PageDown", "PageDown", "b");
  assert.deepEqual([await slide(), await grid.step()], [1, 2]);
  await page.mouse.click(20, 20);
  await grid.press("PageDown");
  assert.deepEqual([await slide(), await grid.step()], [2, 2]);
});

test("the page and the element work from file://", async (t) => {
  for (const name of ["index.html", "leeway.js"]) copyFileSync(join(root, "dist", name), join(folder, name));
  writeFileSync(join(folder, "notes.html"), `<!doctype html><script src="leeway.js"></script>${GRID}`);
  for (const address of ["index.html#step=end", "notes.html"])
    await assertWorks((await open(t, `${pathToFileURL(folder)}/${address}`, { offline: true })).grid);
});

test("importing the script on a server does nothing", async () => {
  const globals = Object.keys(globalThis);
  assert.deepEqual({ ...(await import("../../dist/leeway.js")) }, {});
  assert.deepEqual(Object.keys(globalThis), globals);
});

test("the headless API runs in a browser", async (t) => {
  const page = await visit(t, hostPage("", { head: "" }));
  const length = await page.evaluate(async () => {
    const { init, example, search } = await import("/core.js");
    await init();
    return search(example("textbook").board).length;
  });
  assert.equal(length, 9);
});

test("the page works in a sandboxed iframe, which has no storage or clipboard", async (t) => {
  const page = await visit(
    t,
    hostPage('<iframe sandbox="allow-scripts" src="/#step=end" width="900" height="700"></iframe>', { head: "" }),
  );
  const grid = gridIn(page.frameLocator("iframe"));
  await grid.ready();
  await grid.find("canvas").click();
  assert.notDeepEqual(await grid.rows(), TEXTBOOK);
  await grid.click("More", "Board");
  await grid.element.getByLabel("Rows").fill("9");
  await grid.click("Resize");
  assert.equal((await grid.rows()).length, 9);
  await grid.click("Close", "More", "简体中文", "分享", "复制");
  assert.ok((await grid.find("textarea").first().inputValue()).endsWith(`#${await grid.link()}`));
});

test("in an iframe the page drops its header, fits the frame and reports its height", async (t) => {
  const head = "<script>const reports = []; addEventListener('message', ({ data }) => reports.push(data))</script>";
  const page = await visit(
    t,
    hostPage('<iframe src="/" width="900" height="480" style="border:0"></iframe>', { head }),
  );
  const grid = gridIn(page.frameLocator("iframe"));
  const overflow = () => grid.find(".app").evaluate((app) => app.scrollHeight - innerHeight);
  const resize = (size) => page.locator("iframe").evaluate((frame, given) => Object.assign(frame, given), size);
  await grid.ready();
  assert.deepEqual([await grid.find("header").count(), await overflow()], [0, 0]);
  await page.waitForFunction("reports.length");
  const wide = await page.evaluate("reports.at(-1)");
  assert.deepEqual([wide.type, wide.subject], ["leeway-height", "lti.frameResize"]);

  await resize({ width: 340, height: 200 });
  await page.waitForFunction(`reports.at(-1).height !== ${wide.height}`);
  await frames(page, 5);
  const { height } = await page.evaluate("reports.at(-1)");
  await resize({ height });
  await eventually(overflow, 0);
  assert.ok((await grid.find("canvas").boundingBox()).height > 250);
  await frames(page, 5);
  assert.equal(await page.evaluate("reports.at(-1).height"), height);
});
