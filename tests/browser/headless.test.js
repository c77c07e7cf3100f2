import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { core, factsOf, rowsOf } from "./core.js";
import { corpus, expectedRows, fixture, needsCorpus, TEXTBOOK, TEXTBOOK_LABELS, TEXTBOOK_RUNS } from "./fixtures.js";

const text = (path) => readFileSync(path, "utf8");
const { board: textbook } = core.example("textbook");

test("init comes first, and is safe twice or at the same time", async () => {
  const fresh = await import("../../dist/core.js?fresh");
  assert.throws(() => fresh.example("textbook"), { code: "not-started" });
  await Promise.all([fresh.init(), fresh.init()]);
  const { board } = fresh.example("textbook");
  await fresh.init();
  assert.equal(fresh.search(board).length, 9);
});

test("the textbook boards have the books' answers", () => {
  for (const { id, length, labelled, last, route } of TEXTBOOK_RUNS) {
    const { board, settings } = core.example(id);
    const run = core.search(board, settings);
    assert.deepEqual([run.length, run.cost, run.labelled, run.label(board.target)], [length, length, labelled, last]);
    assert.equal(run.route.map(([row, col]) => [row + 1, col + 1]).join(" "), route);
  }
});

test("a run answers for any step", () => {
  const run = core.search(textbook);
  const shown = (cell) => (textbook.isWall(cell) ? "#" : (run.label(cell) ?? "."));
  assert.deepEqual(
    TEXTBOOK.map((line, row) => [...line].map((_, col) => shown([row, col])).join(" ")),
    TEXTBOOK_LABELS,
  );
  assert.deepEqual([textbook.rows, textbook.cols, textbook.layers, run.expanded], [7, 7, 1, 22]);
  assert.deepEqual(
    [0, 1, 3, run.steps].map((step) => run.queue(step).join(" ")),
    ["2,1", "", "2,2 3,1", "6,6 4,6"],
  );
  assert.deepEqual([run.label([2, 2], 1), run.label([2, 2], 2)], [null, 1]);
  assert.doesNotMatch(run.text(0), /\$/);
  assert.match(run.svg(), /^<svg xmlns=.*>9<\/text>/s);
  assert.doesNotMatch(run.svg(5), />9<\/text>/);
});

test("no route, a equal to b, and boards of one row", () => {
  const none = core.search(core.example("no-route").board);
  assert.deepEqual([none.length, none.cost, none.route, none.queue()], [null, null, null, []]);
  const same = core.search(textbook, { source: [0, 0], target: [0, 0] });
  assert.deepEqual([same.length, same.route, same.labelled], [0, [[0, 0]], 1]);
  assert.equal(core.search(core.read("a...b").board).length, 4);
});

test("a board and its settings come back from a link, a URL and a saved file", () => {
  const { board } = core.read(TEXTBOOK.with(0, "#.#...#").join("\n"));
  const settings = { order: "uldr", firstLabel: 2, step: 12, lang: "zh-Hant", readonly: true };
  const link = core.link(board, settings);
  for (const form of [link, `https://school.example/leeway/?from=chat#${link}`]) {
    const again = core.read(form);
    assert.deepEqual([rowsOf(again.board), again.settings, again.assumptions], [rowsOf(board), settings, []]);
  }
  assert.equal(core.read(board.text()).board.text(), board.text());
  assert.ok(core.link(board).length <= 60);
  assert.equal(core.link(textbook, { step: 12 }), "example=textbook&step=12");
});

test("choices override guesses", () => {
  const matrix = "0 1 1\n0 0 1\n1 0 0";
  assert.ok(core.read(matrix).assumptions.some(({ about, message }) => about === "wall" && message.includes("“1”")));
  const { board, assumptions } = core.read(matrix, { wall: "0", source: [0, 1], target: [1, 2] });
  assert.deepEqual([rowsOf(board), assumptions], [["#a.", "##b", ".##"], []]);
});

test("bad input throws an Error with a code and a message, and leaves the module usable", () => {
  const freed = core.example("textbook").board;
  freed.free();
  freed.free();
  const link = core.link(core.read("a.#\n..b").board);
  const cases = [
    ["unknown-example", () => core.example("nope")],
    ["endpoint-on-wall", () => core.search(textbook, { source: [0, 2] })],
    ["endpoint-off-board", () => core.search(textbook, { target: [7, 0] })],
    ["endpoint-off-board", () => core.search(textbook, { target: [-1, 0] })],
    ["bad-cell", () => core.search(textbook, { target: [0.5, "x"] })],
    ["bad-setting", () => core.search(textbook, { order: "rrdl" })],
    ["bad-setting", () => core.search(textbook, { firstLabel: 3 })],
    ["bad-setting", () => core.search(textbook, { algorithm: "magic" })],
    ["bad-setting", () => core.search(textbook).queue(-1)],
    ["bad-argument", () => core.search({})],
    ["bad-argument", () => core.read(7)],
    ["freed", () => core.search(freed)],
    ["no-grid", () => core.read("")],
    ["no-grid", () => core.read("Dear class, the homework is due on Friday.")],
    ["row-length", () => core.read("0 0 1 0\n0 1 0 0\n0 1 0\n0 0 0 0")],
    ["link-damaged", () => core.read(link.slice(0, -2))],
    ["board-too-large", () => core.read("type octile\nheight 99999\nwidth 99999\nmap\n..")],
    ["text-too-large", () => core.read("0".repeat(2 ** 26 + 1))],
  ];
  for (const [code, action] of cases) {
    assert.throws(action, (error) => {
      assert.ok(error instanceof Error);
      assert.equal(error.code, code, String(action));
      assert.match(error.message, /^[^{}]+ [^{}]+\.$/);
      return true;
    });
    assert.equal(core.search(textbook).length, 9);
  }
  assert.throws(() => core.read("", { lang: "zh-Hans" }), { message: "文本中没有找到方格。" });
});

test("freed boards and runs give their memory back", () => {
  const cycle = () => {
    const { board } = core.example("maze");
    core.search(board).free();
    board.free();
  };
  cycle();
  const before = core.memoryBytes();
  for (let count = 0; count < 200; count++) cycle();
  assert.equal(core.memoryBytes(), before);
});

test("all 120 cases match the classic program", () => {
  const cases = text(fixture("classic.jsonl")).trim().split("\n").map(JSON.parse);
  assert.equal(cases.length, 120);
  for (const { input, source, target, picture, ...expected } of cases) {
    const run = core.search(core.read(input, { source, target }).board);
    for (const [name, value] of Object.entries(expected)) assert.deepEqual(run[name], value, `${name} of\n${input}`);
    if (picture) assert.equal(run.text(), picture);
  }
});

test("typed grids are read as expected, and guesses are owned up to", () => {
  for (const { file, path, ends, facts, reading } of expectedRows(fixture("typed"))) {
    assert.equal(core.read(text(path)).assumptions.length === 0, reading === "certain", file);
    assert.deepEqual(factsOf(core.read(text(path), reading === "open" ? ends : {}).board), facts, file);
  }
});

test("micromouse mazes are read as expected", needsCorpus, () => {
  for (const { file, path, facts } of expectedRows(corpus("micromouse")))
    assert.deepEqual(factsOf(core.read(text(path)).board), facts, file);
});

test("benchmark maps are read as expected", needsCorpus, () => {
  for (const { file, path, ends, facts } of expectedRows(corpus("movingai"))) {
    const { board } = core.read(text(path), ends);
    assert.deepEqual(factsOf(board), facts, file);
    board.free();
  }
});

test("a maze's scenarios have their published lengths", needsCorpus, () => {
  const files = ["map", "map.scen"].map((kind) => text(corpus(`movingai/maze512-1-0.${kind}`)));
  const lines = files[1].trim().split("\n");
  for (let scenario = 1; scenario < lines.length; scenario += 997)
    assert.equal(factsOf(core.read(files, { scenario }).board).length, Number(lines[scenario].split("\t").at(-1)));
});
