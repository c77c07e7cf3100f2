// A browser and a server for one test file, and the things that a user does with them.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.js";
import { findChromium } from "../../scripts/setup.js";
import { interpret, latestDrawing, recordDrawing } from "./canvas.js";
import { core, rowsOf } from "./core.js";

const PATIENCE_MS = Number(process.env.LEEWAY_PATIENCE_MS ?? 30_000);

const extras = {};
export const server = await serve(0, extras);
export const folder = mkdtempSync(join(tmpdir(), "leeway-"));
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

/** Serves a file, and returns its address. */
export function publish(body, { path = `/host-${Object.keys(extras).length}.html`, headers } = {}) {
  extras[path] = { body, headers };
  return new URL(path, server.url).href;
}

/** Someone else's page. */
export function hostPage(body, { head = '<script src="/leeway.js"></script>', lang = "en", headers } = {}) {
  const start = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>`;
  return publish(`${start}${head}<body>${body}`, { headers });
}

/** Opens an address in a new profile. The test fails if the page throws, or asks anything of another host. */
export async function visit(t, address = "", { width = 1280, height = 800, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width, height }, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack || String(fault.error())));
  context.on("request", (request) => {
    if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.addInitScript(recordDrawing);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(new URL(address, server.url).href);
  return page;
}

/** Visits a page, and waits for its first element. */
export async function open(t, address, options) {
  const page = await visit(t, address, options);
  const grid = gridIn(page);
  await grid.ready();
  return { page, grid };
}

/** Waits until `ask` gives a value equal to `expected`, or matching it. */
export async function eventually(ask, expected) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    const actual = await ask();
    try {
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (mismatch) {
      if (Date.now() > deadline) throw mismatch;
    }
  }
}

export function frames(page, count = 3) {
  return page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
}

/** Does something that starts a download, and returns the file. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(mkdtempSync(join(folder, "download-")), download.suggestedFilename());
  await download.saveAs(path);
  return { path, name: download.suggestedFilename(), bytes: readFileSync(path) };
}

/** One `<leeway-grid>` in a page or a frame. */
export function gridIn(scope, selector = "leeway-grid") {
  const element = scope.locator(selector).first();
  const { mouse, keyboard } = element.page();
  const grid = {
    element,
    find: (inner) => element.locator(inner),
    button: (name) => element.getByRole("button", { name, exact: true }).last(),
    ready: () => element.evaluate((host) => customElements.whenDefined("leeway-grid").then(() => host.ready)),
    state: () => element.evaluate((host) => host.state),
    step: async () => (await grid.state()).step,
    length: async () => (await grid.state()).length,
    link: () => element.evaluate((host) => host.link),
    board: async () => core.read(await grid.link()).board,
    rows: async () => rowsOf(await grid.board()),
    drawing: async () => interpret(await element.evaluate(latestDrawing)),
    call: (method, ...args) => element.evaluate((host, [name, given]) => host[name](...given), [method, args]),
    set: (name, value) =>
      element.evaluate(
        (host, pair) => (pair[1] === null ? host.removeAttribute(pair[0]) : host.setAttribute(...pair)),
        [name, value],
      ),
    async texts(inner) {
      await element.evaluate(() => new Promise(requestAnimationFrame));
      return (await element.locator(inner).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
    },
    text: async (inner) => (await grid.texts(inner)).join(" "),
    sentence: () => grid.text(".side [role=status]"),
    /** Clicks buttons in turn, each by its name or by a pattern. */
    async click(...names) {
      for (const name of names) await grid.button(name).click();
    },
    async press(...keys) {
      for (const key of keys) await keyboard.press(key);
    },
    /** Presses on the first cell, jumps to each of the others, and lets go. */
    async drag(...cells) {
      const { at } = await grid.drawing();
      await mouse.move(...at(...cells[0]));
      await mouse.down();
      for (const cell of cells.slice(1)) await mouse.move(...at(...cell));
      await mouse.up();
    },
    /** The colour of the canvas at a point of the window. */
    pixel: ([x, y]) =>
      element.locator(".stage canvas").evaluate(
        (canvas, point) => {
          const box = canvas.getBoundingClientRect();
          const place = [point.x - box.left, point.y - box.top].map((length) => (length * canvas.width) / box.width);
          const [red, green, blue] = canvas.getContext("2d").getImageData(...place, 1, 1).data;
          return [red, green, blue];
        },
        { x, y },
      ),
    /** Drops files, given as paths. */
    async drop(...files) {
      const { x, y, width, height } = await element.boundingBox();
      const session = await element.page().context().newCDPSession(element.page());
      const drag = { x: x + width / 2, y: y + height / 2, data: { items: [], files, dragOperationsMask: 1 } };
      for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", { type, ...drag });
    },
    /** Through the real clipboard, to wherever the focus is. */
    async paste(text) {
      await element.page().context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await element.evaluate((_, copied) => navigator.clipboard.writeText(copied), text);
      await keyboard.press("ControlOrMeta+v");
    },
  };
  return grid;
}
