// The rows below the board: the legend, and the timeline with its buttons.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Controller, Dialog } from "../controller.ts";
import type { Key } from "../i18n/index.ts";
import { liveList } from "./lanes.ts";
import { iconButton, opening, settingRow, settingSegments, when } from "./parts.ts";
import type { Option } from "./parts.ts";
import { isRoomy, showsWiring } from "./shown.ts";

function swatches(controller: Controller): [style: string, name: Key][] {
  const { exercise, layers } = controller.view;
  const wall: [string, Key] = ["wall", "legend-wall"];
  if (exercise) return [wall, ["dead", "count-labelled"]];
  if (showsWiring(controller)) {
    const via: [string, Key][] = layers > 1 ? [["via", "legend-via"]] : [];
    return [wall, ...via, ["expanding", "net-shared"], ["heat", "legend-history"]];
  }
  if (controller.view.verdict)
    return [wall, ["dead", "count-labelled"], ["answer", "legend-answer"], ["route", "legend-route"]];
  const live = liveList(controller.view.lanes[0]?.algorithm).member;
  return [wall, ["expanding", "legend-expanding"], ["live", live], ["dead", "legend-done"], ["route", "legend-route"]];
}

export function legend(controller: Controller): TemplateResult {
  const { pointedAt, zoomed, rows, cols } = controller.view;
  const key = swatches(controller).map(
    ([style, name]) => html`<span><i class=${style}></i>${controller.t(name)}</span>`,
  );
  const zooms = zoomed || Math.max(rows, cols) > 20;
  const zoom = (name: "zoom-in" | "zoom-out" | "fit", factor: number): TemplateResult =>
    iconButton(controller, name, () => controller.act((widget) => widget.zoom(factor)), zoomed || factor > 1);
  return html`<div class="legend">
    ${when(!pointedAt && (!zooms || isRoomy(controller)), () => key)}<b aria-live=${controller.keyboardPointing ? "polite" : "off"}>${pointedAt && controller.voice.say(pointedAt)}</b>
    ${when(zooms, () => html`<div class="zoom">${zoom("zoom-out", 0.5)}${zoom("zoom-in", 2)}${zoom("fit", 0)}</div>`)}
  </div>`;
}

function slider(controller: Controller): TemplateResult {
  const { step, steps, first, last, phase } = controller.view;
  const { position, split, ticks } = controller.view.slider;
  function scrub(event: PointerEvent): void {
    const track = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown" && !event.button) track.setPointerCapture(event.pointerId);
    if (!track.hasPointerCapture(event.pointerId)) return;
    const box = track.getBoundingClientRect();
    controller.pause();
    controller.widget.seekSlider((event.clientX - box.left) / box.width);
  }
  return html`<div class="timeline">
    <div class="slider" role="slider" tabindex="0" aria-label=${controller.t("timeline")} aria-valuemin=${first} aria-valuemax=${last} aria-valuenow=${step}
      aria-valuetext=${controller.t("step-of", step, steps)} .style=${`--at:${position * 100}%;--split:${split * 100}%`} @pointerdown=${scrub} @pointermove=${scrub}>
      <div class="track">${[...ticks, split].map((tick) => html`<i .style=${`left:${tick * 100}%`}></i>`)}</div>
      <div class="thumb"></div>
    </div>
    <div class="phases" aria-hidden="true">
      <span class=${phase === "label" && step ? "now" : ""}>${controller.t(showsWiring(controller) ? "phase-nets" : "phase-1")}</span><span class=${phase === "trace" ? "now" : ""}>${controller.t(showsWiring(controller) ? "phase-result" : "phase-2")}</span>
    </div>
  </div>`;
}

function units(controller: Controller): Option<string>[] {
  if (showsWiring(controller))
    return [
      [controller.get("unit") === "cell" ? "cell" : "neighbour", controller.t("net")],
      ["wave", controller.t("unit-round")],
    ];
  return (["neighbour", "cell", "wave"] as const).map((unit) => [unit, controller.t(`unit-${unit}`)]);
}

const SPEEDS: Option<string>[] = [
  ["0.25", "¼×"],
  ["0.5", "½×"],
  ["1", "1×"],
  ["2", "2×"],
  ["4", "4×"],
  ["8", "8×"],
];

function paceMenu(controller: Controller, anchor: HTMLElement): Dialog {
  const body = (): TemplateResult =>
    html`${settingRow(controller, "speed", SPEEDS)}${settingRow(controller, "unit", units(controller))}`;
  return { title: "speed", anchor, body };
}

export function transport(controller: Controller): TemplateResult {
  const { step, first, last } = controller.view;
  const roomy = isRoomy(controller);
  const speed = SPEEDS.find(([value]) => value === controller.get("speed"))?.[1];
  return html`<div class="transport">
    ${when(roomy, () => iconButton(controller, "to-start", () => controller.seek(0), step > first))}
    ${iconButton(controller, "back", () => controller.skip(-1), step > first)}
    ${iconButton(controller, controller.player.playing ? "pause" : "play", () => controller.toggle())}
    ${iconButton(controller, "forward", () => controller.skip(1), step < last)}
    ${when(roomy, () => iconButton(controller, "to-end", () => controller.toEnd(), step < last))} ${slider(controller)}
    ${when(roomy, () => settingSegments(controller, "unit", units(controller)))}
    <button class="speed" aria-haspopup="dialog" aria-label="${controller.t("speed")} ${speed}" @click=${opening(controller, paceMenu)}>${speed}</button>
  </div>`;
}
