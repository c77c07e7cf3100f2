import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { factsOf, linkTo } from "./core.js";
import { corpus, expectedRows, fixture, needsCorpus, noise, TEXTBOOK } from "./fixtures.js";
import { eventually, folder, frames, hostPage, open } from "./support.js";

const typed = (name) => readFileSync(fixture(`typed/${name}`), "utf8");

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function pick(grid, ...paths) {
  if (!(await grid.find(".dialog").count())) await grid.click("Open");
  const [chooser] = await Promise.all([grid.element.page().waitForEvent("filechooser"), grid.click("Choose files…")]);
  await chooser.setFiles(paths);
}

const WAYS = {
  paste: (grid, path) => grid.paste(readFileSync(path, "utf8")),
  drop: (grid, path) => grid.drop(path),
  "the file picker": pick,
};

/** Opens a sample, checks it, and undoes it. */
async function roundTrip(grid, way, { file: name, path, facts, reading }) {
  await way(grid, path);
  if (reading === "default") {
    await eventually(() => grid.text("figcaption"), `${facts.rows} × ${facts.cols}, ${facts.walls} walls`);
    assert.equal(await grid.link(), "example=textbook", name);
    await grid.find(".dialog .actions .primary").click();
  }
  await eventually(grid.length, facts.length);
  assert.deepEqual(factsOf(await grid.board()), facts, name);
  assert.equal(await grid.find(".dialog").count(), 0, name);
  await grid.press("Control+z");
  await eventually(grid.link, "example=textbook");
}

const FAMILIES =
  /^(header-01|header-hash|c-nested|python|numpy|wang-nmk-four|luogu|excel-tabs-blank|excel-csv|fullwidth)/;
for (const [name, way] of Object.entries(WAYS)) {
  test(`each family of typed grids opens by ${name}, and can be undone`, async (t) => {
    const { grid } = await open(t);
    const samples = expectedRows(fixture("typed")).filter((row) => FAMILIES.test(row.file));
    assert.equal(samples.length, 10);
    for (const sample of samples) await roundTrip(grid, way, sample);
  });

  test(`a contest maze and a benchmark map open by ${name}`, needsCorpus, async (t) => {
    const { grid } = await open(t);
    const [maze] = expectedRows(corpus("micromouse"));
    await way(grid, maze.path);
    await eventually(
      async () => (await grid.find(".dialog figure").count()) > 0 || (await grid.length()) !== null,
      true,
    );
    if (await grid.find(".dialog figure").count()) await grid.find(".dialog .actions .primary").click();
    assert.deepEqual(factsOf(await grid.board()), maze.facts);

    const { path, facts } = expectedRows(corpus("movingai")).findLast((row) => row.file === "Berlin_0_256.map");
    await way(grid, path);
    await eventually(() => grid.text("figcaption"), `256 × 256, ${facts.walls.toLocaleString("en")} walls`);
    for (const [index, value] of [...facts.source, ...facts.target].entries())
      await grid
        .find(".guess input")
        .nth(index)
        .fill(String(value + 1));
    await grid.find(".dialog .actions .primary").click();
    await eventually(grid.length, facts.length);
    assert.deepEqual(factsOf(await grid.board()), facts);
  });
}

test("a map and its scenarios open together or in turn, and a scenario can be picked", needsCorpus, async (t) => {
  const { grid } = await open(t);
  const [map, scenarios] = ["map", "map.scen"].map((kind) => corpus(`movingai/maze512-1-0.${kind}`));
  const lines = readFileSync(scenarios, "utf8").split("\n");
  async function choose(scenario) {
    await grid.element.getByLabel("Scenario").fill(String(scenario));
    await grid.find(".dialog .actions .primary").click();
    await eventually(grid.length, Number(lines[scenario].split("\t").at(-1)));
  }
  await grid.drop(scenarios, map);
  await choose(500);
  await grid.drop(scenarios);
  await eventually(() => grid.text(".dialog [role=alert]"), /together with its \.map/);
  await pick(grid, map);
  await choose(9000);
});

test("the preview follows the typing, and each guess has a control", async (t) => {
  const { grid } = await open(t);
  await grid.click("Open");
  await grid.find("textarea").fill("0 1 1\n0 0 1\n0 0 0");
  assert.equal(await grid.text("figcaption"), "3 × 3, 3 walls");
  assert.match(await grid.text(".guesses"), /“1” is taken as the wall.*source is taken to be \(1, 1\)/);
  await grid.element.getByRole("group", { name: "Wall symbol" }).getByText("0").click();
  assert.equal(await grid.text("figcaption"), "3 × 3, 6 walls");
  await grid.element.getByLabel("a: row").fill("3");
  assert.match(await grid.text(".dialog [role=alert]"), /\(3, \d\) is on a wall/);
  assert.ok(await grid.find(".dialog .actions .primary").isDisabled());
  await grid.element.getByLabel("a: row").fill("1");
  await grid.find(".dialog .actions .primary").click();
  assert.deepEqual(await grid.rows(), ["#a.", "##b", "###"]);
});

test("counting from 0 or 1 can be changed", async (t) => {
  const { grid } = await open(t);
  const { facts } = expectedRows(fixture("typed")).find((row) => row.file === "header-matrix-zero-based.txt");
  await grid.paste(typed("header-matrix-zero-based.txt"));
  await grid.element.getByRole("group", { name: "Count from" }).getByText("0").click();
  await grid.find(".dialog .actions .primary").click();
  assert.deepEqual(factsOf(await grid.board()), facts);
  assert.match(await grid.link(), /base=0/);
});

test("text that is no grid gets its line and cause in the user's language, and the board stays", async (t) => {
  const { grid } = await open(t, "#lang=zh-Hans&step=7");
  for (const [text, message] of [
    ["0 0 1 0\n0 1 0 0\n0 1 0\n0 0 0 0", /第 3 行有 3 个方格，应为 4 个/],
    ["[[0 0 0 ... 0 1 0]\n [0 1 0 ... 0 0 0]]", /第 1 行用“...”省略/],
    ["int m[3][3] = {{0,0,1},\n{0,1,0},", /第 2 行中断/],
    ["Dear class, the homework is due on Friday.", /没有找到方格/],
  ]) {
    await grid.paste(text);
    await eventually(() => grid.text(".dialog [role=alert]"), message);
    await grid.press("Escape");
    assert.equal(await grid.link(), "example=textbook&lang=zh-Hans&step=7");
  }
});

test("files as Windows saves them open, and one past the limit is refused", async (t) => {
  const { grid } = await open(t);
  await grid.drop(file("unicode.txt", Buffer.from("\ufeffa.#\r\n..#\r\n#.b\r\n", "utf16le")));
  await eventually(grid.rows, ["a.#", "..#", "#.b"]);
  await grid.press("Control+z");
  const huge = file("huge.txt", "");
  truncateSync(huge, 2 ** 26 + 1);
  await grid.drop(huge);
  await eventually(() => grid.text(".dialog [role=alert]"), "The text is larger than 64 MiB.");
  assert.deepEqual(await grid.rows(), TEXTBOOK);
});

test("a corrected file can be picked again", async (t) => {
  const { grid } = await open(t);
  await pick(grid, file("homework.txt", "a..#\n.#..\n.#.\n...b"));
  await eventually(() => grid.text(".dialog [role=alert]"), /^Line 3/);
  assert.equal(await grid.find("input[type=file]").inputValue(), "", "or the browser would report no change");
  await pick(grid, file("homework.txt", "a..#\n.#..\n.#..\n...b"));
  await eventually(grid.length, 6);
});

test("a pasted link opens at its step", async (t) => {
  const { grid } = await open(t);
  const link = linkTo("a..\n.#.\n..b", { step: 3 });
  await grid.paste(`https://school.example/leeway/#${link}`);
  await eventually(grid.link, link);
});

test("a text too long for the dialog's box still opens from it", async (t) => {
  const { grid } = await open(t);
  await grid.click("Open");
  await grid.paste(noise(500));
  await eventually(grid.length, 499);
  assert.equal(await grid.find(".dialog").count(), 0);
});

test("an element takes a paste while it has the focus, and nothing while it is read-only", async (t) => {
  const { page, grid } = await open(t, hostPage("<leeway-grid></leeway-grid>"));
  await grid.click("Step forward");
  await grid.paste("a.#\n..b");
  await eventually(grid.rows, ["a.#", "..b"]);
  await grid.set("readonly", "");
  await grid.find("canvas").focus();
  await grid.paste("a..\n#.b");
  await frames(page);
  assert.deepEqual(await grid.rows(), ["a.#", "..b"]);
});

test("users' symbols and file names stay text", async (t) => {
  const { grid } = await open(t);
  await grid.drop(file("&lt;b&gt;.txt", "< < &\n& < <\n< < <"));
  await eventually(() => grid.text(".guesses"), /“&” is taken as the wall/);
  assert.equal(await grid.find("textarea").getAttribute("placeholder"), "&lt;b&gt;.txt");
});
