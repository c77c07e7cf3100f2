// The panels that show each run of a comparison in turn: the sentence, the live list and the counts.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Cell, Chip, Lane } from "../../build/leeway.js";
import type { Controller, Router } from "../controller.ts";
import { cellNumbers } from "../engine.ts";
import type { Key } from "../i18n/index.ts";
import { button, sentences, when } from "./parts.ts";

/** Faster than this many steps a second, speech would only fall behind. */
const SPOKEN_PACE = 5;

interface LiveList {
  title: Key;
  order: Key;
  member: Key;
  /** What it is ordered by. */
  key: string;
}

export function liveList(router: string): LiveList {
  const key = ({ dijkstra: "g", astar: "f", hadlock: "d" } as Record<string, string | undefined>)[router];
  if (key) return { title: "live-list", order: "least-first", member: "legend-live", key };
  if (router === "dfs") return { title: "stack", order: "top-first", member: "legend-live", key: "" };
  return { title: "queue", order: "front-first", member: "legend-queued", key: "" };
}

export function laneName(controller: Controller, lane: Lane): unknown {
  return when(controller.view.lanes.length > 1, () => html`<small>${controller.t(lane.algorithm as Router)}</small>`);
}

/** Screen readers hear it even where it is not shown. */
export function narrationPanel(controller: Controller, shown: boolean): TemplateResult {
  const { prompt, lanes, canCount, wiring } = controller.view;
  const spoken = !controller.player.playing || controller.widget.pace() <= SPOKEN_PACE;
  const said = lanes.map((lane) => html`<p>${laneName(controller, lane)}${sentences(controller, lane.said)}</p>`);
  const overall = prompt ? [prompt] : lanes.length ? undefined : wiring?.said;
  const count = (): unknown => controller.act((widget) => widget.countRoutes());
  return html`<div class=${shown ? "card narration" : "unseen"}>
    <div role="status" aria-live=${spoken ? "polite" : "off"}>${overall ? html`<p>${sentences(controller, overall)}</p>` : said}</div>
    ${when(canCount && shown, () => button(controller.t("count-routes"), count, "link"))}
  </div>`;
}

export function pointAt(controller: Controller, cell: Cell | undefined): void {
  controller.act((widget) => widget.pointAt(cellNumbers(cell)));
}

export function isPointed(controller: Controller, cell: Cell | undefined): boolean {
  return !!cell && String(cell) === String(controller.view.pointed);
}

export function queuePanel(controller: Controller): TemplateResult[] {
  const spoken = (cell: Cell, key: number, style: string): string =>
    controller.t("cell", cell, style === "live" ? "" : `${controller.t("legend-expanding")} `, key);
  const chip = ({ cell, key }: Chip, style: string): TemplateResult =>
    html`<li class="chip ${style} ${isPointed(controller, cell) ? "pointed" : ""}" aria-label=${spoken(cell, key, style)} @pointerenter=${() => pointAt(controller, cell)}><b>${key}</b> <span>${controller.voice.place(cell)}</span></li>`;
  return controller.view.lanes.map((lane) => {
    const { title, order, key } = liveList(lane.algorithm);
    const { expanding, live, counts } = lane;
    return html`<div class="card queue">
      <h2>${controller.t(title)}${laneName(controller, lane)}<span>${controller.t(order, key)}${when(counts.live > 5, () => ` · ${controller.voice.number(counts.live)}`)}</span></h2>
      <ol @pointerleave=${() => pointAt(controller, undefined)}>
        ${when(expanding, () => html`${chip(expanding!, "expanding")}<li class="arrow" aria-hidden="true">←</li>`)}
        ${live.length ? live.map((each) => chip(each, "live")) : html`<li class="arrow">${controller.t("empty")}</li>`}
      </ol>
    </div>`;
  });
}

type Figure = [count: number | string | undefined, name: Key];

export function figures(controller: Controller, entries: Figure[]): TemplateResult {
  const entry = ([count = "–", name]: Figure): TemplateResult =>
    html`<div><dt>${controller.t(name)}</dt><dd>${typeof count === "number" ? controller.voice.number(count) : count}</dd></div>`;
  return html`<dl class=${entries.some(([count = 0]) => String(count).length > 5) ? "long" : ""}>${entries.map(entry)}</dl>`;
}

export function countsPanel(controller: Controller): TemplateResult {
  const row = (lane: Lane): unknown => [
    laneName(controller, lane),
    figures(controller, [
      [lane.counts.labelled, "count-labelled"],
      [lane.counts.expanded, "count-expanded"],
      [lane.counts.live, liveList(lane.algorithm).member],
      [lane.length, "count-length"],
    ]),
  ];
  return html`<div class="card counts">${controller.view.lanes.map(row)}</div>`;
}
