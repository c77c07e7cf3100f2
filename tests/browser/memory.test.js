import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/setup.js";
import { eventually, gridIn, server } from "./support.js";

test("when memory runs out there is a message, and the board survives", async (t) => {
  const cappedAt40Megabytes = "--js-flags=--wasm-max-mem-pages=640";
  const browser = await chromium.launch({ executablePath: findChromium(), args: [cappedAt40Megabytes] });
  t.after(() => browser.close());
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${server.url}#step=end`);
  const grid = gridIn(page);
  await grid.click("7 × 7");
  for (const name of ["Rows", "Columns"]) await page.getByLabel(name).fill("1400");
  await grid.click("Rooms", "Close");
  await eventually(async () => (await grid.state()).phase, "done");
  const [state, link] = [await grid.state(), await grid.link()];

  await grid.set("algorithm", "dijkstra");
  await eventually(() => grid.text("[role=alert]"), /not enough memory/);
  await grid.set("algorithm", null);
  await eventually(() => grid.length(), state.length);
  assert.equal(await grid.link(), link);
});
