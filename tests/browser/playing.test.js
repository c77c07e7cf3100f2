import assert from "node:assert/strict";
import { test } from "node:test";
import { core, linkTo } from "./core.js";
import { TEXTBOOK_LABELS, TEXTBOOK_RUNS, TEXTBOOK_STEPS } from "./fixtures.js";
import { eventually, frames, hostPage, open } from "./support.js";

const phase = (grid) => async () => (await grid.state()).phase;

for (const { id, length, labelled, last, route } of TEXTBOOK_RUNS) {
  test(`${id} plays to the book's labels and route`, async (t) => {
    const { grid } = await open(t, `#example=${id}&speed=8&unit=wave`);
    assert.equal(await grid.length(), null);
    await grid.click("Play");
    await eventually(phase(grid), "done");
    await eventually(async () => (await grid.drawing()).route, route);
    const { labels } = await grid.drawing();
    assert.equal(Object.keys(labels).length, labelled);
    assert.deepEqual(
      route.split(" ").map((cell) => labels[cell]),
      Array.from({ length: length + 1 }, (_, moves) => last - length + moves),
    );
    assert.match(await grid.sentence(), new RegExp(`${length} moves long \\(${length + 1} cells\\)`));
    await grid.button("Play").waitFor();
  });
}

test("the textbook board ends with the book's labels, queue and counts", async (t) => {
  const { page, grid } = await open(t);
  await grid.click("To the end");
  const { labels, at } = await grid.drawing();
  const shown = TEXTBOOK_LABELS.map((line, row) => line.split(" ").map((_, col) => labels[[row + 1, col + 1]] ?? "."));
  assert.deepEqual(
    shown.map((row) => row.join(" ")),
    TEXTBOOK_LABELS.map((line) => line.replaceAll("#", ".")),
  );
  assert.deepEqual(await grid.texts(".chip.live"), ["9 7,7", "9 5,7"]);
  assert.deepEqual(await grid.texts(".counts dd"), ["25", "22", "2", "9"]);
  assert.match(await grid.sentence(), /one of 3 equally short routes/);

  const strokes = () => grid.find(".stage canvas").evaluate((canvas) => canvas.drawn.strokes.length);
  const without = await strokes();
  await page.mouse.move(...at(7, 5));
  await eventually(() => grid.text(".legend"), "(7, 5): label 7");
  assert.ok((await strokes()) > without, "the way back is drawn");
});

test("each step says what happened and why, with the queue and the code in step", async (t) => {
  const { grid } = await open(t);
  const look = async () => [
    await grid.sentence(),
    await grid.text(".code [aria-current=true]"),
    await grid.texts(".chip"),
  ];
  const seen = [await look()];
  for (let step = 1; step <= 20; step++) {
    await grid.press("ArrowRight");
    seen.push(await look());
  }
  assert.match(seen[1][0], /^Take \(3, 2\), labelled 0, from the front/);
  assert.match(seen[2][0], /^Right of \(3, 2\), cell \(3, 3\) is free and has no label. It gets 0 \+ 1 = 1/);
  assert.match(seen[2][1], /label\[next\] ← label\[here\] \+ 1/);
  assert.deepEqual(seen[5][2], ["0 3,2", "1 3,3", "1 4,2", "1 3,1", "1 2,2"]);
  assert.match(seen[9][0], /\(3, 2\) already has label 0/);
  assert.match(seen[10][0], /\(2, 3\) is a wall/);
  assert.match(seen[19][0], /^Left of \(3, 1\) is the edge/);
  for (const earlier of seen.slice(0, -1).reverse()) {
    await grid.press("ArrowLeft");
    assert.deepEqual(await look(), earlier);
  }
  assert.equal(await grid.find(".side [role=status]").getAttribute("aria-live"), "polite");
});

test("steps go by neighbour, cell or wave", async (t) => {
  const { grid } = await open(t);
  for (const [unit, step, labels] of [
    ["Neighbour", 2, 2],
    ["Cell", 10, 7],
    ["Wave", 25, 11],
  ]) {
    await grid.click(unit, "Step forward", "Step forward");
    assert.equal(await grid.step(), step, unit);
    assert.equal(Object.keys((await grid.drawing()).labels).length, labels, unit);
    await grid.click("Step back", "To the start");
    assert.equal(await grid.step(), 0);
  }
});

test("one timeline holds both phases, and the route grows from b", async (t) => {
  const { page, grid } = await open(t);
  const slider = grid.element.getByRole("slider");
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width * 0.4, y + height / 2);
  await page.mouse.down();
  assert.equal((await grid.state()).phase, "label");
  await page.mouse.move(x + width * 0.93, y - 200);
  await eventually(phase(grid), "trace");
  await page.mouse.move(x + width + 50, y);
  await page.mouse.up();
  await page.mouse.move(x + 10, y + height / 2);
  assert.deepEqual(await grid.state(), {
    step: TEXTBOOK_STEPS,
    steps: TEXTBOOK_STEPS,
    phase: "done",
    length: 9,
    error: null,
  });

  await slider.press("Home");
  await slider.press("ArrowUp");
  await eventually(() => slider.getAttribute("aria-valuetext"), `Step 1 of ${TEXTBOOK_STEPS}`);
  await grid.press("End", ...Array(7).fill("PageUp"));
  await eventually(async () => (await grid.drawing()).route, "6,5 6,6 5,6 4,6");
});

test("pausing holds the step, and playing at the end starts again", async (t) => {
  const { page, grid } = await open(t, "#step=end");
  await grid.press("Space");
  await eventually(phase(grid), "label");
  await grid.click("Pause");
  const step = await grid.step();
  await frames(page, 20);
  assert.equal(await grid.step(), step);
  await grid.click("Speed 1×", "4×", "Close");
  assert.match(await grid.link(), /speed=4/);
});

test("the default pace suits a class on the textbook board, and ends a large one within half a minute", async (t) => {
  // The page's clock goes by frames, so the speed of this machine does not matter.
  function before() {
    const request = requestAnimationFrame;
    let last;
    window.clock = 0;
    window.requestAnimationFrame = (callback) =>
      request((now) => callback((window.clock += last === (last = now) ? 0 : 240)));
  }
  async function secondsTo(link, step) {
    const { grid } = await open(t, link, { before, width: 500, height: 500 });
    return grid.element.evaluate((host, goal) => {
      const start = window.clock;
      host.play();
      return new Promise((resolve) =>
        host.addEventListener(
          "leeway-step",
          ({ detail }) => detail.step >= (goal ?? detail.steps) && resolve((window.clock - start) / 1000),
        ),
      );
    }, step);
  }
  const [tenSteps, wholeMaze] = [await secondsTo("", 10), await secondsTo("#example=maze")];
  assert.ok(tenSteps > 4 && tenSteps < 10, `${tenSteps} s`);
  assert.ok(wholeMaze > 10 && wholeMaze < 30, `${wholeMaze} s`);
});

test("a board with no route, or of one row or one cell, ends and says so", async (t) => {
  const { page, grid } = await open(t, "#example=no-route&step=end");
  assert.deepEqual([(await grid.state()).phase, await grid.length()], ["no-route", null]);
  assert.match(await grid.sentence(), /There is no route/);
  const oneCell = core.read("leeway 1\nsize 1 1\nnet 1 (1, 1) (1, 1)\nlayer 1\n.\nend").board;
  for (const [link, length] of [
    [core.link(oneCell), 0],
    [linkTo("a....b"), 5],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), `${link}&step=end`);
    await eventually(grid.length, length);
    assert.match(await grid.sentence(), new RegExp(`${length} moves long`));
  }
});

test("routes are counted exactly while they can be, and on demand on a large board", async (t) => {
  const field = (side) => Array.from({ length: side }, () => ".".repeat(side)).join("\n");
  const { page, grid } = await open(t, `#${linkTo(field(21), { step: "end" })}`);
  assert.match(await grid.sentence(), /one of 137,846,528,820 equally/);
  await page.evaluate((hash) => (location.hash = hash), linkTo(field(301), { step: "end" }));
  await grid.click("How many are as short?");
  await eventually(grid.sentence, /about 1\.[34]\d* × 10.?(179|¹⁷⁹)/);
});

test("every example has a thumbnail and a lesson, and opens from the gallery", async (t) => {
  const { grid } = await open(t);
  await grid.click("Examples");
  const cards = await grid.find(".gallery .choice").evaluateAll((all) =>
    all.map((card) => {
      const canvas = card.querySelector("canvas");
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      return { colours: new Set(pixels).size, title: card.querySelector("b")?.textContent, text: card.textContent };
    }),
  );
  assert.ok(cards.length >= 8);
  for (const { colours, title, text } of cards) assert.ok(colours > 4 && text.length > title.length + 10, text);
  await grid.click(/^A spiral/);
  assert.equal(await grid.link(), "example=spiral");
});

test("a large board shows distance as colour, and zooms and pans to its labels", async (t) => {
  const { page, grid } = await open(t, "#example=maze&step=end");
  const fitted = await grid.drawing();
  assert.deepEqual(fitted.labels, {});
  const run = core.search(await grid.board());
  const [near, far] = [run.route[2], run.route.at(-3)].map(([row, col]) => fitted.at(row + 1, col + 1));
  await page.mouse.move(...near);
  await page.keyboard.down("Control");
  for (let turn = 0; turn < 7; turn++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await eventually(async () => (await grid.drawing()).cellSize > fitted.cellSize * 7, true);
  const zoomed = await grid.drawing();
  assert.ok(Object.keys(zoomed.labels).length > 10);
  for (const [cell, label] of Object.entries(zoomed.labels))
    assert.equal(label, run.label(cell.split(",").map((index) => index - 1)), cell);

  await grid.click("Pan");
  const from = [(near[0] + far[0]) / 2, (near[1] + far[1]) / 2];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(from[0] - 120, from[1] - 80);
  await page.mouse.up();
  const [before, after] = [zoomed.at(9, 9), (await grid.drawing()).at(9, 9)];
  assert.ok(Math.hypot(before[0] - after[0] - 120, before[1] - after[1] - 80) < 3);
  assert.match(await grid.link(), /^example=maze&view=/);
  await grid.click("Fit the board");
  assert.equal(await grid.link(), "example=maze&step=end");
});

test("the canvas has a pixel for each of the screen's", async (t) => {
  const { grid } = await open(t, "", { deviceScaleFactor: 2.5, width: 400 });
  const [pixels, width] = await grid.find(".stage canvas").evaluate((canvas) => [canvas.width, canvas.clientWidth]);
  assert.equal(pixels, Math.round(width * 2.5));
});

test("autoplay plays, unless the viewer asks for less motion", async (t) => {
  const moving = await open(t, "#autoplay");
  await eventually(async () => (await moving.grid.step()) > 0, true);
  const still = await open(t, "#autoplay", { reducedMotion: "reduce" });
  await frames(still.page, 5);
  assert.equal(await still.grid.button("Play").count(), 1);
  assert.equal(await still.grid.step(), 0);
});

test("Space plays after a click on a button, and presses a button that Tab reached", async (t) => {
  const { grid } = await open(t, "");
  await grid.click("Examples", /^A spiral/);
  await grid.press(" ");
  await grid.button("Pause").waitFor();
  await grid.press("Tab", " ");
  await grid.find(".dialog").waitFor();
});

test("a still figure leaves Page Down to its host", async (t) => {
  const still = '<leeway-grid readonly range="73,73"></leeway-grid><div style="height:3000px"></div>';
  const { page, grid } = await open(t, hostPage(still));
  await grid.drag([1, 7]);
  await grid.press("PageDown");
  await page.waitForFunction(() => scrollY > 300);
});

test("a phone held sideways shows the play button and the sentence without scrolling", async (t) => {
  for (const width of [640, 740]) {
    const { grid } = await open(t, "", { width, height: 360, hasTouch: true });
    for (const part of [grid.button("Play"), grid.find(".narration")]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y + height <= 360, `${width}: ${y + height}`);
    }
  }
});
