import assert from "node:assert/strict";
import { test } from "node:test";
import { core } from "./core.js";
import { downloaded, eventually, open } from "./support.js";

const ROUTERS = {
  lee: /^Lee/,
  bidirectional: /^Two waves/,
  dijkstra: /^Dijkstra/,
  astar: /^A\*/,
  hadlock: /^Hadlock/,
  soukup: /^Soukup/,
  dfs: /^Backtracking/,
};

test("every router narrates each step, lights one line, and ends as the API does", async (t) => {
  const { grid } = await open(t, "#example=textbook");
  for (const [algorithm, name] of Object.entries(ROUTERS)) {
    await grid.find(".toolbar [title=Router]").click();
    await grid.find(".dialog").getByRole("button", { name }).click();
    await grid.press("Escape");
    const run = core.search(core.example("textbook").board, { algorithm });
    const shown = await grid.element.evaluate(async (host) => {
      const steps = [];
      for (let step = 0; step <= host.state.steps; step += step < 12 || step > host.state.steps - 14 ? 1 : 7) {
        host.seek(step);
        await new Promise(requestAnimationFrame);
        const { shadowRoot } = host;
        steps.push([
          shadowRoot.querySelector(".narration").textContent,
          shadowRoot.querySelectorAll(".code [aria-current=true]").length,
        ]);
      }
      return steps;
    });
    for (const [sentence, lit] of shown)
      assert.deepEqual([/[{}]|say-|undefined/.test(sentence), lit], [false, 1], `${algorithm}: ${sentence}`);
    assert.deepEqual(await grid.state(), {
      step: run.steps,
      steps: run.steps,
      phase: "done",
      length: run.length,
      error: null,
    });
  }
});

test("the tree grows, says why children are pruned, and points at the board and back", async (t) => {
  const { page, grid } = await open(t, "#example=textbook&step=10");
  await grid.click("Tree");
  assert.deepEqual(await grid.texts(".tree .pruned text"), ["labelled", "wall"]);
  assert.deepEqual(
    await Promise.all([".live", ".expanding", ".dead"].map((state) => grid.find(`.tree g${state}`).count())),
    [5, 1, 1],
  );
  await grid.find(".tree g.live").first().hover();
  await eventually(() => grid.text(".legend b"), "(3, 4): label 2");
  await page.mouse.move(...(await grid.drawing()).at(2, 2));
  await eventually(() => grid.text(".tree .pointed"), "12,2");
});

test("painted costs steer Dijkstra, not Lee, and survive undo and a link", async (t) => {
  const { grid } = await open(t, "#example=many-routes&step=end");
  await grid.click("7 × 7", "Paint costs");
  await grid.drag([4, 1], [4, 6]);
  await eventually(() => grid.sentence(), /8 moves.*costs 12, but this router ignores costs/);
  await grid.set("algorithm", "dijkstra");
  await eventually(() => grid.sentence(), /10 moves.*costs 10.*none is cheaper/);
  const { board, settings } = core.read(await grid.link());
  assert.equal(core.search(core.read(board.text()).board, settings).cost, 10);
  await grid.click("Undo");
  await eventually(() => grid.length(), 8);
});

test("two routers share a timeline and a figure, and the table lists them all", async (t) => {
  const { page, grid } = await open(t, "#example=soukup-longer&step=end");
  assert.match(await grid.sentence(), /12 moves.*14 moves.*does not promise the shortest/);
  await grid.click("Export");
  const svg = String((await downloaded(page, () => grid.click(/^SVG/))).bytes);
  assert.deepEqual([svg.includes(">Soukup<"), svg.match(/>a</g).length], [true, 2]);
  await grid.click(/^Lee/, "Compare all routers");
  await eventually(() => grid.find("tbody tr").count(), 7);
  const { board } = core.example("soukup-longer");
  const lengths = Object.keys(ROUTERS).map((algorithm) => String(core.search(board, { algorithm }).length));
  assert.deepEqual(await grid.texts("tbody td:nth-child(2)"), lengths);
});
