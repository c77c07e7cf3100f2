// The whole element: the board's card, the panels beside it, and whatever lies over them.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import { Opened } from "../../build/leeway.js";
import { Arrival } from "../controller.ts";
import type { Controller } from "../controller.ts";
import { dialogFrame } from "../dialogs/frame.ts";
import { moreMenu } from "../dialogs/more.ts";
import { onKey } from "../input/keyboard.ts";
import { codePanel } from "./code.ts";
import { header } from "./header.ts";
import { countsPanel, narrationPanel, queuePanel } from "./lanes.ts";
import { checkPanel, exercisePanel } from "./lesson.ts";
import { chartPanel, inspectionPanel, netsPanel, totalsPanel } from "./nets.ts";
import { button, iconButton, opening, progressBar, sentences, when } from "./parts.ts";
import { hasSide, hasTimeline, isChecking, isWide, shownPanels, showsWiring } from "./shown.ts";
import type { Panel } from "./shown.ts";
import { toolbar } from "./toolbar.ts";
import { legend, transport } from "./transport.ts";
import { treePanel } from "./tree.ts";

function notice(controller: Controller): unknown {
  const { error, remarks, boardless, mend } = controller;
  const way = boardless
    ? [
        when(error?.code === "opening-stopped", () => button(controller.t("try-again"), () => controller.reopen?.())),
        when(controller.page, () =>
          button(controller.t("show-textbook"), () => controller.open(Opened.example("textbook"), Arrival.byHand)),
        ),
      ]
    : iconButton(controller, "close", () => controller.dismiss());
  return when(
    error || remarks.length,
    () =>
      html`<div class="notice ${error ? "error" : ""}"><p role=${error ? "alert" : "status"}>${sentences(controller, error ? [error] : remarks)}</p>${when(mend, () => button(controller.t("open-without"), mend!, "primary"))}${way}</div>`,
  );
}

function stage(controller: Controller, canvas: HTMLCanvasElement): TemplateResult {
  const { view, tool } = controller;
  const draws = view.editable ? tool !== "pan" : controller.get("practice") === "trace";
  const inColumn = !isWide(controller) && view.panes > 1;
  return html`<div class="stage ${draws ? "draws" : ""} ${view.zoomed ? "zoomed" : ""} ${inColumn ? "double" : ""}" .style=${`--aspect:${view.rows / view.cols}`}>
    ${canvas}${when(!(controller.dialog && controller.tasks.size), () => progressBar(controller))}
    ${when(!view.editable, () => iconButton(controller, "more", opening(controller, moreMenu)))}
  </div>`;
}

function searchPanels(controller: Controller, shown: Panel[]): unknown[] {
  return [
    when(shown.includes("queue"), () => queuePanel(controller)),
    when(shown.includes("code"), () => codePanel(controller)),
    when(shown.includes("tree"), () => treePanel(controller)),
    when(shown.includes("counts"), () => countsPanel(controller)),
  ];
}

function side(controller: Controller, shown: Panel[]): unknown {
  const { exercise, wiring, hasNets } = controller.view;
  if (exercise) return exercisePanel(controller, exercise);
  const narration = narrationPanel(controller, shown.includes("narration"));
  if (isChecking(controller))
    return [
      checkPanel(controller),
      wiring
        ? totalsPanel(controller, wiring)
        : when(!hasNets, () => [narration, when(shown.includes("queue"), () => queuePanel(controller))]),
    ];
  if (!wiring) return [narration, when(!hasNets, () => searchPanels(controller, shown))];
  if (!showsWiring(controller))
    return [narration, inspectionPanel(controller, wiring), searchPanels(controller, shown)];
  return [
    narration,
    when(shown.includes("queue"), () => [netsPanel(controller, wiring), chartPanel(controller, wiring)]),
    when(shown.includes("counts"), () => totalsPanel(controller, wiring)),
  ];
}

function work(controller: Controller, canvas: HTMLCanvasElement): TemplateResult {
  return html`<div class="card board">
      ${when(controller.view.editable, () => toolbar(controller))}${stage(controller, canvas)}${legend(controller)}${when(hasTimeline(controller), () => transport(controller))}
    </div>
    <div class=${hasSide(controller) ? "side" : "unseen"}>${side(controller, shownPanels(controller))}</div>`;
}

export function layout(controller: Controller, canvas: HTMLCanvasElement): TemplateResult {
  const { page, dialog, dark, voice } = controller;
  const classes = [
    isWide(controller) ? "wide" : "narrow",
    dark ? "dark" : "",
    page ? "page" : "",
    page?.header ? "alone" : "",
  ];
  return html`<div class="app ${classes.join(" ")}" lang=${voice.language} .style=${controller.colours} @pointerdown=${() => (controller.focusFollowsClick = true)} @keydown=${(event: KeyboardEvent) => onKey(controller, event)}>
    ${when(page?.header, () => header(controller))}
    <div class="content" role=${page ? "main" : "none"} ?inert=${!!dialog}>
      ${notice(controller)}${when(controller.boardless && controller.tasks.size && !dialog, () => progressBar(controller))}${when(!controller.boardless, () => html`<div class="work">${work(controller, canvas)}</div>`)}
    </div>
    ${when(dialog, () => dialogFrame(controller, dialog!))}
  </div>`;
}
