// Runs the snippets of docs/embedding.md.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { eventually, folder, gridIn, publish, visit } from "./support.js";

async function linksToTheSchool(grid) {
  await grid.click("More", "Share");
  assert.equal(await grid.find("textarea").first().inputValue(), "https://school.example/leeway/#example=spiral");
}

/** What each snippet should do, in the guide's order. */
const CHECKS = {
  "an iframe": async (grid) => assert.equal(await grid.step(), 12),
  async "an iframe that follows its height"(grid, page) {
    await eventually(async () => (await page.locator("iframe").boundingBox()).height > 500, true);
    await eventually(() => grid.find(".app").evaluate((app) => app.scrollHeight - innerHeight), 0);
  },
  "an element that plays": (grid) => eventually(async () => (await grid.step()) > 0, true),
  "a board as text": async (grid) =>
    assert.deepEqual([await grid.rows(), await grid.length()], [["a..#", ".#..", "...b"], 5]),
  async "a figure of one wave"(grid) {
    const largestLabel = async () => Math.max(...Object.values((await grid.drawing()).labels));
    assert.deepEqual([await grid.step(), await largestLabel()], [5, 1]);
    await grid.call("seek", "end");
    assert.deepEqual([await grid.step(), await largestLabel()], [25, 2]);
  },
  async "methods and events"(_, page) {
    await page.getByText("Show the answer").click();
    assert.equal(await page.locator("output").textContent(), "15 moves");
  },
  async "a theme"(grid) {
    assert.deepEqual(await grid.pixel((await grid.drawing()).at(1, 3)), [0x4a, 0x37, 0x28]);
    assert.equal(
      await grid.find(".legend").evaluate((legend) => getComputedStyle(legend).fontFamily),
      "Georgia, serif",
    );
  },
  "a base for one element": linksToTheSchool,
  "a base for the page": linksToTheSchool,
  async "a course page, from a folder with no network"(_, served, t) {
    copyFileSync(join(root, "dist/leeway.js"), join(folder, "leeway.js"));
    writeFileSync(join(folder, "course.html"), await (await fetch(served.url())).text());
    const page = await visit(t, pathToFileURL(join(folder, "course.html")).href, { offline: true, height: 2000 });
    const [still, animation, exercise] = [1, 2, 3].map((nth) => gridIn(page, `leeway-grid:nth-of-type(${nth})`));
    await eventually(async () => (await animation.step()) > 0, true);
    assert.deepEqual([await still.step(), await still.find(".transport").count()], [73, 0]);
    await exercise.drag([5, 6]);
    assert.equal(await page.locator("output").textContent(), "1 of 9");
  },
  "a strict policy": async (grid) => assert.equal((await grid.drawing()).labels["4,6"], 9),
};

const guide = readFileSync(join(root, "docs/embedding.md"), "utf8");
const snippets = [...guide.matchAll(/^```\w*\r?\n(.*?)^```/gms)].map((match) => match[1]);

test("every snippet has a check", () => assert.equal(snippets.length, Object.keys(CHECKS).length));

for (const [index, [name, check]] of Object.entries(CHECKS).entries()) {
  test(name, async (t) => {
    const page = await visit(t, publish(`<!doctype html>${snippets[index]}`));
    const grid = gridIn(snippets[index].includes("<iframe") ? page.frameLocator("iframe") : page);
    await grid.ready();
    assert.equal((await grid.state()).error, null);
    await check(grid, page, t);
  });
}
