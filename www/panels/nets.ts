// The panels of a board with many nets: the nets, the overlaps by round, and the totals.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { NetChip, WiringView } from "../../build/leeway.js";
import type { Controller } from "../controller.ts";
import type { Key } from "../i18n/index.ts";
import { figures } from "./lanes.ts";
import { button, numberField, segments, when } from "./parts.ts";
import type { Option } from "./parts.ts";

const MOST_BRANCH_BUTTONS = 6;

function inspect(controller: Controller, search?: number): void {
  controller.pause();
  controller.act((widget) => widget.inspect(search));
  controller.refocus(".inspect");
}

export function netsPanel(controller: Controller, { nets, current, searches, total }: WiringView): TemplateResult {
  function choose(id: number): void {
    controller.pause();
    controller.widget.chooseNet(id);
  }
  const chip = ({ id, colour, state }: NetChip): TemplateResult =>
    html`<button class="net ${state}" aria-pressed=${id === current} aria-label="${controller.t("net")} ${id}, ${controller.t(`net-${state}` as Key)}" .style=${`--net:${colour}`} @click=${() => choose(id)}>${id}</button>`;
  const reorder = (name: Key, places: number): TemplateResult =>
    button(controller.t(name), () => controller.act((widget) => widget.reorder(places)));
  const actions = (): TemplateResult =>
    html`<div class="entries">
      ${when(searches, () => button(controller.t("inspect"), () => inspect(controller, 0), "outlined inspect"))}
      ${when(controller.view.editable && total > 1, () => [reorder("earlier", -1), reorder("later", 1)])}
    </div>`;
  return html`<div class="card nets">
    <h2>${controller.t("nets")}</h2>
    <div class="chips">${nets.map(chip)}</div>
    ${when(total > nets.length, () => numberField(controller.t("net"), current ?? nets[0].id, [0, 2 ** 32 - 1], choose, "row"))}${when(current !== undefined, actions)}
  </div>`;
}

/** Heads the panels while one of a net's searches is open. */
export function inspectionPanel(controller: Controller, { current, searches }: WiringView): TemplateResult {
  const open = Number(controller.get("inspect").split(",")[1]);
  const branches = Array.from({ length: searches }, (_, index): Option<number> => [index, String(index + 1)]);
  const picker = (): TemplateResult =>
    searches > MOST_BRANCH_BUTTONS
      ? numberField(
          controller.t("branch"),
          open + 1,
          [1, searches],
          (branch) => controller.act((widget) => widget.inspect(branch - 1)),
          "row",
        )
      : segments(controller.t("branch"), branches, open, (branch) =>
          controller.act((widget) => widget.inspect(branch)),
        );
  return html`<div class="card row">
    <b>${controller.t("net")} ${current}</b>${when(searches > 1, picker)}${button(controller.t("back-to-wiring"), () => inspect(controller), "outlined inspect")}
  </div>`;
}

export function chartPanel(controller: Controller, { rounds, round }: WiringView): unknown {
  const most = Math.max(...rounds.map(([overlaps]) => overlaps));
  const captions = rounds.map(([overlaps], index) => controller.t("round-overlaps", index + 1, overlaps));
  const bar = ([overlaps, end]: [number, number], index: number): TemplateResult =>
    html`<div class=${index + 1 === round ? "now" : ""} title=${captions[index]} .style=${`--share:${(overlaps / most) * 100}%`} @click=${() => controller.seek(end)}></div>`;
  return when(
    most > 0,
    () => html`<div class="card chart">
      <h2>${controller.t("overlaps-by-round")}<span>${captions[round - 1]}</span></h2>
      <div class="bars" role="img" aria-label=${captions.slice(0, 30).join("; ")}>${rounds.map(bar)}</div>
    </div>`,
  );
}

export function totalsPanel(
  controller: Controller,
  { joined, total, cost, overlaps, round }: WiringView,
): TemplateResult {
  const progress: [number, Key][] = round
    ? [
        [overlaps, "count-overlaps"],
        [round, "count-round"],
      ]
    : [];
  return html`<div class="card counts">${figures(controller, [[`${joined} / ${total}`, "net-joined"], [cost, "count-cost"], ...progress])}</div>`;
}
