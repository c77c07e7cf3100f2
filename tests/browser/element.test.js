// What `<leeway-grid>` offers its host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo } from "./core.js";
import { TEXTBOOK, TEXTBOOK_STEPS } from "./fixtures.js";
import { eventually, frames, gridIn, hostPage, open, publish, visit } from "./support.js";

const SMALL = ["a..#", ".#..", "...b"];
const embed = (t, attributes = "", options = {}) =>
  open(t, hostPage(`<leeway-grid ${attributes}></leeway-grid>`), options);

test("a board comes from an example, a packed board, a file or the element's own text", async (t) => {
  const file = publish("a.\n#b", { path: "/board.txt" });
  const { grid } = await open(t, hostPage(`<leeway-grid><pre>\n${SMALL.join("\n")}\n</pre></leeway-grid>`));
  const rowsWhenReady = () => grid.ready().then(grid.rows);
  assert.deepEqual(await grid.rows(), SMALL);
  await grid.element.evaluate((host) => (host.textContent = "\n    a.#\n    ..b\n  "));
  assert.deepEqual(await rowsWhenReady(), ["a.#", "..b"]);
  await grid.set("example", "textbook");
  assert.deepEqual(await rowsWhenReady(), TEXTBOOK);
  await grid.set("src", file);
  assert.deepEqual(await rowsWhenReady(), ["a.", "#b"]);
  await grid.set("g", linkTo(SMALL).slice(2));
  assert.deepEqual(await rowsWhenReady(), SMALL);
});

test("settings are live, and removing one returns to the example's own", async (t) => {
  const { grid } = await embed(t, 'example="textbook-clockwise" step="end"');
  const labelOfB = async () => (await grid.drawing()).labels["4,6"];
  assert.equal(await labelOfB(), 10);
  await grid.set("first-label", "2");
  assert.equal(await labelOfB(), 11);
  await grid.set("first-label", null);
  assert.equal(await labelOfB(), 10);
  await grid.set("order", "rdlu");
  assert.match((await grid.drawing()).route, /^3,2 4,2 5,2/);
  await grid.set("algorithm", "astar");
  await grid.set("bend", "3");
  assert.match(await grid.sentence(), /It costs 21, with 4 bends/);
  await grid.set("step", "3");
  assert.equal(await grid.step(), 3);
  await grid.set("panels", "counts");
  await grid.set("lang", "zh-Hant");
  await grid.set("theme", "dark");
  assert.match(await grid.text(".dark .side .card"), /^已標記/);
  await grid.set("readonly", "");
  await grid.drag([1, 5], [1, 7]);
  assert.deepEqual([await grid.rows(), await grid.find(".toolbar").count()], [TEXTBOOK, 0]);
  await grid.set("autoplay", "");
  await eventually(async () => (await grid.step()) > 3, true);
});

test("errors are shown, reported and recovered from", async (t) => {
  const before = () => addEventListener("leeway-error", ({ detail }) => (window.codes ??= []).push(detail.code));
  const { page, grid } = await embed(t, 'src="/missing.txt"', { before });
  assert.equal((await grid.state()).error, "“/missing.txt” could not be loaded.");
  assert.equal(await grid.text("[role=alert]"), "“/missing.txt” could not be loaded.");
  await grid.set("src", null);
  await grid.set("order", "<img src=x>");
  assert.match(await grid.text("[role=alert]"), /^“<img src=x>” is not a value for order/);
  await grid.set("order", "uldr");
  assert.equal((await grid.state()).error, null);
  assert.deepEqual(await page.evaluate(() => window.codes), ["cannot-load", "bad-setting"]);
});

test("methods work even before the element is ready, and events tell of steps and changes", async (t) => {
  const script = `<script>
    const grid = document.querySelector("leeway-grid"), events = [];
    for (const name of ["step", "change"]) addEventListener("leeway-" + name, ({ detail }) => events.push(name + " " + detail.step));
    grid.seek("end");
    const early = grid.ready.then(() => grid.state);
  </script>`;
  const { page, grid } = await open(t, hostPage(`<leeway-grid></leeway-grid>${script}`));
  const steps = TEXTBOOK_STEPS;
  assert.deepEqual(await page.evaluate("early"), { step: steps, steps, phase: "done", length: 9, error: null });
  await page.evaluate("events.length = 0; grid.seek(7)");
  await grid.drag([1, 7]);
  await eventually(() => page.evaluate("events"), ["step 7", "change 7"]);
  await grid.call("play");
  await eventually(() => page.evaluate('events.includes("step 8")'), true);
  await grid.call("pause");
  assert.equal(await grid.button("Play").waitFor().then(grid.length), null);
});

test("a range limits seeking, stepping and playing", async (t) => {
  const { grid } = await embed(t, 'range="10,14" speed="8"');
  assert.equal(await grid.step(), 10);
  await grid.call("seek", "end");
  await grid.find(".slider").press("ArrowRight");
  assert.equal(await grid.step(), 14);
  await grid.press("Home", "ArrowLeft");
  assert.equal(await grid.step(), 10);
  await grid.click("Play");
  await eventually(grid.step, 14);
  await grid.button("Play").waitFor();
  assert.equal(await grid.step(), 14);
});

test("custom properties colour the canvas and the controls, as they change", async (t) => {
  const { grid } = await embed(
    t,
    'step="end" style="--leeway-wall:navy;--leeway-route:#008000;--leeway-accent:purple;--leeway-background:ivory"',
  );
  const { at, route } = await grid.drawing();
  assert.match(route, /^3,2 .* 4,6$/);
  assert.deepEqual(
    [await grid.pixel(at(1, 3)), await grid.pixel(at(4, 0))],
    [
      [0, 0, 128],
      [255, 255, 240],
    ],
  );
  assert.equal(
    await grid.button("Play").evaluate((button) => getComputedStyle(button).backgroundColor),
    "rgb(128, 0, 128)",
  );
  await grid.element.evaluate((host) => host.style.setProperty("--leeway-wall", "maroon"));
  await eventually(() => grid.pixel(at(1, 3)), [128, 0, 0]);
});

test("it lays itself out by its own width, and fills the screen on request", async (t) => {
  const { page, grid } = await embed(t, 'style="width:400px"');
  const panels = () => grid.find(".side .card").count();
  assert.equal(await panels(), 2);
  await grid.click("More", "Full screen");
  await eventually(() => page.evaluate(() => document.fullscreenElement?.localName), "leeway-grid");
  await eventually(panels, 4);
  await grid.click("More", "Full screen");
  await eventually(panels, 2);
});

test("it scrolls only within a height that its host sets too small, and keeps its labels", async (t) => {
  const { grid } = await embed(t, 'step="end"');
  const overflow = () =>
    grid.find(".app").evaluate((app) => [app.scrollWidth - app.clientWidth, app.scrollHeight - app.clientHeight]);
  for (const style of ["width:300px", "width:555.5px", "width:900px", "width:900px;height:400px"]) {
    for (const [panels, readonly] of [
      [null, null],
      ["none", ""],
    ]) {
      await Promise.all([grid.set("style", style), grid.set("panels", panels), grid.set("readonly", readonly)]);
      await eventually(overflow, [0, 0]);
    }
  }
  await Promise.all([
    grid.set("style", "width:400px;height:320px"),
    grid.set("panels", null),
    grid.set("readonly", null),
  ]);
  await eventually(async () => (await overflow())[1] > 0, true);
  assert.equal((await grid.drawing()).labels["6,6"], 7);
  assert.equal(await grid.element.evaluate(() => document.elementFromPoint(200, 360).localName), "html");
});

test("it leaves its host's address, storage, styles, globals, scrolling and keys alone", async (t) => {
  const head = `<script>const globals = Object.keys(window), keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>
    <script src="/leeway.js"></script><style>body { font: italic 40px/3 serif; text-align: right } button { display: none }</style>`;
  const address = `${hostPage('<leeway-grid panels="code,tree"></leeway-grid><input><p style="height:3000px">', { head })}#example=spiral`;
  const { page, grid } = await open(t, address);
  const added = await page.evaluate(
    "Object.keys(window).filter((name) => !globals.includes(name) && !/^(__|litHtmlVersions)/.test(name))",
  );
  assert.deepEqual([added, await grid.link()], [[], "example=textbook&panels=code,tree"]);
  assert.equal(await grid.find(".legend").evaluate((legend) => getComputedStyle(legend).fontStyle), "normal");

  await grid.press("ArrowRight");
  assert.equal(await grid.step(), 0);
  await grid.drag([1, 7]);
  await grid.press("PageDown", "End", "q");
  assert.deepEqual(await page.evaluate("[keys, scrollY]"), [["ArrowRight", "q"], 0]);
  await grid.click("More", "简体中文", "关闭");
  await page.locator("body > input").focus();
  await grid.paste("a.b");
  assert.equal(await page.locator("body > input").inputValue(), "a.b");
  assert.equal((await grid.rows()).length, 7);

  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(...(await grid.drawing()).at(4, 4));
  await page.mouse.wheel(0, 300);
  await eventually(() => page.evaluate(() => scrollY), 300);
  await grid.call("seek", 50);
  await frames(page);
  const traces = () => [
    location.href,
    localStorage.length,
    sessionStorage.length,
    document.adoptedStyleSheets.length,
    document.styleSheets.length,
    document.documentElement.lang,
    scrollY,
  ];
  assert.deepEqual(await page.evaluate(traces), [address, 0, 0, 0, 1, "en", 300]);
});

test("on a touch screen, a swipe scrolls the host until a drawing tool is chosen", async (t) => {
  const { grid } = await embed(t, "", { hasTouch: true, isMobile: true, width: 390 });
  const touchAction = () => grid.find("canvas").evaluate((canvas) => getComputedStyle(canvas).touchAction);
  assert.equal(await touchAction(), "pan-x pan-y");
  await grid.button("Wall").tap();
  await eventually(touchAction, "none");
});

test("it keeps its work when moved, or removed and put back", async (t) => {
  const { grid } = await embed(t);
  await grid.drag([1, 5], [1, 7]);
  await grid.call("seek", 9);
  const link = await grid.link();
  await grid.element.evaluate((host) => document.body.append(host));
  assert.equal(await grid.button("Undo").getAttribute("aria-disabled"), "false");
  await grid.element.evaluate(async (host) => {
    host.remove();
    while (host.shadowRoot.querySelector("canvas")) await new Promise(requestAnimationFrame);
    document.body.append(host);
  });
  await grid.ready();
  assert.equal(await grid.link(), link);
  assert.equal((await grid.drawing()).labels["3,4"], 2);
});

test("it frees its memory when removed", async (t) => {
  function before() {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...args) =>
      instantiate(...args).then((made) => ((window.memory = made.instance.exports.memory), made));
  }
  const page = await visit(t, hostPage(""), { before });
  const sizes = await page.evaluate(async () => {
    const after = [];
    window.removed = [];
    for (let round = 0; round < 24; round++) {
      const grid = document.createElement("leeway-grid");
      grid.textContent = `a${`${".".repeat(399)}\n.`.repeat(399)}${".".repeat(398)}b`;
      grid.setAttribute("autoplay", "");
      document.body.append(grid);
      await grid.ready;
      grid.remove();
      while (grid.shadowRoot.querySelector("canvas")) await new Promise(requestAnimationFrame);
      window.removed.push(new WeakRef(grid));
      after.push(window.memory.buffer.byteLength);
    }
    return after;
  });
  // The heap may take a step as it settles. Keeping even the bare boards would add over three times this.
  assert.ok(sizes.at(-1) - sizes[2] < 1_000_000, String(sizes));
  const kept = () =>
    page.requestGC().then(() => page.evaluate(() => window.removed.filter((each) => each.deref()).length));
  await eventually(async () => (await kept()) <= 1, true);
});

test("it stops playing while it is out of sight", async (t) => {
  const page = await visit(
    t,
    hostPage('<p style="height:3000px"></p><leeway-grid speed="8" example="maze"></leeway-grid>'),
  );
  const grid = gridIn(page);
  await grid.ready();
  await frames(page);
  await grid.call("play");
  await frames(page, 10);
  assert.equal(await grid.step(), 0);
  await grid.element.scrollIntoViewIfNeeded();
  await eventually(async () => (await grid.step()) > 0, true);
});
