import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { root } from "../../scripts/shell.js";
import { linkTo } from "./core.js";
import { noise, TEXTBOOK } from "./fixtures.js";
import { downloaded, eventually, gridIn, hostPage, open, server, visit } from "./support.js";

const BASE = "https://school.example/leeway/";
const ROWS = TEXTBOOK.with(0, "#.#...#");
const LINK = linkTo(ROWS, { order: "uldr", step: 12 });
const field = (grid, name) => () => grid.find(`textarea[aria-label^="${name}"]`).inputValue();

async function scan(page, picture) {
  const png = (await picture.screenshot()).toString("base64");
  const [width, height, grey] = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return [image.width, image.height, data.filter((_, index) => index % 4 === 1).join()];
  }, png);
  return jsQR(Uint8ClampedArray.from(grey.split(",").flatMap((level) => [level, level, level, 255])), width, height)
    ?.data;
}

test("the link is at this step or from the start, on the host's base, and its QR code scans", async (t) => {
  const host = hostPage(`<leeway-grid example="detour" step="12" theme="dark" share-base="${BASE}"></leeway-grid>`);
  const { page, grid } = await open(t, host, { width: 600, permissions: ["clipboard-read", "clipboard-write"] });
  await grid.click("More", "Share");
  assert.equal(await field(grid, "Link")(), `${BASE}#example=detour&theme=dark&step=12`);
  assert.equal(await grid.find(".notice").count(), 0);
  assert.equal(await scan(page, grid.find(".qr")), `${BASE}#example=detour&theme=dark&step=12`);
  await grid.click("From the start");
  await eventually(field(grid, "Link"), `${BASE}#example=detour&theme=dark`);
  await grid.click("Copy");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), `${BASE}#example=detour&theme=dark`);
  await grid.find(".qr").click();
  assert.ok((await grid.find(".qr").boundingBox()).width > 500);
  assert.equal(await scan(page, grid.find(".qr")), `${BASE}#example=detour&theme=dark`);
});

test("both snippets work in another page", async (t) => {
  const { grid } = await open(t, `#${LINK}`);
  await grid.click("Share");
  const snippets = [await field(grid, "Embed in a course")(), await field(grid, "Embed as an")()];
  const page = await visit(t, hostPage(snippets.join(""), { head: "" }));
  for (const embedded of [gridIn(page), gridIn(page.frameLocator("iframe"))]) {
    await embedded.ready();
    assert.equal(await embedded.link(), LINK);
  }
});

test("a link that is useless to others says why, and the file is offered first", async (t) => {
  const long = linkTo(noise(130)).slice(2);
  for (const [address, warning, codes] of [
    ["", /only on this computer/, 1],
    [pathToFileURL(join(root, "dist/index.html")).href, /only on this computer/, 1],
    [hostPage("<leeway-grid></leeway-grid>"), /names no copy of Leeway/, 0],
    [hostPage(`<leeway-grid g="${long}" share-base="${BASE}"></leeway-grid>`), /has 2\d{3} characters/, 0],
  ]) {
    const { grid } = await open(t, address);
    if (!(await grid.button("Share").count())) await grid.click("More");
    await grid.click("Share");
    assert.match(await grid.text(".dialog .notice"), warning);
    assert.equal(await grid.find(".qr").count(), codes);
    assert.equal(await grid.button("Download this lesson").getAttribute("class"), "primary");
  }
});

test("a lesson file opens its board with no network, and makes lesson files in turn", async (t) => {
  let { page, grid } = await open(
    t,
    hostPage(`<leeway-grid order="uldr" step="12">\n${ROWS.join("\n")}\n</leeway-grid>`),
  );
  await grid.click("More");
  for (let generation = 0; generation < 2; generation++) {
    const { path } = await downloaded(page, () => grid.click("Share", "Download this lesson"));
    ({ page, grid } = await open(t, pathToFileURL(path).href, { offline: true }));
    assert.equal(await grid.link(), LINK);
  }
  await grid.click("To the end", /^EN/, "简体中文", "关闭");
  assert.match(await grid.sentence(), /9 步/);
  await page.reload();
  await grid.ready();
  assert.equal(await grid.length(), 9);
});

for (const [where, attribute, address] of [
  ["the host's copy", 'share-base="/index.html"', `${server.url}index.html#`],
  ["a copy of the script", "", "blob:"],
]) {
  test(`"Open in Leeway" opens ${where}, ready to edit`, async (t) => {
    const host = hostPage(`<leeway-grid example="detour" step="5" readonly panels="none" ${attribute}></leeway-grid>`);
    const { page, grid } = await open(t, host);
    const [tab] = await Promise.all([page.context().waitForEvent("page"), grid.click("More", "Open in Leeway")]);
    await gridIn(tab).ready();
    assert.equal(await gridIn(tab).link(), "example=detour&step=5");
    assert.ok(tab.url().startsWith(address));
  });
}
