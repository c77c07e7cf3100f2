import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { core } from "./core.js";
import { downloaded, eventually, gridIn, hostPage, open, publish, server, visit } from "./support.js";

const onScreen = (cells) => cells.map(([row, col]) => [row + 1, col + 1]);
const { board } = core.example("textbook");
const run = core.search(board);
const ROUTE_BACK = onScreen(run.route).reverse().slice(1);
const OTHER_ROUTE_BACK = [
  [5, 6],
  [6, 6],
  [6, 5],
  [6, 4],
  [5, 4],
  [5, 3],
  [4, 3],
  [3, 3],
  [3, 2],
];

/** The textbook's cells in the order in which they are labelled, without `a`. */
function labellingOrder() {
  const cells = Array.from({ length: 49 }, (_, at) => [Math.floor(at / 7), at % 7]).filter(
    (cell) => run.label(cell) > 0,
  );
  const born = (cell) => Array.from({ length: run.steps }).findIndex((_, step) => run.label(cell, step) !== null);
  return cells.sort((one, other) => born(one) - born(other));
}

async function pick(grid, cells, how = "click") {
  const { at } = await grid.drawing();
  const page = grid.element.page();
  for (const cell of cells)
    await (how === "tap" ? page.touchscreen.tap(...at(...cell)) : page.mouse.click(...at(...cell)));
}

function listenForScores() {
  window.scores = [];
  addEventListener("leeway-score", ({ detail }) => window.scores.push(detail));
  addEventListener("message", ({ data }) => data.type === "leeway-score" && window.scores.push(data));
}
const lastScore = (page) =>
  page.evaluate(() => (({ score, total, finished }) => [score, total, finished])(window.scores.at(-1) ?? {}));

test("being the queue without a mistake scores in full", async (t) => {
  const { page, grid } = await open(t, "", { before: listenForScores });
  await grid.click("Practise", /^Be the queue/);
  await pick(grid, onScreen(labellingOrder()));
  await eventually(() => grid.sentence(), /Finished: 24 of 24/);
  assert.deepEqual(await lastScore(page), [24, 24, true]);
});

test("a mistake gets its reason, a hint and the answer, and nothing wins its credit back", async (t) => {
  const { page, grid } = await open(t, "#example=textbook&practice=queue");
  await pick(grid, [
    [3, 3],
    [3, 4],
  ]);
  assert.match(await grid.sentence(), /\(3, 2\) is ahead of that in the queue/);
  assert.doesNotMatch(await grid.element.ariaSnapshot(), /4, ?2|slider|Export/);
  await pick(grid, [[1, 3]]);
  assert.match(await grid.sentence(), /\(1, 3\) is a wall\. Hint: look beside \(3, 2\)/);
  await pick(grid, [[3, 2]]);
  assert.match(await grid.sentence(), /already has label 0\. The answer is \(4, 2\)/);

  await page.goto("about:blank");
  await page.goto(`${server.url}#example=textbook&practice=queue`);
  await grid.ready();
  await grid.click("Stop practising", "Practise", /^Be the queue/);
  await pick(grid, onScreen(labellingOrder()).slice(1));
  await eventually(() => grid.sentence(), /23 of 24/);
  await grid.click("Start again");
  await pick(grid, onScreen(labellingOrder()));
  await eventually(() => grid.sentence(), /23 of 24/);
});

test("a wave can be filled in any order, by touch", async (t) => {
  const { grid } = await open(t, "#example=textbook&practice=wave&lang=zh-Hans", {
    width: 360,
    hasTouch: true,
    isMobile: true,
  });
  await pick(
    grid,
    [
      [2, 2],
      [1, 2],
    ],
    "tap",
  );
  assert.match(await grid.sentence(), /\(1, 2\) 不与波已到达的方格相邻/);
  const waves = labellingOrder()
    .reverse()
    .sort((one, other) => run.label(one) - run.label(other));
  await pick(
    grid,
    onScreen(waves)
      .filter((cell) => String(cell) !== "2,2")
      .slice(0, -2),
    "tap",
  );
  await eventually(() => grid.sentence(), /共 22 题，一次答对 21 题/);
});

test("any shortest route is right in one stroke, unless the rules' own is asked for", async (t) => {
  const { grid } = await open(t, "#example=textbook&practice=trace");
  await grid.drag([4, 6], ...OTHER_ROUTE_BACK);
  await eventually(() => grid.sentence(), /9 of 9/);
  await grid.set("strict", "");
  await eventually(() => grid.sentence(), /by the rules/);
  await grid.drag([4, 6], ...OTHER_ROUTE_BACK);
  await eventually(() => grid.sentence(), /Not \(4, 3\): the order tries another direction before ↑/);
  await pick(grid, ROUTE_BACK.slice(6));
  await eventually(() => grid.sentence(), /8 of 9/);
});

test("a route can be traced by keyboard, and another board follows", async (t) => {
  const { grid } = await open(t, "#example=textbook&practice=trace");
  await grid.find("canvas").focus();
  await grid.press(
    "ArrowDown",
    ...["Down", "Down", "Left", "Left", "Up", "Left", "Left", "Up", "Up"].flatMap((way) => [`Arrow${way}`, "Enter"]),
  );
  await eventually(() => grid.sentence(), /9 of 9/);
  await grid.click("Another like this");
  await eventually(() => grid.sentence(), /Where can the route go/);
  const next = await grid.board();
  const [[row, col], [otherRow, otherCol]] = [next.source, next.target];
  assert.deepEqual([next.rows, next.cols], [7, 7]);
  assert.ok(core.search(next).length > Math.abs(row - otherRow) + Math.abs(col - otherCol));
});

test("an exercise in a frame sends its score to the host", async (t) => {
  const host = hostPage('<iframe src="/#example=textbook&practice=trace" width="1100" height="700"></iframe>', {
    head: "",
  });
  const page = await visit(t, host, { before: listenForScores });
  const grid = gridIn(page.frameLocator("iframe"));
  await grid.ready();
  await grid.click("Hint");
  await eventually(() => lastScore(page), [0, 9, false]);
});

test("a SCORM package reports its score to the platform, and resumes", async (t) => {
  const { page, grid } = await open(t, "#example=textbook&practice=trace");
  await grid.click("Practise");
  await page.getByText("For the teacher").click();
  const files = unzipSync((await downloaded(page, () => grid.click("Download as SCORM 1.2"))).bytes);
  assert.match(
    strFromU8(files["imsmanifest.xml"]),
    /<organization .*<item .*identifierref="exercise".*\n.*adlcp:scormtype="sco" href="index.html"/,
  );

  const platform = publish(readFileSync("node_modules/scorm-again/dist/scorm12.min.js"), { path: "/scorm12.js" });
  const head = `<script src="${platform}"></script><script>API = new Scorm12API({}); API.cmi.suspend_data = location.hash.slice(1)</script>`;
  const course = hostPage(`<iframe src="${publish(files["index.html"])}" width="1100" height="700"></iframe>`, {
    head,
  });
  const student = await visit(t, `${course}#0`);
  const lesson = gridIn(student.frameLocator("iframe"));
  await lesson.ready();
  await lesson.find("canvas").focus();
  await lesson.press(
    "ArrowDown",
    ...["Down", "Down", "Left", "Left", "Up", "Left", "Left", "Up", "Up"].flatMap((way) => [`Arrow${way}`, "Enter"]),
  );
  const reported = () =>
    student.evaluate(() => [API.cmi.core.score.raw, API.cmi.core.lesson_status, API.LMSGetLastError()]);
  await eventually(reported, ["89", "completed", "0"]);
});

test("a program's output is judged, drawn, and kept in the link", async (t) => {
  const { page, grid } = await open(t, "#example=textbook&lang=zh-Hant");
  await grid.click("練習", /^檢查我的程式/);
  await page.keyboard.insertText("(3,2) (3,3) (3,4) (4,4) (4,5) (4,6)");
  await eventually(() => grid.text(".verdict.wrong"), "(4, 4) 是障礙。");
  const other = await open(t, `#${await grid.link()}`);
  assert.equal(await other.grid.text(".verdict.wrong"), "(4, 4) 是障礙。");
  await grid.find("textarea").fill(run.text());
  await eventually(() => grid.find(".verdict.right").count(), 1);
});

test("check() gives the same verdicts headlessly", () => {
  assert.deepEqual(core.check(run, "(3,2) (3,3) (3,4) (4,4) (4,5) (4,6)"), {
    correct: false,
    message: "(4, 4) is a wall.",
  });
  assert.deepEqual(
    ["9", "10", "-1", run.text()].map((answer) => core.check(run, answer).correct),
    [true, false, false, true],
  );
  assert.equal(core.check(core.search(board, { firstLabel: 1 }), "10").correct, true);
});

test("a worksheet has its boards and their key, and a handout fits one page", async (t) => {
  // A real print preview would never close, so the new tab's page is taken and printed here.
  const before = () => (window.open = (url) => ((window.printout = fetch(url)), { addEventListener() {} }));
  const { page, grid } = await open(t, "", { before });
  async function printed(name) {
    await grid.click("Practise");
    await page.getByText("For the teacher").click();
    await grid.click(name);
    const tab = await visit(t, publish(await page.evaluate(async () => (await window.printout).text())));
    const pages = [];
    for (const format of ["A4", "Letter"])
      pages.push(String(await tab.pdf({ format })).match(/\/Type \/Page\b/g).length);
    return [await tab.locator("figure").count(), ...pages];
  }
  assert.deepEqual(await printed("Worksheet"), [12, 2, 2]);
  assert.deepEqual(await printed("Handout, wave by wave"), [10, 1, 1]);
});

test("a score names its exercise, and a read-only one cannot be swapped", async (t) => {
  const { page, grid } = await open(t, "#example=textbook&practice=trace&readonly", { before: listenForScores });
  assert.deepEqual(await grid.texts(".exercise button"), ["Hint"]);
  await grid.click("Hint");
  await eventually(() => page.evaluate(() => window.scores[0]?.exercise), "example=textbook&practice=trace");
});

test("a click on the marked mistake does not change the board", async (t) => {
  const { grid } = await open(t, "#example=textbook&answer=(3,2)(4,2)(5,2)(5,3)(5,4)(5,5)(5,6)(4,6)");
  for (const cell of [
    [3, 2],
    [3, 3],
    [5, 5],
  ])
    await grid.drag(cell);
  assert.match(await grid.link(), /^example=textbook/);
  assert.equal(await grid.text(".verdict"), "(5, 5) is a wall.");
  await grid.click("Close");
  await grid.drag([5, 5]);
  assert.notEqual((await grid.rows())[4][4], "#");
});

test("Space after a click on Hint gives nothing more away", async (t) => {
  const { grid } = await open(t, "#example=textbook&practice=queue");
  await grid.click("Hint");
  const hinted = await grid.link();
  await grid.press(" ");
  assert.equal(await grid.link(), hinted);
});

test("output pasted beside the empty box is checked", async (t) => {
  const { grid } = await open(t, "");
  await grid.click("Practise", /^Check my program/);
  await grid.drag([1, 7]);
  await grid.paste("9");
  await eventually(() => grid.text(".verdict"), /^Right/);
});

test("a readonly exercise stays readonly in a tab of its own", async (t) => {
  const { page, grid } = await open(t, hostPage('<leeway-grid practice="trace" readonly></leeway-grid>'));
  const [tab] = await Promise.all([page.context().waitForEvent("page"), grid.click("More", "Open in Leeway")]);
  await gridIn(tab).ready();
  assert.equal(await gridIn(tab).link(), "example=textbook&practice=trace&readonly=1");
});
