// Work on the largest boards goes on between frames, and can be cancelled.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { core } from "./core.js";
import { downloaded, eventually, folder, gridIn, hostPage, open, visit } from "./support.js";

const SIDE = 4096;
const rows = Array.from({ length: SIDE }, (_, row) => (row % 2 ? ".#" : "..").repeat(SIDE / 2));
const text = `a${rows.join("\n").slice(1, -1)}b`;
const link = core.link(core.read(text).board);
const LENGTH = 2 * (SIDE - 1);

/** Runs in the page: presses Cancel from inside, so that even a fast machine cannot finish first. */
function cancelFirstTask() {
  (function watch() {
    const cancel = document.querySelector("leeway-grid")?.shadowRoot?.querySelector(".busy button");
    if (cancel) cancel.click();
    else requestAnimationFrame(watch);
    window.cancelled = !!cancel;
  })();
}

async function cancelling(page, deed) {
  await page.evaluate(cancelFirstTask);
  await deed();
  await page.waitForFunction(() => window.cancelled);
  await page.locator(".busy").waitFor({ state: "detached" });
}

test("`ready`, attributes and early commands wait for a large board", async (t) => {
  const page = await visit(t, hostPage('<leeway-grid first-label="1"></leeway-grid>'));
  const grid = gridIn(page);
  await grid.ready();
  const state = await grid.element.evaluate(async (host, packed) => {
    host.setAttribute("g", packed);
    host.seek("end");
    await host.ready;
    return host.state;
  }, link.slice(2));
  assert.deepEqual([state.length, state.phase], [LENGTH, "done"]);
  assert.equal(await grid.link(), `${link}&first-label=1&step=end`);
});

test("a board that is asked for later wins over one that is still opening", async (t) => {
  const { page, grid } = await open(t, hostPage("<leeway-grid></leeway-grid>"));
  await grid.element.evaluate((host, packed) => {
    host.setAttribute("g", packed);
    void host.ready;
    host.removeAttribute("g");
    host.setAttribute("example", "spiral");
    return host.ready;
  }, link.slice(2));
  await page.waitForTimeout(1000);
  assert.equal(await grid.link(), "example=spiral");
});

test("cancelling a link as the page opens says so, keeps the address, and offers a way on", async (t) => {
  const { page, grid } = await open(t, `#${link}`, { before: cancelFirstTask });
  assert.equal((await grid.state()).error, "Opening the board was cancelled.");
  assert.ok(page.url().endsWith(link));
  await grid.click("Try again");
  await eventually(grid.link, link);
});

test("cancelling a file or a generator leaves the board as it was", async (t) => {
  const { page, grid } = await open(t);
  const file = join(folder, "large.txt");
  writeFileSync(file, text);
  await cancelling(page, () => grid.drop(file));
  await grid.click(/^7 × 7/);
  await grid.element.getByLabel("Rows").fill("4096");
  await grid.element.getByLabel("Columns").fill("4096");
  await cancelling(page, () => grid.click("Maze"));
  assert.equal(await grid.find(".dialog:focus").count(), 1);
  await page.waitForTimeout(1000);
  assert.equal(await grid.link(), "example=textbook");

  await grid.press("Escape");
  await grid.drop(file);
  await eventually(grid.length, LENGTH);
});

test("an undo and an export of a large board can be cancelled, and done again", async (t) => {
  const { page, grid } = await open(t, `#${link}`);
  await grid.click("Examples");
  await grid.find(".choice").first().click();
  await eventually(grid.link, "example=textbook");
  await cancelling(page, () => grid.click("Undo"));
  assert.equal(await grid.link(), "example=textbook");
  await grid.click("Undo");
  await eventually(grid.link, link);
  await grid.find(".busy").waitFor({ state: "detached" });

  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  await cancelling(page, () => grid.click("Export", /^Result/));
  const { bytes } = await downloaded(page, () => grid.click("Export", /^Save the board/));
  assert.equal(core.link(core.read(bytes.toString()).board), link);
  assert.deepEqual(files, ["leeway-board.txt"]);
});

test("the address goes back to the work when a link is cancelled", async (t) => {
  const { page, grid } = await open(t, "#example=spiral&step=9");
  await cancelling(page, () => page.evaluate((hash) => (location.hash = hash), link));
  await eventually(() => new URL(page.url()).hash, "#example=spiral&step=9");
  assert.equal(await grid.step(), 9);
});

test("work survives a reload that comes while the last one is still opening", async (t) => {
  const { page, grid } = await open(t, `#${link}`);
  await grid.element.evaluate((host) => (host.setAttribute("first-label", "2"), host.link, location.reload()));
  await page.waitForEvent("load");
  await page.reload();
  await grid.ready();
  assert.equal(await grid.link(), `${link}&first-label=2`);
});

test("undos wait their turn, and neither they nor an export cancel other work", async (t) => {
  const { page, grid } = await open(t, "#example=spiral");
  const file = join(folder, "large.txt");
  writeFileSync(file, text);
  await grid.element.evaluate(({ shadowRoot }) => {
    const press = (name) =>
      [...shadowRoot.querySelectorAll("button")].find((each) => each.textContent.startsWith(name)).click();
    (function watch() {
      if (!shadowRoot.querySelector(".busy")) return requestAnimationFrame(watch);
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "y", ctrlKey: true, bubbles: true }));
      ["Export", "SVG"].forEach(press);
    })();
  });
  await downloaded(page, () => grid.drop(file));
  await eventually(grid.length, LENGTH);
  await grid.click("Examples");
  await grid.find(".choice").first().click();
  await eventually(grid.link, "example=textbook");
  await grid.press("Control+z", "Control+z");
  await eventually(grid.link, "example=spiral");
});

test("Share follows a board that arrives while it is open", async (t) => {
  const { page, grid } = await open(t);
  await grid.click("Share");
  await page.evaluate((hash) => (location.hash = hash), link);
  await eventually(async () => (await grid.find(".dialog textarea").first().inputValue()).endsWith(link), true);
});

test("a removed element keeps its board through a restoring that is cut short, and takes new attributes", async (t) => {
  const { grid } = await open(t, hostPage(`<leeway-grid g="${link.slice(2)}"></leeway-grid>`));
  const restored = await grid.element.evaluate(async (host) => {
    async function comeBack() {
      host.remove();
      while (host.shadowRoot.querySelector(".app")) await new Promise(requestAnimationFrame);
      document.body.append(host);
      while (!host.shadowRoot.querySelector(".app")) await new Promise(requestAnimationFrame);
    }
    host.seek(77);
    await comeBack();
    await comeBack();
    host.setAttribute("theme", "dark");
    await host.ready;
    return host.link;
  });
  assert.equal(restored, `${link}&theme=dark&step=77`);
});
