import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { linkTo } from "./core.js";
import { noise, TEXTBOOK } from "./fixtures.js";
import { eventually, folder, frames, open, server } from "./support.js";

const hash = (page) => () => page.evaluate(() => location.hash.slice(1));

test("a link brings the board, the rules, the step and the view", async (t) => {
  const link = "example=maze&order=uldr&first-label=1&theme=dark&view=0,0,12,16&step=40";
  const { grid } = await open(t, `#${link}`);
  assert.equal(await grid.link(), link);
  assert.equal(await grid.step(), 40);
  assert.equal(await grid.button("Rules: ↑ ← ↓ →, a = 1").count(), 1);
  assert.ok((await grid.drawing()).cellSize > 30);
});

test("a link may come as a query, and other people's parameters stay in the address", async (t) => {
  const { page, grid } = await open(t, "?example=spiral&step=4&from=groupmessage");
  assert.equal(await grid.link(), "example=spiral&step=4");
  await grid.click("Step forward");
  await eventually(() => page.url(), `${server.url}?from=groupmessage#example=spiral&step=5`);
});

test("a link never makes the page fetch anything", async (t) => {
  const { page, grid } = await open(t, "#src=/board.txt");
  assert.deepEqual(await grid.rows(), TEXTBOOK);
  assert.equal(await page.evaluate(() => performance.getEntriesByType("resource").length), 0);
});

test("the address follows the work without filling the history, and a reload loses nothing", async (t) => {
  const { page, grid } = await open(t);
  const entries = await page.evaluate(() => history.length);
  await grid.drag([1, 5], [1, 7]);
  await grid.press("End");
  const link = await grid.link();
  await eventually(hash(page), link);
  assert.match(link, /^g=[\w-]{1,57}[A-Za-z\d]&step=end$/);
  assert.equal(await page.evaluate(() => history.length), entries);
  await page.reload();
  await grid.ready();
  assert.deepEqual([await grid.rows(), await grid.length()], [TEXTBOOK.with(0, "..#.###"), 9]);

  await Promise.all([page.waitForEvent("load"), grid.element.evaluate((host) => (host.seek(17), location.reload()))]);
  await grid.ready();
  assert.equal(await grid.step(), 17, "even before the address has caught up");
  await eventually(hash(page), link.replace("end", "17"));
});

test("a board too large for a link survives a reload, and says so in another tab", async (t) => {
  const { page, grid } = await open(t);
  writeFileSync(join(folder, "large.txt"), noise(900));
  await grid.drop(join(folder, "large.txt"));
  await eventually(hash(page), "kept-in-this-tab");
  await eventually(grid.length, 899);
  const link = await grid.link();
  await page.reload();
  await grid.ready();
  assert.ok((await grid.link()) === link && link.length > 100_000);
  const other = await open(t, page.url());
  assert.match((await other.grid.state()).error, /too large for a link/);
});

test("a new link in the same tab opens, and Back returns", async (t) => {
  const { page, grid } = await open(t, "#example=spiral&step=3");
  await page.goto(`${server.url}#example=detour&step=9`);
  await eventually(grid.link, "example=detour&step=9");
  await page.goBack();
  await eventually(grid.link, "example=spiral&step=3");
});

test("undo returns from a new link to the work before it", async (t) => {
  const { page, grid } = await open(t, "#example=spiral");
  await grid.element.evaluate((host) => (host.seek(5), (location.hash = "example=detour")));
  await eventually(grid.link, "example=detour");
  await grid.click("Undo");
  await eventually(hash(page), "example=spiral&step=5");
});

test("a bad link says what is wrong, and never opens as another board", async (t) => {
  const link = linkTo(TEXTBOOK.with(0, "#.#...#"));
  const altered = link.slice(0, 8) + (link[8] === "A" ? "B" : "A") + link.slice(9);
  const { page, grid } = await open(t);
  for (const [bad, message] of [
    [link.slice(0, -3), /cut short or altered/],
    [altered, /cut short or altered/],
    [link.replace("g=1", "g=2"), /needs a newer Leeway/],
    ["example=%3Cb%3Enope%3C/b%3E", /no example called “<b>nope<\/b>”/],
    ["example=textbook&order=rrrr", /“rrrr” is not a value for order/],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${server.url}#${bad}`);
    await grid.ready();
    assert.match((await grid.state()).error, message);
    assert.match(await grid.text("[role=alert]"), message);
    assert.equal(await grid.find("canvas").count(), 0);
    assert.equal(await hash(page)(), bad);
  }
  await grid.click("Show the textbook board");
  await eventually(hash(page), "example=textbook");
});

test("a bad link pasted over some work leaves the work on screen", async (t) => {
  const { page, grid } = await open(t, "#example=spiral&step=3");
  await page.goto(`${server.url}#example=nope`);
  await eventually(() => grid.text("[role=alert]"), /no example called “nope”/);
  await frames(page);
  assert.equal(await grid.link(), "example=spiral&step=3");
});

test("a board can be opened without the bad setting in its link", async (t) => {
  const { page, grid } = await open(t, "#example=spiral&algorithm=bfs&order=urdl");
  assert.match((await grid.state()).error, /bfs/);
  await grid.click("Open without it");
  await eventually(() => new URL(page.url()).hash, "#example=spiral&order=urdl");
  await page.evaluate(() => (location.hash = "example=maze&First-Label=9"));
  await grid.click("Open without it");
  await eventually(() => new URL(page.url()).hash, "#example=maze");
});
