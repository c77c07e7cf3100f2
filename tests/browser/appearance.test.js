import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { eventually, frames, gridIn, hostPage, open, server, visit } from "./support.js";

/** Runs in the page: whatever sticks out of the element, its card or its dialog, or hides some of its text. */
function cropped(host) {
  const faults = [];
  for (const part of host.shadowRoot.querySelectorAll(".app *:not(svg *, .track *, option)")) {
    const box = part.getBoundingClientRect();
    if (!part.checkVisibility() || box.width <= 1 || part.closest(".unseen") || part.parentElement.closest(".scrolls"))
      continue;
    const frame = (part.parentElement.closest(".card, .dialog") ?? host).getBoundingClientRect();
    const sticksOut = box.left < frame.left - 1 || box.right > frame.right + 1;
    const falls = part.matches(".dialog")
      ? box.top < 0 || box.bottom > Math.max(innerHeight, frame.bottom) + 1
      : part.matches(".card > *") && box.bottom > frame.bottom + 1;
    const overflows =
      part.matches("button, p, h2, li, dt, dd, .legend, .phases, .dialog") && part.scrollWidth > part.clientWidth + 1;
    if (sticksOut || falls || overflows)
      faults.push(`${part.localName}.${part.getAttribute("class")} ${part.textContent.slice(0, 30)}`);
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    faults.push("the page scrolls sideways");
  return faults;
}

/** Shows each dialog that a button leads to, however deep, and calls `inspect` with its name. */
async function tour(grid, inspect) {
  const seen = new Set();
  const title = () => grid.element.evaluate((host) => host.shadowRoot.querySelector(".dialog")?.ariaLabel);
  const activate = (button) => button.evaluate((element) => element.click());
  async function explore(path) {
    for (const button of path) await activate(button);
    const name = await title();
    const further = [];
    if (name && !seen.has(name)) {
      seen.add(name);
      if (await grid.find("textarea[data-first]").count())
        await grid.find("textarea").fill("4 4\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n1 1\n2 2");
      await grid.find("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await frames(grid.element.page(), 1);
      await inspect(name);
      const isMore = await path[0].evaluate((button) => button.matches(".more"));
      if (path.length === 1)
        further.push(...(await grid.find(isMore ? ".title + .entries button" : ".choices ~ button").all()));
    }
    if (name) await activate(grid.find(".dialog .close").first());
    for (const button of further) await explore([...path, button]);
  }
  await inspect("the first screen");
  for (const button of await grid.find("header button, .content [aria-haspopup], .content .more").all())
    await explore([button]);
  assert.ok(seen.size >= 9, [...seen].join());
}

const answer = (text) => `answer=${encodeURIComponent(text)}`;

/** The screens that replace the step view: each one's link, and a part that only it has. */
const MODES = [
  ["example=textbook&practice=queue", ".exercise"],
  ["example=textbook&practice=wave&readonly", ".exercise"],
  ["example=textbook&practice=trace&strict", ".exercise"],
  [`example=textbook&${answer("9")}`, ".verdict.right"],
  [`example=textbook&${answer("10\n(3,2) (3,3) (3,4) (3,5) (3,6) (4,6)")}`, ".verdict.wrong"],
  [`example=order-matters&${answer("2\n1\n0\n2\n0")}`, ".verdict.wrong"],
  ["example=order-matters&step=end", ".nets"],
  ["example=channel&step=7", ".chart"],
  ["example=circuit&step=end&layers=side-by-side", ".nets"],
  ["example=circuit&inspect=3,0&step=40", ".card.row"],
  ["example=tree&inspect=1,1&step=end", ".card.row"],
];

/** Shows each of those screens, and returns what `inspect` finds in them. */
async function faultsInModes(t, options, inspect) {
  const { page, grid } = await open(t, "", options);
  const faults = [];
  async function look(name) {
    await frames(page);
    faults.push(...(await inspect(page, grid)).map((fault) => `${name}: ${fault}`));
  }
  for (const [link, part] of MODES) {
    await page.goto("about:blank");
    await page.goto(`${server.url}#${link}`);
    await grid.find(part).first().waitFor();
    await look(link);
    if (link.includes("practice")) {
      await grid.find("canvas").focus();
      await grid.press("ArrowUp", "ArrowUp", "Enter", "Enter");
      await look(`${link}, after mistakes`);
    }
  }
  return faults;
}

async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  await frames(page, 1);
  const found = await page.evaluate(async () => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    return (await window.axe.run(options)).violations;
  });
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.any[0]?.message ?? ""}`));
}

for (const [colorScheme, width, locale] of [
  ["light", 1280, "en-GB"],
  ["dark", 360, "zh-CN"],
]) {
  test(`axe passes every dialog: ${colorScheme}, ${width} px, ${locale}`, async (t) => {
    const { page, grid } = await open(t, "#step=60", { colorScheme, width, locale });
    const faults = [];
    await tour(grid, async (name) => faults.push(...(await violations(page)).map((fault) => `${name}: ${fault}`)));
    assert.deepEqual(faults, []);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe passes every screen: ${colorScheme}`, async (t) => {
    const { page, grid } = await open(t, "", { colorScheme });
    for (const link of [
      "step=end&panels=narration,queue,code,tree,counts",
      "example=no-route&step=end&readonly&panels=none",
      "example=maze&step=900&compare=astar",
      "example=nope",
    ]) {
      await page.goto(`${server.url}#${link}`);
      await frames(page);
      assert.deepEqual(await violations(page), [], link);
    }
    await page.reload();
    await grid.ready();
    assert.deepEqual(await violations(page), [], "no board");
    await page.goto(
      hostPage("<main><h1>Lesson</h1><leeway-grid step=30></leeway-grid><leeway-grid readonly></leeway-grid></main>"),
    );
    await grid.ready();
    assert.deepEqual(await violations(page), [], "elements");
  });
}

for (const [colorScheme, width, locale] of [
  ["light", 1280, "en-GB"],
  ["dark", 360, "zh-CN"],
]) {
  test(`axe passes exercises, checking and wiring: ${colorScheme}, ${width} px, ${locale}`, async (t) => {
    assert.deepEqual(await faultsInModes(t, { colorScheme, width, locale }, violations), []);
  });
}

for (const [width, height, lang] of [
  [360, 640, "en"],
  [360, 640, "zh-Hant"],
  [740, 360, "en"],
  [1024, 768, "zh-Hans"],
  [1920, 1080, "en"],
]) {
  test(`nothing is cropped at ${width} × ${height} in ${lang}`, async (t) => {
    const { grid } = await open(t, `#step=60&lang=${lang}`, { width, height });
    const faults = [];
    await tour(grid, async (name) =>
      faults.push(...(await grid.element.evaluate(cropped)).map((fault) => `${name}: ${fault}`)),
    );
    assert.deepEqual(faults, []);
  });

  test(`exercises, checking and wiring are not cropped at ${width} × ${height} in ${lang}`, async (t) => {
    const inspect = (_, grid) => grid.element.evaluate(cropped);
    assert.deepEqual(await faultsInModes(t, { width, height, locale: lang }, inspect), []);
  });
}

test("nothing is cropped at the widths between, and a projector needs no scrolling", async (t) => {
  const { page, grid } = await open(t, "#example=maze&step=end&algorithm=bidirectional");
  // Each layout is tightest just past the width at which it begins.
  for (const width of [412, 601, 700, 719, 720, 900, 1061, 1161, 1200, 2560]) {
    await page.setViewportSize({ width, height: Math.max(720, Math.round((width * 9) / 16)) });
    await frames(page);
    assert.deepEqual(await grid.element.evaluate(cropped), [], `${width} px`);
    if (width >= 720) assert.equal(await grid.find(".app").evaluate((app) => app.scrollHeight - app.clientHeight), 0);
  }
});

test("an element 300 px wide keeps everything, dialogs included, inside itself", async (t) => {
  const { grid } = await open(
    t,
    hostPage('<leeway-grid step="60" share-base="/" style="width:300px;margin:40px"></leeway-grid>'),
  );
  const outer = await grid.element.boundingBox();
  const faults = [];
  await tour(grid, async (name) => {
    faults.push(...(await grid.element.evaluate(cropped)).map((fault) => `${name}: ${fault}`));
    for (const dialog of await grid.find(".dialog").all()) {
      const { y, height } = await dialog.boundingBox();
      if (y < outer.y || y + height > outer.y + outer.height) faults.push(`${name} leaves the element`);
    }
  });
  assert.deepEqual(faults, []);
});

test("a dialog takes the focus, keeps it, and gives it back", async (t) => {
  const { grid } = await open(t);
  await grid.button("Share").press("Enter");
  for (const key of [...Array(10).fill("Tab"), ...Array(10).fill("Shift+Tab")]) {
    await grid.press(key);
    assert.equal(await grid.find(".dialog :focus").count(), 1);
  }
  await grid.press("Escape");
  assert.equal(await grid.text(":focus"), "Share");
});

test("the page follows the browser's language, in the textbooks' terms", async (t) => {
  for (const [locale, lang, terms] of [
    ["fr-FR", "en", /wiring problem.*Label distances.*Queue/],
    ["zh-CN", "zh-Hans", /布线问题.*扩展结点.*标记距离.*构造路径.*队列/],
    ["zh-HK", "zh-Hant", /佈線問題.*擴展節點.*標記距離.*構造路徑.*佇列/],
  ]) {
    const { page, grid } = await open(t, "", { locale });
    assert.equal(await page.locator("html").getAttribute("lang"), lang);
    assert.match(await grid.text(".app"), terms);
  }
});

test("a language from the menu is remembered, and one from a link is not", async (t) => {
  const { page, grid } = await open(t);
  const lang = () => page.locator("html").getAttribute("lang");
  await grid.click(/^EN/, "繁體中文");
  await eventually(lang, "zh-Hant");
  for (const [address, expected] of [
    ["?lang=zh-Hans", "zh-Hans"],
    ["", "zh-Hant"],
  ]) {
    await page.goto(server.url + address);
    await grid.ready();
    assert.equal(await lang(), expected);
  }
});

test("an element follows its own language, then its host's, then the browser's", async (t) => {
  const body =
    '<leeway-grid lang="en"></leeway-grid><p lang="zh-TW"><leeway-grid></leeway-grid></p><leeway-grid></leeway-grid>';
  const page = await visit(t, hostPage(body, { lang: "de" }), { locale: "zh-CN" });
  await eventually(
    () => page.locator(".app").evaluateAll((all) => all.map((app) => app.lang)),
    ["en", "zh-Hant", "zh-Hans"],
  );
});

test("the theme follows the system as it changes, unless it is set", async (t) => {
  const page = await visit(t);
  const grid = gridIn(page);
  const wall = (await grid.drawing()).at(1, 3);
  const light = await grid.pixel(wall);
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => (await grid.pixel(wall))[0] > light[0], true);
  await grid.click(/^EN/, "Light");
  await eventually(() => grid.pixel(wall), light);
});
