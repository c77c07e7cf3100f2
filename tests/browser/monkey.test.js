// Random deeds through the element. `LEEWAY_MONKEY=20000` sets how many.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TEXTBOOK } from "./fixtures.js";
import { hostPage, open } from "./support.js";

/** Runs in the page. Returns the first difference between the element and one that reopens its link. */
async function rampage({ seed, count, texts }) {
  const below = (bound) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
  const among = (list) => list[below(list.length)];
  const grid = document.querySelector("leeway-grid");
  const find = (selector) => [...grid.shadowRoot.querySelectorAll(selector)];
  const settings = {
    example: "textbook textbook-9x7 no-route spiral cheapest dfs-fooled order-matters via tree channel",
    algorithm: "lee bidirectional dijkstra astar hadlock soukup dfs nonsense",
    compare: "astar dfs  ",
    order: "rdlu urdl ldru",
    "first-label": "0 1 2",
    bend: "0 3 1000",
    labels: "full mod3 akers",
    practice: "queue wave trace     ",
    answer: "9 -1 (3,2)(4,2)     ",
    overlay: "1 false",
    layers: "overlaid side-by-side",
    strategy: "negotiate in-order",
    panels: "none tree,queue narration,code,counts ",
    lang: "en zh-Hans zh-Hant",
    theme: "light dark",
    range: "3,40   ",
    unit: "neighbour cell wave",
  };
  function pointer(type) {
    for (const canvas of find(".stage canvas")) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const place = { clientX: left + below(width + 40) - 20, clientY: top + below(height + 40) - 20 };
      canvas.dispatchEvent(
        new PointerEvent(type, { ...place, isPrimary: true, buttons: type === "pointerup" ? 0 : 1 }),
      );
    }
  }
  const keys = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter a b + - 0 PageUp PageDown Home End Escape".split(" ");
  const press = (key, ctrlKey) =>
    find(".stage canvas")[0]?.dispatchEvent(
      new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true, composed: true }),
    );
  const leavesThePage =
    /Export|导出|匯出|Share|分享|Full screen|全屏|全螢幕|Leeway|files|文件|檔案|Worksheet|练习纸|學習單|Handout|讲义|講義|SCORM/;
  const deeds = [
    () => ["pointerdown", "pointermove", "pointermove", "pointerup"].forEach(pointer),
    () => pointer(among(["pointerdown", "pointermove", "pointerup"])),
    () => press(among(keys)),
    () => press(among(["z", "y"]), true),
    () => grid.seek(among([below(200), "end"])),
    () => grid.play(),
    () => {
      const name = among(Object.keys(settings));
      grid.setAttribute(name, among(settings[name].split(" ")));
    },
    () =>
      among(
        find("button").filter((button) => !button.closest("[inert]") && !leavesThePage.test(button.textContent)),
      )?.click(),
    () => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", among(texts));
      grid.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
  ];
  const facts = ({ state: { error: _error, ...state }, link }) =>
    JSON.stringify([state, link.replace(/&attempt=[^&]*/, "")]);
  for (let done = 1; done <= count; done++) {
    among(deeds)();
    if (done % 4 === 0) await new Promise(requestAnimationFrame);
    if (done % 20) continue;
    grid.pause();
    const twin = document.createElement("leeway-grid");
    const [expected, link] = [facts(grid), grid.link];
    for (const [name, value] of new URLSearchParams(link)) twin.setAttribute(name, value);
    document.body.append(twin);
    await twin.ready;
    if (facts(twin) !== expected) return `after ${done} deeds: ${expected} reopened as ${facts(twin)}`;
    twin.remove();
  }
  return "no difference";
}

test("nothing throws or hangs, and the link always reopens to the same state", async (t) => {
  const { page } = await open(t, hostPage("<leeway-grid></leeway-grid>"), { reducedMotion: "reduce" });
  const texts = [TEXTBOOK.join("\n"), "ab", "a\n.\nb", "0 1\n0 0", "not a grid at all", "#example=detour&step=9"];
  const [seed, count] = [process.env.LEEWAY_SEED ?? 1961, process.env.LEEWAY_MONKEY ?? 2000].map(Number);
  assert.equal(await page.evaluate(rampage, { seed, count, texts }), "no difference");
});
