import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { root, which } from "../../scripts/shell.js";
import { interpret, latestDrawing, recordDrawing } from "./canvas.js";
import { core, rowsOf } from "./core.js";
import { TEXTBOOK, TEXTBOOK_RUNS } from "./fixtures.js";

const executablePath = process.env.LEEWAY_FIREFOX ?? which("firefox-esr", "firefox");

test(
  "Firefox opens, plays, edits, shares and reopens",
  { skip: !executablePath && "no Firefox", timeout: 180_000 },
  async (t) => {
    const downloads = mkdtempSync(join(tmpdir(), "leeway-"));
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      timeout: 90_000,
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: {
        // Automation would otherwise relax the rules for file://.
        "remote.prefs.recommended": false,
        "security.fileuri.strict_origin_policy": true,
        "network.dns.disabled": true,
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
      },
    });
    t.after(() => browser.close().then(() => rmSync(downloads, { recursive: true })));
    const faults = [];

    async function open(address) {
      const page = await browser.newPage();
      page.on("pageerror", (fault) => faults.push(fault.message));
      await page.evaluateOnNewDocument(recordDrawing);
      await page.goto(address);
      const grid = await page.waitForSelector("leeway-grid");
      await grid.evaluate((host) => host.ready);
      return {
        page,
        click: async (selector) => (await page.waitForSelector(`leeway-grid >>> ${selector}`)).click(),
        drawing: async () => interpret(await grid.evaluate(latestDrawing)),
        facts: () => grid.evaluate((host) => ({ link: host.link, length: host.state.length })),
      };
    }

    const { page, click, drawing, facts } = await open(
      `${pathToFileURL(join(root, "dist/index.html"))}#speed=8&unit=wave`,
    );
    await page.$eval("leeway-grid >>> .forward", (button) => button.focus());
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press(" ");
    assert.match((await facts()).link, /step=25$/, "Space presses a button once");
    await click(".play");
    await page.waitForFunction(() => document.querySelector("leeway-grid").state.phase === "done");
    while ((await drawing()).route !== TEXTBOOK_RUNS[0].route) t.signal.throwIfAborted();

    const { at } = await drawing();
    await page.mouse.move(...at(6, 5));
    await page.mouse.down();
    await page.mouse.move(...at(6, 6));
    await page.mouse.up();
    const edited = await facts();
    assert.deepEqual([rowsOf(core.read(edited.link).board), edited.length], [TEXTBOOK.with(5, "###.##."), 13]);

    await click("nav .primary");
    const url = await page.$eval("leeway-grid >>> textarea", (field) => field.value);
    await click(".handouts .primary");
    while (readdirSync(downloads).join() !== "leeway-lesson.html") await sleep(50, null, { signal: t.signal });
    for (const address of [url, pathToFileURL(join(downloads, "leeway-lesson.html")).href]) {
      const again = await open(address);
      assert.deepEqual(await again.facts(), edited);
      assert.equal((await again.drawing()).labels["4,6"], 13);
    }
    assert.deepEqual(faults, []);
  },
);
