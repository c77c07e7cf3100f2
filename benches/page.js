// The page in Chromium: start-up, frame rates, memory, exports and wiring.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { asText, generate } from "./boards.js";
import { median } from "./search.js";

/** @typedef {[measure: string, result: string, target: string]} Row */
/** @typedef {{ browser: import("playwright-core").Browser, url: string, core: typeof import("../www/core.ts") }} Bench */

/** @type {(bench: Bench, pattern: string, size: number) => string} */
function linkTo({ core }, pattern, size) {
  const { board } = core.read(asText(generate(pattern, size)));
  const link = core.link(board);
  board.free();
  return link;
}

/** @type {(bench: Bench, link: string, ratio?: number) => Promise<import("playwright-core").Page>} */
async function open({ browser, url }, link, ratio = 1) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: ratio });
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      window.memory = (made.instance ?? made).exports.memory;
      return made;
    };
    addEventListener("DOMContentLoaded", () => {
      window.grid = document.querySelector("leeway-grid");
      window.usable = window.grid.ready.then(() => performance.now());
    });
  });
  await page.goto(url);
  await page.evaluate(async (settings) => {
    await window.usable;
    for (const [name, value] of new URLSearchParams(settings)) window.grid.setAttribute(name, value);
    await window.grid.ready;
  }, link);
  return page;
}

/**
 * Runs in the page: does something on every frame, and gives the frame rate as a share of the idle one.
 * @param {string} action
 * @returns {Promise<number>}
 */
async function frameShare(action) {
  const { grid } = window;
  const canvas = grid.shadowRoot.querySelector("canvas");
  const box = canvas.getBoundingClientRect();
  const side = Math.min(box.width, box.height);
  const at = (x, y) => ({ clientX: box.left + box.width / 2 + x * side, clientY: box.top + box.height / 2 + y * side });
  const pointer = (type, x, y, button = 0) =>
    canvas.dispatchEvent(
      new PointerEvent(type, { ...at(x, y), isPrimary: true, button, buttons: type === "pointerup" ? 0 : 1 }),
    );
  const wheel = (deltaY) => canvas.dispatchEvent(new WheelEvent("wheel", { ...at(0.1, 0.1), ctrlKey: true, deltaY }));
  const circle = (frame) => pointer("pointermove", Math.cos(frame / 15) * 0.1 + 0.3, Math.sin(frame / 15) * 0.1 + 0.3);
  const { steps } = grid.state;
  const actions = {
    idle: [() => {}, () => {}],
    seek: [() => {}, (frame) => grid.seek(frame % 8 ? Math.floor(((frame * 0.618034) % 1) * steps) : steps - 1)],
    play: [() => (grid.seek(steps >> 1), grid.play()), () => {}],
    zoom: [() => grid.seek("end"), (frame) => wheel(frame % 90 < 45 ? -15 : 15)],
    pan: [() => (grid.seek("end"), wheel(-30), wheel(-30), pointer("pointerdown", 0, 0, 1)), circle],
    wall: [() => (grid.seek("end"), pointer("pointerdown", 0.1, 0.1)), circle],
    b: [() => (grid.seek("end"), pointer("pointerdown", ...window.targetAt)), circle],
  };
  if (action === "b") {
    for (let step = 0; step < 400 && !canvas.classList.contains("over-pin"); step++) {
      pointer("pointermove", ...(window.targetAt = [0.55 - (step % 20) * 0.008, 0.5 - Math.floor(step / 20) * 0.008]));
    }
    if (!canvas.classList.contains("over-pin")) throw new Error("b was not found");
  }
  async function rate([begin, each], frames) {
    begin();
    let start = 0;
    for (let frame = -5; frame < frames; frame++) {
      if (!frame) start = performance.now();
      each(frame + 5);
      await new Promise(requestAnimationFrame);
    }
    return frames / (performance.now() - start);
  }
  const idle = await rate(actions.idle, 20);
  const busy = await rate(actions[action], 90);
  pointer("pointerup", 0, 0);
  grid.pause();
  for (let turn = 0; turn < 40; turn++) wheel(30);
  return Math.min(1, busy / idle);
}

/** @type {(measure: string, shares: [string, number][]) => Row} */
function worst(measure, shares) {
  const [name, share] = shares.reduce((least, each) => (each[1] < least[1] ? each : least));
  if (process.env.LEEWAY_VERBOSE)
    console.error(measure, shares.map(([board, each]) => `${board} ${Math.round(each * 100)}`).join("; "));
  return [
    `${measure}: share of the idle frame rate, median and worst`,
    `${Math.round(median(shares.map(([, each]) => each)) * 100)}%, ${Math.round(share * 100)}% (${name})`,
    "95%",
  ];
}

/** @type {(bench: Bench) => Promise<Row[]>} */
export async function measureFrames(bench) {
  const shares = {};
  /** @type {(name: string, link: string, ratio: number, actions: Record<string, string>) => Promise<void>} */
  async function measure(name, link, ratio, actions) {
    const page = await open(bench, link, ratio);
    for (const [action, row] of Object.entries(actions))
      (shares[row] ??= []).push([`${action}, ${name}`, await page.evaluate(frameShare, action)]);
    await page.close();
  }
  const boards = [
    ["random", 16],
    ["open", 30],
    ["rooms", 64],
    ["maze", 256],
    ["random", 1024],
    ["maze", 1024],
    ["open", 1024],
    ["random", 4096],
    ["maze", 4096],
  ];
  for (const [pattern, size] of boards) {
    const link = linkTo(bench, pattern, size);
    for (const ratio of [1, 2]) {
      const actions = { seek: `Seeking and playing, ratio ${ratio}`, play: `Seeking and playing, ratio ${ratio}` };
      if (size === 4096 && ratio === 1) actions.pan = actions.zoom = "Panning and zooming at 4096²";
      if (size === 1024 && ratio === 1) actions.b = actions.wall = "Dragging a wall or `b` at 1024²";
      await measure(`${pattern} ${size}²`, link, ratio, actions);
    }
  }
  const link = linkTo(bench, "rooms", 1024);
  for (const router of ["bidirectional", "dijkstra", "astar", "hadlock", "soukup", "dfs"]) {
    await measure(router, `${link}&algorithm=${router}&panels=narration,queue,tree,counts`, 1, {
      seek: "Seeking in the other routers at 1024², with the tree",
    });
  }
  return Object.entries(shares).map(([measure, list]) => worst(measure, list));
}

/** @type {(bench: Bench) => Promise<Row[]>} */
export async function measureStart(bench) {
  const [times, emptyTimes] = [[], []];
  for (let round = 0; round < 31; round++) {
    const page = await open(bench, "");
    times.push(await page.evaluate(() => window.usable));
    await page.close();
    const empty = await bench.browser.newPage();
    await empty.goto(`${bench.url}blank`);
    emptyTimes.push(await empty.evaluate(() => performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd));
    await empty.close();
  }
  const [usual, slowest, floor] = [median(times), Math.max(...times), median(emptyTimes)].map(Math.round);
  const result = `${usual} ms (slowest of ${times.length}: ${slowest}; an empty page: ${floor})`;
  return [["Opening the page until it is usable, cold cache", result, "200 ms"]];
}

/** @type {(bench: Bench) => Promise<Row[]>} */
export async function measureGrowth(bench) {
  const page = await open(bench, `${linkTo(bench, "random", 1024)}&step=end`);
  const grown = await page.evaluate(async () => {
    const { grid, memory } = window;
    const canvas = grid.shadowRoot.querySelector("canvas");
    const { left, top, width, height } = canvas.getBoundingClientRect();
    async function edit(count) {
      for (let done = 0; done < count; done++) {
        const place = {
          clientX: left + width * (0.3 + Math.random() * 0.4),
          clientY: top + height * (0.2 + Math.random() * 0.6),
          isPrimary: true,
        };
        for (const type of ["pointerdown", "pointerup"]) canvas.dispatchEvent(new PointerEvent(type, place));
        if (!grid.state.steps) throw new Error("no run");
        if (done % 20 === 0) await new Promise(requestAnimationFrame);
      }
    }
    async function comeAndGo(count) {
      for (let done = 0; done < count; done += 10) {
        const guests = Array.from({ length: 10 }, () =>
          document.body.appendChild(document.createElement("leeway-grid")),
        );
        for (const guest of guests) guest.setAttribute("example", "maze");
        await Promise.all(guests.map((guest) => guest.ready));
        for (const guest of guests) guest.remove();
        await new Promise((resume) => setTimeout(resume, 100));
      }
    }
    const growth = [];
    for (const [work, warmUp, count] of [
      [edit, 100, 1000],
      [comeAndGo, 20, 200],
    ]) {
      await work(warmUp);
      const before = memory.buffer.byteLength;
      await work(count);
      growth.push(memory.buffer.byteLength - before);
    }
    return growth;
  });
  await page.close();
  return [
    [
      "Memory growth over 1,000 edits at 1024², and over 200 elements added and removed",
      `${grown.join(" and ")} bytes`,
      "none",
    ],
  ];
}

/** @type {(bench: Bench) => Promise<Row[]>} */
export async function measureExports(bench) {
  const times = { SVG: [], PNG: [], GIF: [] };
  for (const link of ["example=textbook", linkTo(bench, "random", 4096)]) {
    const page = await open(bench, `${link}&step=end`);
    for (const [kind, list] of Object.entries(times)) {
      await page.getByRole("button", { name: "Export" }).click();
      const download = page.waitForEvent("download", { timeout: 120_000 });
      await page.getByRole("button", { name: kind }).focus();
      const start = performance.now();
      await page.keyboard.press("Enter");
      await download;
      list.push(Math.round(performance.now() - start));
    }
    await page.close();
  }
  return Object.entries(times).map(([kind, list]) => [
    `${kind} from the page: textbook, random 4096²`,
    `${list.join(" ms, ")} ms`,
    "",
  ]);
}

/** @type {(bench: Bench) => Promise<Row[]>} */
export async function measurePauses(bench) {
  const page = await open(bench, "");
  await page.evaluate(() => {
    let last = performance.now();
    (function watch() {
      window.longest = Math.max(window.longest ?? 0, -last + (last = performance.now()));
      requestAnimationFrame(watch);
    })();
  });
  const file = join(mkdtempSync(join(tmpdir(), "leeway-")), "board.txt");
  writeFileSync(file, asText(generate("random", 4096)));
  const mazeLink = `${linkTo(bench, "maze", 4096)}&step=end`;
  /** @type {(name: string | RegExp) => Promise<void>} */
  const click = (name) => page.getByRole("button", { name }).last().click();
  const deeds = {
    "opening a file": () => click("Open").then(() => page.locator("[type=file]").setInputFiles(file)),
    "an edit": () => page.mouse.click(500, 400),
    Dijkstra: () => page.evaluate(() => window.grid.setAttribute("algorithm", "dijkstra")),
    "generating a maze": () => click(/^4096/).then(() => click("Maze")),
    "undoing that": () => page.keyboard.press("Escape").then(() => click("Undo")),
    "opening a link": () => page.evaluate((link) => (location.hash = link), mazeLink),
    "exporting the result": () => click("Export").then(() => click(/^Result/)),
  };
  const pauses = [];
  for (const deed of Object.values(deeds)) {
    await page.evaluate(() => (window.longest = 0));
    await deed();
    await page.waitForTimeout(1500);
    await page.locator(".busy").waitFor({ state: "detached", timeout: 120_000 });
    await page.waitForTimeout(1000);
    pauses.push(Math.round(await page.evaluate(() => window.longest)));
  }
  await page.close();
  rmSync(dirname(file), { recursive: true });
  return [
    [`Longest pause at random 4096²: ${Object.keys(deeds).join(", ")}`, `${pauses.join(", ")} ms`, "a few frames"],
  ];
}

/** @type {(bench: Bench, files: string[]) => Promise<Row[]>} */
export async function measureWiring(bench, files) {
  const { board } = bench.core.read(files);
  const start = performance.now();
  const { cost, nets } = bench.core.wire(board);
  const headless = performance.now() - start;
  const page = await open(bench, "");
  const seconds = await page.evaluate(async (link) => {
    const begun = performance.now();
    for (const [name, value] of new URLSearchParams(`${link}&step=end`)) window.grid.setAttribute(name, value);
    await window.grid.ready;
    if (window.grid.state.phase !== "done") throw new Error("primary1 was not wired");
    return (performance.now() - begun) / 1000;
  }, bench.core.link(board));
  const seeking = await page.evaluate(frameShare, "seek");
  await page.close();
  return [
    [
      "Wiring primary1: nets joined, cost",
      `${nets.filter((net) => net.complete).length}, ${cost.toLocaleString("en")}`,
      "830, 112,000",
    ],
    [
      "Wiring primary1: in the page while drawing, `wire()` in Node",
      `${seconds.toFixed(1)} s, ${(headless / 1000).toFixed(1)} s`,
      "15 s",
    ],
    ["Seeking in that wiring: share of the idle frame rate", `${Math.round(seeking * 100)}%`, "95%"],
  ];
}
