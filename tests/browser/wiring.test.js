import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { core } from "./core.js";
import { corpus, needsCorpus } from "./fixtures.js";
import { downloaded, eventually, open } from "./support.js";

const course = (name) => corpus(`course/${name}`);

test("a net that fails names what blocked it, and another order mends it", async (t) => {
  const { grid } = await open(t, "#example=order-matters&step=end");
  assert.match(await grid.sentence(), /1 of 2 nets are joined.*Net 2 is blocked by net 1/);
  assert.equal((await grid.state()).phase, "no-route");
  await grid.click("Net 2, open", "Route earlier");
  await eventually(() => grid.sentence(), /Every net is joined/);
  await grid.click("Undo");
  await eventually(() => grid.sentence(), /1 of 2/);
});

test("negotiation shows its overlaps by round, and one net's search opens and comes back from a link", async (t) => {
  const { grid } = await open(t, "#example=channel&unit=wave");
  await grid.click("Step forward");
  await eventually(() => grid.text(".chart h2 span"), "Round 1: 4");
  await grid.click("Look into its search", "To the end");
  await eventually(() => grid.sentence(), /At these prices it costs/);
  const other = await open(t, `#${await grid.link()}`);
  assert.deepEqual(
    [await other.grid.state(), await other.grid.sentence()],
    [await grid.state(), await grid.sentence()],
  );
  await grid.click("Back to the wiring");
  await eventually(() => grid.step(), 7);
});

test("nets, pins and layers are added, saved and erased", async (t) => {
  const { page, grid } = await open(t, "#example=many-routes&step=end");
  const { at } = await grid.drawing();
  const click = async (...cells) => {
    for (const cell of cells) await page.mouse.click(...at(...cell));
  };
  const pins = async () => core.wire(await grid.board()).nets.map((net) => net.pins.length);
  await grid.click("7 × 7", "Add nets");
  await click([1, 7], [7, 1], [1, 7], [4, 7]);
  assert.deepEqual(await pins(), [2, 3]);
  await grid.click("7 × 7");
  await page.getByLabel("Layers").fill("2");
  await grid.click("Resize", "Close", "Export");
  const saved = core.read(String((await downloaded(page, () => grid.click(/^Save the board/))).bytes)).board;
  assert.deepEqual([saved.layers, core.wire(saved).nets.map((net) => net.complete)], [2, [true, true]]);
  await grid.click("Erase");
  await click([4, 7], [1, 7]);
  assert.deepEqual(await pins(), [2]);
});

test("a course board is wired and exported, and a student's solution is priced and faulted", needsCorpus, async (t) => {
  const { page, grid } = await open(t);
  await grid.drop(course("bench4.nl"), course("bench4.grid"));
  await eventually(() => grid.sentence(), /Every net is joined.*1703/);
  await grid.click("Export");
  const exported = await downloaded(page, () => grid.click(/^Wiring/));
  await grid.drop(exported.path);
  await eventually(() => grid.text(".verdict.right"), /1703/);
  await grid.drop(course("bench4.router"));
  await eventually(() => grid.text(".verdict.right"), /1793/);
  await grid.find("textarea").fill(readFileSync(course("bench4.router"), "utf8").replace(/^1 5 29\s+/m, ""));
  await eventually(() => grid.text(".verdict.wrong"), /1 fault/);
});

test("a long wiring can be stopped, and is then no result", needsCorpus, async (t) => {
  const { grid } = await open(t);
  await grid.drop(course("primary1.grid"), course("primary1.nl"));
  await eventually(async () => (await grid.link()).startsWith("g="), true);
  await grid.find(".busy button").dispatchEvent("click");
  await eventually(() => grid.sentence(), /was stopped/);
  assert.equal((await grid.state()).phase, "label");
});

test("wire() gives each net's cells from its first pin to its second", needsCorpus, () => {
  const { board } = core.read(["bench3.grid", "bench3.nl"].map((name) => readFileSync(course(name), "utf8")));
  const { nets, cost } = core.wire(board);
  assert.deepEqual(
    [nets.length, cost, nets[1].pins],
    [
      16,
      419,
      [
        [56, 56, 1],
        [56, 45, 1],
      ],
    ],
  );
  for (const { pins, cells, complete } of nets) assert.deepEqual([cells[0], cells.at(-1), complete], [...pins, true]);
});

test("a click on a wiring chooses a net and draws no wall", async (t) => {
  const { page, grid } = await open(t, "#example=order-matters&step=end");
  const { at } = await grid.drawing();
  await page.mouse.click(...at(4, 3));
  assert.deepEqual(await grid.texts(".net[aria-pressed=true]"), ["1"]);
  assert.equal(await grid.link(), "example=order-matters&step=end");
  await grid.click("Examples", /^The textbook board/);
  assert.deepEqual(await grid.texts(".toolbar [aria-pressed=true]"), ["Wall"]);
});
