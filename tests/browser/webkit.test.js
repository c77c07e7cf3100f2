import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { root, which } from "../../scripts/shell.js";
import { interpret, latestDrawing, recordDrawing } from "./canvas.js";
import { core, rowsOf } from "./core.js";
import { TEXTBOOK, TEXTBOOK_RUNS } from "./fixtures.js";

const [driverPath, xvfbPath] = [which("WebKitWebDriver"), which("Xvfb")];
const skip = (!driverPath && "no WebKitWebDriver") || (!xvfbPath && "no Xvfb");

/** Asks until the answer is truthy, or the test is over. */
async function until(t, ask) {
  for (; ; await sleep(25, null, { signal: t.signal })) {
    const answer = await ask();
    if (answer) return answer;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKit on a display of its own, and returns a function that sends it a WebDriver command. */
async function launch(t) {
  const home = mkdtempSync(join(tmpdir(), "leeway-"));
  const children = [];
  /** Each program leads a process group, so that the browser and its helpers end with the driver. */
  function start(program, args, options) {
    const child = spawn(program, args, { detached: true, ...options });
    children.push({ pid: child.pid, exit: once(child, "exit") });
    return child;
  }
  function stop() {
    for (const { pid } of children) {
      try {
        process.kill(-pid);
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
  }
  // Ctrl+C does not reach other process groups.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  process.once("exit", stop);
  t.after(async () => {
    process.off("exit", stop);
    stop();
    await Promise.all(children.map(({ exit }) => exit));
    rmSync(home, { recursive: true, maxRetries: 5 });
  });

  const xvfb = start(xvfbPath, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(xvfb.stdout, "data", { signal: t.signal });
  const port = await freePort();
  const driver = start(driverPath, ["--host=127.0.0.1", `--port=${port}`], {
    stdio: "ignore",
    env: {
      PATH: process.env.PATH,
      HOME: home,
      LANG: "C.UTF-8",
      DISPLAY: `:${Number(display)}`,
      NO_AT_BRIDGE: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });

  async function request(path, body) {
    const options = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal: t.signal };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }
  await until(t, () => {
    assert.equal(driver.exitCode, null, "WebKitWebDriver ended");
    return request("status").catch(() => false);
  });
  const { sessionId } = await request("session", { capabilities: {} });
  return (command, body) => request(`session/${sessionId}/${command}`, body);
}

/** Runs in the page. WebDriver cannot run a script before the page's own, so this sees what happens after loading. */
function recordFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
}

/** Runs in the page. WebDriver has no downloads, so the file's text is kept instead. */
function keepDownloads() {
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    void blob.text().then((text) => (window.downloaded = text));
    return create(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

test("WebKit opens, plays, edits, shares and reopens", { skip, timeout: 120_000 }, async (t) => {
  const send = await launch(t);
  /** Calls a function in the page, with the element. */
  const evaluate = (action, ...args) =>
    send("execute/sync", { script: `return (${action})(document.querySelector("leeway-grid"), ...arguments)`, args });
  const perform = (source) => send("actions", { actions: [source] });
  const press = (value) =>
    perform({ type: "key", id: "keyboard", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) });
  function drag(...points) {
    const [first, ...others] = points.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...others, { type: "pointerUp", button: 0 }];
    return perform({ type: "pointer", id: "mouse", actions });
  }
  function middle(host, selector) {
    const part = host.shadowRoot.querySelector(selector);
    part?.scrollIntoView({ block: "nearest" });
    const box = part?.getBoundingClientRect();
    return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
  }
  const click = async (selector) => drag(await until(t, () => evaluate(middle, selector)));
  const drawing = async () => interpret(await evaluate(latestDrawing));
  const facts = () => evaluate((host) => ({ link: host.link, length: host.state.length }));
  const reach = (step) => until(t, async () => (await evaluate((host) => host.state.step)) === step);
  async function open(url) {
    assert.deepEqual(await evaluate(() => window.faults ?? []), []);
    await send("url", { url: "about:blank" });
    await send("url", { url });
    await evaluate(recordFaults);
    await evaluate(recordDrawing);
    await evaluate((host) => customElements.whenDefined("leeway-grid").then(() => host.ready));
  }

  await send("window/rect", { width: 1280, height: 900 });
  await open(`${pathToFileURL(join(root, "dist/index.html"))}#speed=8&unit=wave`);
  await click(".forward");
  await reach(5);
  await press(" ");
  await until(t, async () => !(await facts()).link.endsWith("step=5"));
  assert.match((await facts()).link, /step=25$/, "Space presses a button once");
  await click(".play");
  await reach(120);
  await until(t, async () => (await drawing()).route === TEXTBOOK_RUNS[0].route);

  const { at } = await drawing();
  await drag(at(6, 5), at(6, 6));
  await until(t, async () => (await facts()).length === 13);
  const edited = await facts();
  assert.deepEqual(rowsOf(core.read(edited.link).board), TEXTBOOK.with(5, "###.##."));

  await click("nav .primary");
  const url = await until(t, () => evaluate((host) => host.shadowRoot.querySelector("textarea")?.value));
  await evaluate(keepDownloads);
  await click(".handouts .primary");
  const folder = mkdtempSync(join(tmpdir(), "leeway-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const lesson = join(folder, "leeway-lesson.html");
  writeFileSync(lesson, await until(t, () => evaluate(() => window.downloaded)));
  for (const address of [url, pathToFileURL(lesson).href]) {
    await open(address);
    assert.deepEqual(await facts(), edited);
    // The first picture may have been drawn before the recording began.
    await evaluate((host) => host.seek(host.state.step - 1));
    assert.equal((await drawing()).labels["4,6"], 13);
  }
  assert.deepEqual(await evaluate(() => window.faults), []);
});
