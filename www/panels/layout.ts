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
import { button, iconButton, opening, sentences, when } from "./parts.ts";
import { isWide, shownPanels } from "./shown.ts";
import { toolbar } from "./toolbar.ts";
import { legend, transport } from "./transport.ts";
import { treePanel } from "./tree.ts";

function notice(controller: Controller): unknown {
  const { error, guesses, boardless } = controller;
  const way = boardless
    ? when(controller.page, () =>
        button(controller.t("show-textbook"), () => controller.open(Opened.example("textbook"), Arrival.byHand)),
      )
    : iconButton(controller, "close", () => controller.dismiss());
  return when(
    error || guesses.length,
    () =>
      html`<div class="notice ${error ? "error" : ""}"><p role=${error ? "alert" : "status"}>${sentences(controller, error ? [error] : guesses)}</p>${way}</div>`,
  );
}

function progress(controller: Controller): unknown {
  const share = controller.task?.progress ?? controller.view.progress;
  return when(
    share !== undefined,
    () =>
      html`<div class="busy"><progress aria-label=${controller.t("working")} .value=${share}></progress>${button(controller.t("cancel"), () => controller.cancelWork())}</div>`,
  );
}

function stage(controller: Controller, canvas: HTMLCanvasElement): TemplateResult {
  const { view, tool } = controller;
  const zoom = (factor: number) => (): unknown => controller.act((widget) => widget.zoom(factor));
  const draws = view.editable && tool !== "pan";
  const zoomButtons = (): TemplateResult =>
    html`<div class="zoom">${iconButton(controller, "zoom-in", zoom(2))}${iconButton(controller, "zoom-out", zoom(0.5), view.zoomed)}${iconButton(controller, "fit", zoom(0), view.zoomed)}</div>`;
  return html`<div class="stage ${draws ? "draws" : ""} ${view.zoomed ? "zoomed" : ""}" .style=${`--aspect:${view.rows / view.cols}`}>
    ${canvas}${when(view.zoomed || Math.max(view.rows, view.cols) > 32, zoomButtons)}${progress(controller)}
    ${when(!view.editable, () => iconButton(controller, "more", opening(controller, moreMenu)))}
  </div>`;
}

function work(controller: Controller, canvas: HTMLCanvasElement): TemplateResult {
  const panels = shownPanels(controller);
  const side = [
    when(panels.includes("queue"), () => queuePanel(controller)),
    when(panels.includes("code"), () => codePanel(controller)),
    when(panels.includes("tree"), () => treePanel(controller)),
    when(panels.includes("counts"), () => countsPanel(controller)),
  ];
  return html`<div class="card board">
      ${when(controller.view.editable, () => toolbar(controller))}${stage(controller, canvas)}${legend(controller)}${transport(controller)}
    </div>
    <div class=${panels.length ? "side" : "unseen"}>${narrationPanel(controller, panels.includes("narration"))}${side}</div>`;
}

export function layout(controller: Controller, canvas: HTMLCanvasElement): TemplateResult {
  const { page, dialog, dark, voice } = controller;
  const classes = [
    isWide(controller) ? "wide" : "narrow",
    dark ? "dark" : "",
    page ? "page" : "",
    page?.header ? "alone" : "",
  ];
  return html`<div class="app ${classes.join(" ")}" lang=${voice.language} .style=${controller.colours} @keydown=${(event: KeyboardEvent) => onKey(controller, event)}>
    ${when(page?.header, () => header(controller))}
    <div class="content" role=${page ? "main" : "none"} ?inert=${!!dialog}>
      ${notice(controller)}${when(!controller.boardless, () => html`<div class="work">${work(controller, canvas)}</div>`)}
    </div>
    ${when(dialog, () => dialogFrame(controller, dialog!))}
  </div>`;
}
