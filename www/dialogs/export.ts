// Exports. Figures come from the scene that is on screen.

import { html } from "lit-html";
import { Gif } from "../../build/leeway.js";
import type { Controller, Dialog } from "../controller.ts";
import { fromBase64 } from "../engine.ts";
import { download } from "../files.ts";
import type { Key } from "../i18n/index.ts";
import { button, rich } from "../panels/parts.ts";
import { perform, rest, SPELL_MS } from "../tasks.ts";
import type { Task } from "../tasks.ts";
import { newContext } from "../theme.ts";

/** The longest side of a board in each kind of figure, in CSS pixels. */
const STILL_SIDE = 1024;
const GIF_SIDE = 560;
const GIF_FRAMES = 180;

function exportPng(controller: Controller): void {
  const context = newContext();
  controller.widget.paintFigure(context, controller.view.step, STILL_SIDE, 2);
  // Chromium's `toBlob` waits up to a second for an idle moment.
  const [, picture] = context.canvas.toDataURL().split(",");
  if (!picture) throw { code: "out-of-memory", args: [] };
  download("leeway.png", fromBase64(picture), "image/png");
}

async function encodeGif(controller: Controller, task: Task): Promise<void> {
  const { widget, view } = controller;
  const steps = widget.samples(GIF_FRAMES);
  const context = newContext({ willReadFrequently: true });
  const delay = Math.min(60, Math.max(8, Math.round((steps.length * 6 < view.steps ? 1200 : 4000) / steps.length)));
  let gif: Gif | undefined;
  let rested = performance.now();
  for (const [index, step] of steps.entries()) {
    // An edit would make the rest of the frames show another board.
    if (!controller.tasks.has(task) || controller.view.revision !== view.revision) return gif?.free();
    widget.paintFigure(context, step, GIF_SIDE, 1);
    const { width, height } = context.canvas;
    gif ??= new Gif(width, height);
    gif.add(
      new Uint8Array(context.getImageData(0, 0, width, height).data.buffer),
      index === steps.length - 1 ? 300 : delay,
    );
    if (performance.now() - rested < SPELL_MS) continue;
    task.progress = index / steps.length;
    controller.redraw();
    await rest();
    rested = performance.now();
  }
  download("leeway.gif", gif!.finish() as BlobPart, "image/gif");
}

function exportGif(controller: Controller): Promise<void> {
  const task = controller.tasks.begin("reads");
  return encodeGif(controller, task).finally(() => controller.tasks.delete(task));
}

function exportText(controller: Controller, name: string, withResult: boolean): Promise<boolean> {
  return perform(controller, "reads", controller.widget.text(withResult), (finish) =>
    download(name, new Blob(finish())),
  );
}

type Exporter = (controller: Controller) => unknown;

const EXPORTS: [Key, Exporter][] = [
  ["export-svg", ({ widget, view }) => download("leeway.svg", widget.svg(view.step, STILL_SIDE), "image/svg+xml")],
  ["export-png", exportPng],
  ["export-gif", exportGif],
  [
    "export-result",
    (controller) => exportText(controller, controller.view.hasNets ? "leeway.router" : "leeway-result.txt", true),
  ],
  ["export-board", (controller) => exportText(controller, "leeway-board.txt", false)],
];

async function run(controller: Controller, exporter: Exporter): Promise<void> {
  controller.pause();
  controller.showDialog(undefined);
  try {
    await exporter(controller);
  } catch (thrown) {
    controller.fail(thrown);
  } finally {
    controller.redraw();
  }
}

export function exportDialog(controller: Controller): Dialog {
  const choices = EXPORTS.map(([code, exporter]) =>
    button(
      rich(controller, {
        code: code === "export-result" && controller.view.hasNets ? "export-router" : code,
        args: [],
      }),
      () => run(controller, exporter),
      "choice",
    ),
  );
  return { title: "export", body: () => html`<div class="choices">${choices}</div>` };
}
