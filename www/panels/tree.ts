// The search tree, linked to the board.

import { html, svg } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Cell, Twig } from "../../build/leeway.js";
import type { Controller } from "../controller.ts";
import type { Key } from "../i18n/index.ts";
import { swapHeading } from "./code.ts";
import { isPointed, pointAt } from "./lanes.ts";
import { when } from "./parts.ts";

const COLUMN = 42;
const LEVEL = 35;
const STATES: Record<string, Key | undefined> = {
  live: "legend-live",
  expanding: "legend-expanding",
  dead: "legend-done",
};

function at({ x, y }: Twig): string {
  return `${x * COLUMN} ${y * LEVEL}`;
}

function node(controller: Controller, twig: Twig, parent: Cell | undefined): TemplateResult {
  const { cell, label, state, cut, onRoute } = twig;
  const place = cell ? controller.voice.place(cell) : "";
  const from = parent ? controller.t("child-of", parent) : "";
  if (label === undefined) {
    const why = controller.t(`pruned-${state}` as Key);
    return svg`<g class="pruned" transform="translate(${at(twig)})" role="img" aria-label="${place} ${why}${from}" @pointerenter=${() => pointAt(controller, cell)}><circle r="7" /><path d="M-3-3l6 6m0-6l-6 6" /><text y="17">${why}</text></g>`;
  }
  const name = `${place}: ${controller.t("cell-label", label)} ${STATES[state] ? controller.t(STATES[state]) : "b"}${from}`;
  const classes = `${state} ${onRoute ? "on-route" : ""} ${isPointed(controller, cell) ? "pointed" : ""}`;
  return svg`<g class=${classes} transform="translate(${at(twig)})" role="img" aria-label=${name} aria-current=${state === "expanding"} @pointerenter=${() => pointAt(controller, cell)} @click=${() => controller.seek(twig.step)}>
    ${when(cut, () => svg`<path class="cut" d="M0 0v${twig.parent === undefined ? -26 : 26}" />`)}
    <rect x="-18" y="-13" width="36" height="26" rx="7" /><text class="label" y="0">${label}</text><text y="9.5" font-size=${Math.min(9, 58 / place.length)}>${place}</text></g>`;
}

export function treePanel(controller: Controller): TemplateResult {
  const twigs = controller.widget.outline();
  const [columns, levels] = (["x", "y"] as const).map((axis) => Math.max(0, ...twigs.map((twig) => twig[axis])) + 1);
  const join = (twig: Twig, other: number | undefined): string =>
    other === undefined ? "" : `M${at(twig)}L${at(twigs[other])}`;
  const isEdge = (twig: Twig, index: number): boolean =>
    twig.routeTo === twig.parent || twigs[twig.routeTo!]?.parent === index;
  const route = (edges: boolean): string =>
    twigs.map((twig, index) => (isEdge(twig, index) === edges ? join(twig, twig.routeTo) : "")).join("");
  const [width, height] = [Math.max(columns, 6) * COLUMN, Math.max(levels, 5) * LEVEL + 20];
  const box = `${((columns - 1) * COLUMN - width) / 2} -26 ${width} ${height}`;
  return html`<div class="card tree">
    ${swapHeading(controller, "tree")}
    <div class="scrolls" tabindex="0" role="group" aria-label=${controller.t("tree")}>
      <svg viewBox=${box} preserveAspectRatio="xMidYMin" .style=${`min-width:${width / 20}em;min-height:${height / 20}em`} @pointerleave=${() => pointAt(controller, undefined)}>
        <path class="edges" d=${twigs.map((twig) => join(twig, twig.parent)).join("")} />
        <path class="way" d=${route(true)} /><path class="way shortcut" d=${route(false)} />
        ${twigs.map((twig) => node(controller, twig, twigs[twig.parent!]?.cell))}
      </svg>
    </div>
    ${when(route(false), () => html`<small>${controller.t("tree-shortcut")}</small>`)}
  </div>`;
}
