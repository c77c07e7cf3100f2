import assert from "node:assert/strict";
import { test } from "node:test";
import { core, linkTo } from "./core.js";
import { TEXTBOOK } from "./fixtures.js";
import { eventually, frames, open } from "./support.js";

const EMPTY = ["a......", ".......", ".......", ".......", "......b"];
const empty = (t, options) => open(t, `#${linkTo(EMPTY, { step: "end" })}`, options);

test("a fast drag leaves no gaps, and is one step to undo and redo", async (t) => {
  const { grid } = await empty(t);
  await grid.drag([1, 6], [5, 2]);
  const drawn = await grid.rows();
  assert.equal(drawn.join("").match(/#/g).length, 9);
  assert.equal((await grid.state()).phase, "no-route");
  await grid.click("Undo");
  assert.deepEqual([await grid.rows(), await grid.length()], [EMPTY, 10]);
  await grid.press("Control+y");
  assert.deepEqual(await grid.rows(), drawn);
  await grid.press("Control+z");
  await grid.click("Redo", "Erase");
  await grid.drag([1, 6], [5, 2]);
  assert.deepEqual(await grid.rows(), EMPTY);
});

test("walls go round the endpoints, and endpoints never land on a wall or off the board", async (t) => {
  const { grid } = await empty(t);
  await grid.drag([1, 4], [1, 1], [3, 1]);
  assert.deepEqual(await grid.rows(), ["a###...", "#......", "#......", ".......", "......b"]);
  await grid.drag([5, 7], [2, 3], [1, 3], [0, 3]);
  await grid.drag([1, 1], [5, 5], [4, 2], [4, 0]);
  assert.deepEqual(await grid.rows(), [".###...", "#.b....", "#......", ".a.....", "......."]);
  await grid.drag([4, 2], [2, 3]);
  assert.equal(await grid.length(), 0);
  await grid.drag([2, 3], [2, 6]);
  assert.equal(await grid.length(), 3);
});

test("letting go outside the window ends the stroke", async (t) => {
  const { page, grid } = await empty(t);
  const { at } = await grid.drawing();
  await page.mouse.move(...at(3, 2));
  await page.mouse.down();
  await page.mouse.move(-40, at(3, 2)[1]);
  await page.mouse.up();
  await page.mouse.move(...at(4, 4), { steps: 4 });
  assert.deepEqual(await grid.rows(), EMPTY.with(2, "##....."));
});

test("at the end of a run, the labels and the route follow the pointer", async (t) => {
  const { page, grid } = await open(t, "#step=end");
  const { at } = await grid.drawing();
  await page.mouse.move(...at(4, 6));
  await page.mouse.down();
  for (const [cell, length] of [
    [[1, 4], 14],
    [[3, 4], 2],
  ]) {
    await page.mouse.move(...at(...cell));
    await eventually(async () => (await grid.drawing()).labels[cell], length);
    assert.match((await grid.drawing()).route, new RegExp(`^3,2 .*${cell}$`));
  }
});

test("two clicks move an endpoint without a drag", async (t) => {
  const { grid } = await empty(t);
  await grid.drag([5, 7]);
  assert.match(await grid.sentence(), /choose the free cell/);
  await grid.drag([1, 3]);
  assert.deepEqual(await grid.rows(), ["a.b....", ...Array(4).fill(".......")]);
});

test("the keyboard alone draws, erases and moves the endpoints, and each cell is announced", async (t) => {
  const { grid } = await empty(t);
  for (let tabs = 0; !(await grid.find("canvas:focus").count()); tabs++) {
    assert.ok(tabs < 30, "Tab reaches the board");
    await grid.press("Tab");
  }
  await grid.press("ArrowRight", "ArrowRight", "Enter");
  assert.equal(await grid.text(".legend [aria-live=polite]"), "(1, 2): wall");
  await grid.press("a", "ArrowDown", "Space", "Enter", "b", "Shift+ArrowDown", "a");
  assert.deepEqual(await grid.rows(), [".#.....", ".b.....", ".......", ".......", ".a....."]);
  assert.equal(await grid.length(), 3);
  await grid.press("Control+z");
  assert.equal(await grid.length(), 2);
});

test("a finger draws and drags, and two zoom without drawing", async (t) => {
  const { page, grid } = await empty(t, { hasTouch: true, isMobile: true, width: 390 });
  await page.touchscreen.tap(...(await grid.drawing()).at(2, 2));
  assert.equal((await grid.rows())[1], ".......", "a tap only points until a tool is chosen");
  await grid.click("Wall");
  const session = await page.context().newCDPSession(page);
  const { at, cellSize } = await grid.drawing();
  const touch = (type, ...cells) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: cells.map((cell, id) => ({ id, x: at(...cell)[0], y: at(...cell)[1] })),
    });
  for (const [from, to] of [
    [
      [1, 4],
      [4, 4],
    ],
    [
      [5, 7],
      [1, 7],
    ],
  ]) {
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchEnd");
  }
  const drawn = ["a..#..b", "...#...", "...#...", "...#...", "......."];
  await eventually(grid.rows, drawn);
  await touch("touchStart", [3, 3]);
  await touch("touchStart", [3, 3], [3, 5]);
  await touch("touchMove", [3, 2], [3, 6]);
  await touch("touchEnd");
  await eventually(async () => Math.round((await grid.drawing()).cellSize / cellSize), 2);
  assert.deepEqual(await grid.rows(), drawn);
});

test("the board is resized, cleared and generated from a seed, all of it undone", async (t) => {
  const { grid } = await open(t);
  await grid.click(/^7 × 7/);
  await grid.element.getByLabel("Rows").fill("5");
  await grid.element.getByLabel("Columns").fill("9");
  await grid.click("Resize");
  assert.deepEqual(
    await grid.rows(),
    TEXTBOOK.slice(0, 5).map((row) => `${row}..`),
  );
  await grid.click("Clear");
  assert.doesNotMatch((await grid.rows()).join(""), /#/);

  await grid.element.getByLabel("Rows").fill("31");
  await grid.element.getByLabel("Columns").fill("41");
  const links = [];
  for (const pattern of ["Random", "Maze", "Rooms", "Random", "Random"]) {
    await grid.click(pattern);
    links.push(await grid.link());
    assert.match((await grid.rows()).join(""), /^(?=.*#).{1271}$/);
  }
  assert.equal(links[3], links[0]);
  assert.equal(new Set(links).size, 4);
  await grid.press("Escape", ...Array(7).fill("Control+z"));
  assert.deepEqual(await grid.rows(), TEXTBOOK);
});

test("a size past the limit is refused, and the board stays", async (t) => {
  const { grid } = await open(t);
  await grid.click(/^7 × 7/);
  await grid.element.getByLabel("Rows").fill("5000");
  await grid.element.getByLabel("Columns").fill("5000");
  await grid.click("Maze");
  await eventually(() => grid.text("[role=alert]"), /5000 × 5000 is too large/);
  assert.deepEqual(await grid.rows(), TEXTBOOK);
});

for (const mode of ["playing", "paused"]) {
  test(`an edit, a new rule or another example while ${mode} shows no stale run`, async (t) => {
    const { page, grid } = await open(t, "#step=60");
    const changes = [
      () => grid.drag([5, 3]),
      async () => {
        await grid.click(/^Rules/, "2");
        await grid.element.getByLabel("Neighbour order").selectOption("uldr");
        await grid.press("Escape");
      },
      () => grid.click("Examples", /^A detour/),
    ];
    for (const change of changes) {
      const before = core.read(await grid.link());
      if (mode === "playing") await grid.call("play");
      await change();
      await grid.call("pause");
      await frames(page);
      const { board, settings } = core.read(await grid.link());
      const [run, { step, steps }] = [core.search(board, settings), await grid.state()];
      assert.notEqual(run.svg(), core.search(before.board, before.settings).svg());
      assert.equal(steps, run.steps);
      const expected = {};
      for (let row = 0; row < board.rows; row++)
        for (let col = 0; col < board.cols; col++)
          if (run.label([row, col], step) !== null) expected[[row + 1, col + 1]] = run.label([row, col], step);
      assert.deepEqual((await grid.drawing()).labels, expected);
    }
  });
}

test("the largest board has a short link, and its search can be cancelled and run again", async (t) => {
  const { page, grid } = await open(t, "#step=end&algorithm=dijkstra");
  await grid.click(/^7 × 7/);
  await grid.element.getByLabel("Rows").fill("4096");
  await grid.element.getByLabel("Columns").fill("4096");
  // Pressed from inside the page, so that even a fast machine cannot finish first.
  await grid.element.evaluate(({ shadowRoot }) => {
    const watch = new MutationObserver(() => {
      if (!shadowRoot.querySelector(".stage .busy progress")?.value) return;
      watch.disconnect();
      shadowRoot.querySelector(".busy button").click();
    });
    watch.observe(shadowRoot, { subtree: true, childList: true, attributes: true });
  });
  await grid.click("Rooms");
  await eventually(grid.sentence, /The search was stopped/);
  await grid.press("Escape");
  await eventually(() => page.url(), /#g=[\w-]{1,40}&algorithm=dijkstra&step=end$/);
  await grid.click(/^Dijkstra/, /^Lee/, "Close");
  await eventually(async () => (await grid.length()) > 8000, true);
});

test("turning to the timeline drops an endpoint that a click picked up", async (t) => {
  const { grid } = await empty(t);
  await grid.drag([1, 1]);
  assert.match(await grid.sentence(), /choose the free cell/);
  await grid.press("PageUp");
  assert.doesNotMatch(await grid.sentence(), /choose the free cell/);
  await grid.drag([3, 3]);
  assert.deepEqual(await grid.rows(), EMPTY.with(2, "..#...."));
});

test("a resize that cuts off pins says so", async (t) => {
  const { page, grid } = await open(t, "#example=circuit");
  await grid.click(/^18 × 28/);
  await page.getByLabel("Rows").fill("15");
  await grid.click("Resize");
  await eventually(() => grid.text(".notice p"), /^The smaller board lost \d+ pins/);
  await grid.press("Escape", "Control+z");
  await eventually(() => grid.text(".notice p"), "");
});

test("Back returns to a board of one's own that was replaced or cleared, even after a reload", async (t) => {
  for (const clicks of [
    ["Examples", /^A spiral/],
    [/^5 × 7/, "Clear"],
  ]) {
    const { page, grid } = await empty(t);
    // The address waits while the run plays.
    await grid.call("play");
    await grid.drag([3, 3]);
    await grid.click(...clicks);
    await grid.call("pause");
    await eventually(async () => new URL(page.url()).hash === `#${await grid.link()}`, true);
    await page.reload();
    await grid.ready();
    await page.goBack();
    await eventually(grid.rows, EMPTY.with(2, "..#...."));
    assert.equal(await grid.button("Undo").getAttribute("aria-disabled"), "true");
  }
});
