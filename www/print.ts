// Pages for the printer: a worksheet with its key, and a handout of a run.

import { Opened } from "../build/leeway.js";
import type { Searched } from "../build/leeway.js";
import type { Controller } from "./controller.ts";
import { END } from "./engine.ts";
import { download, escapeMarkup, temporaryUrl } from "./files.ts";
import { rulesInShort } from "./panels/parts.ts";

const LARGEST_SIDE = 24;
const MOST_FRAMES = 12;
/** What Letter, which is shorter than A4, leaves below the heading. */
const FIGURES_HEIGHT_MM = 220;

/** The screen's hairlines round free cells would not survive a photocopier, so they are darkened. */
const STYLE = `@page{margin:14mm}body{max-width:182mm;margin:auto;font:11pt/1.4 Inter,system-ui,sans-serif;color:#1c2333}
h1{margin:0;font-size:15pt}h1 small{float:right;width:65mm;border-bottom:1px solid;font-size:11pt;line-height:2;font-weight:400}
p{margin:2mm 0 4mm}span{white-space:nowrap}rect[stroke-width="1"]{stroke:#8a90a0}section+section{break-before:page}main{display:flex;flex-wrap:wrap}
figure{width:calc(100%/var(--n));margin:0 0 3mm;text-align:center;break-inside:avoid}figure>svg{display:block;width:96%;height:auto;max-height:var(--h)}`;

function figure(svg: string, caption: string): string {
  return `<figure>${svg}<figcaption>${escapeMarkup(caption)}</figcaption></figure>`;
}

function section(
  controller: Controller,
  heading: string,
  text: string,
  figures: string[],
  across: number,
  down: number,
): string {
  const rules = rulesInShort(controller);
  return `<section><h1>${heading}</h1><p>${text} <span>${rules}</span></p><main style="--n:${across};--h:${FIGURES_HEIGHT_MM / down - 10}mm">${figures.join("")}</main></section>`;
}

function print(controller: Controller, title: string, sections: string): void {
  const page = `<!doctype html><html lang="${controller.voice.language}"><meta charset="utf-8"><title>Leeway · ${title}</title><style>${STYLE}</style>${sections}`;
  const tab = open(temporaryUrl(page, "text/html"));
  if (tab) tab.addEventListener("load", () => tab.print());
  else download("leeway-print.html", page, "text/html");
}

/** Searches a board under the rules named, and frees it. */
function withRun<T>(controller: Controller, opened: Opened, rules: string[], use: (run: Searched) => T): T {
  const pairs = ["order", "first-label", "base", ...rules].flatMap((name) => [name, controller.get(name)]);
  const run = opened.search(pairs, new Uint32Array(), new Uint32Array());
  try {
    return use(run);
  } finally {
    run.free();
    opened.free();
  }
}

function longestSide(controller: Controller): number {
  const side = Math.max(controller.view.rows, controller.view.cols);
  if (side > LARGEST_SIDE) throw { code: "too-large-to-print", args: [LARGEST_SIDE] };
  return side;
}

export function printWorksheet(controller: Controller, count: number, firstSeed: number): void {
  const across = longestSide(controller) > 12 ? 1 : 2;
  const [tasks, key]: string[][] = [[], []];
  for (let number = 1, seed = firstSeed; number <= count; number++) {
    const board = Opened.variant(controller.view.rows, controller.view.cols, seed).finish();
    seed = (board.summary().seed! + 1) >>> 0;
    withRun(controller, board, [], (run) => {
      tasks.push(figure(run.svg(0), `${number}. ${controller.t("sheet-length", "________")}`));
      key.push(figure(run.svg(END), `${number}. ${controller.t("sheet-length", run.figures()[0])}`));
    });
  }
  const title = controller.t("worksheet");
  const heading = `${title}<small>${controller.t("sheet-name")}</small>`;
  const seed = `${controller.t("seed")} ${firstSeed}.`;
  print(
    controller,
    title,
    section(controller, heading, controller.t("sheet-task"), tasks, across, across + 1) +
      section(controller, controller.t("sheet-key"), seed, key, across + 1, across + 2),
  );
}

export function printHandout(controller: Controller): void {
  const most = longestSide(controller) > 12 ? 6 : MOST_FRAMES;
  const figures = withRun(
    controller,
    Opened.fromLink(controller.widget.link("")).finish(),
    ["algorithm", "labels", "bend", "via"],
    (run) => {
      const ends: number[] = [];
      for (let end; (end = run.afterWave(ends.length + 1)) !== undefined;) ends.push(end);
      const every = Math.ceil(ends.length / (most - 1));
      const waves = ends.flatMap((end, index) =>
        (ends.length - 1 - index) % every ? [] : figure(run.svg(end), controller.t("sheet-wave", index + 1)),
      );
      const [length] = run.figures();
      return [...waves, figure(run.svg(END), controller.t("sheet-length", length < 0 ? "–" : length))];
    },
  );
  const across = figures.length > 6 ? 3 : 2;
  const title = controller.t(controller.get("algorithm") as "lee");
  print(
    controller,
    title,
    section(controller, title, "", figures, across, Math.max(2, Math.ceil(figures.length / across))),
  );
}
