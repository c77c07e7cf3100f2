// The row above the board.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Controller, Router, Tool } from "../controller.ts";
import { boardMenu } from "../dialogs/board.ts";
import { moreMenu } from "../dialogs/more.ts";
import { routerMenu, rulesMenu } from "../dialogs/rules.ts";
import { travel } from "../tasks.ts";
import { iconButton, menuButton, named, numberField, opening, rulesInShort, segments, when } from "./parts.ts";
import type { Option } from "./parts.ts";
import { isRoomy } from "./shown.ts";

function menus(controller: Controller): TemplateResult {
  const { rows, cols, hasNets } = controller.view;
  const rules = hasNets || controller.tool === "cost" ? controller.t("rules") : rulesInShort(controller);
  // Beside the tools for nets and layers, there is no room for the name in brackets.
  const router = hasNets
    ? controller.t(controller.get("strategy") as Router).replace(/ ?[(（].*/, "")
    : controller.t(controller.get("algorithm") as Router);
  return html`${menuButton(controller, "board", `${rows} × ${cols}`, boardMenu)}<span class="gap"></span>
    ${menuButton(controller, "router", router, routerMenu, "outlined")}
    ${menuButton(controller, "rules", rules, rulesMenu, "outlined")}`;
}

export function layerPicker(controller: Controller): unknown {
  const { layers, layer } = controller.view;
  const options = Array.from({ length: layers }, (_, index): Option<number> => [index, `L${index + 1}`]);
  return when(layers > 1, () =>
    segments(controller.t("layer"), options, layer, (chosen) => controller.act((widget) => widget.layer(chosen))),
  );
}

export function toolbar(controller: Controller): TemplateResult {
  const { view, tool } = controller;
  const tools: Tool[] = ["wall", "erase", "pan"];
  if (view.hasCosts || tool === "cost") tools.push("cost");
  if (view.hasNets || tool === "net") tools.push("net");
  const roomy = isRoomy(controller);
  return html`<div class="toolbar">
    ${segments(controller.t("tool"), named(controller, tools), tool, (chosen) => controller.choose(chosen))}
    ${when(tool === "cost", () => numberField(controller.t("cost"), controller.brush, [2, 255], (cost) => controller.choose("cost", cost), "brush"))}
    ${when(roomy, () => layerPicker(controller))}${iconButton(controller, "undo", () => travel(controller, false), view.canUndo)}${iconButton(controller, "redo", () => travel(controller, true), view.canRedo)}
    ${roomy ? menus(controller) : html`<span class="gap"></span>`}
    ${when(!roomy || !controller.page?.header, () => iconButton(controller, "more", opening(controller, moreMenu)))}
    ${when(!roomy, () => layerPicker(controller))}
  </div>`;
}
