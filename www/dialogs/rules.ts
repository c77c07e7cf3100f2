// The menus for the router and its rules, and the table of all routers.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Score } from "../../build/leeway.js";
import { ROUTERS } from "../controller.ts";
import type { Controller, Dialog, Router } from "../controller.ts";
import {
  arrows,
  button,
  checkbox,
  literal,
  named,
  numberField,
  opening,
  select,
  settingRow,
  when,
} from "../panels/parts.ts";

function permutations(letters: string): string[] {
  return letters
    ? [...letters].flatMap((first) => permutations(letters.replace(first, "")).map((rest) => first + rest))
    : [""];
}

function tableDialog(controller: Controller): Dialog {
  controller.widget.tabulate(true);
  const columns = ["router", "length", "cost", "bends", "cells-labelled", "most-live"] as const;
  const row = ({ algorithm, length, cost, bends, labelled, mostLive }: Score): TemplateResult =>
    html`<tr><th scope="row">${controller.t(algorithm as Router)}</th>${[length, cost, bends, labelled, mostLive].map((figure) => html`<td>${figure === undefined ? "–" : controller.voice.number(figure)}</td>`)}</tr>`;
  const body = (): TemplateResult =>
    html`<div class="scrolls" tabindex="0" role="group" aria-label=${controller.t("table")}>
        <table><thead><tr>${columns.map((name) => html`<th scope="col">${controller.t(name)}</th>`)}</tr></thead><tbody>${controller.view.scores.map(row)}</tbody></table>
      </div>
      ${when(controller.view.progress !== undefined, () => html`<progress aria-label=${controller.t("working")} .value=${controller.view.scores.length / ROUTERS.length}></progress>`)}`;
  return { title: "table", body, onClose: () => controller.widget.tabulate(false) };
}

export function routerMenu(controller: Controller, anchor: HTMLElement): Dialog {
  const { hasNets } = controller.view;
  const setting = hasNets ? "strategy" : "algorithm";
  const choice = (name: Router | "negotiate" | "in-order"): TemplateResult =>
    html`<button class="choice" aria-pressed=${name === controller.get(setting)} @click=${() => controller.set(setting, name)}><b>${controller.t(name)}</b>${controller.t(`${name}-about`)}</button>`;
  const comparing = (): unknown => [
    select(
      controller.t("compare"),
      [["", controller.t("none")], ...named(controller, ROUTERS)],
      controller.get("compare"),
      (rival) => controller.set("compare", rival),
    ),
    button(controller.t("table"), opening(controller, tableDialog)),
  ];
  const body = (): TemplateResult =>
    html`<div class="choices">${hasNets ? [choice("negotiate"), choice("in-order")] : ROUTERS.map(choice)}</div>${when(!hasNets, comparing)}`;
  return { title: "router", anchor, body };
}

export function rulesMenu(controller: Controller, anchor: HTMLElement): Dialog {
  const penalty = (name: "bend" | "via"): TemplateResult =>
    numberField(
      controller.t(name),
      Number(controller.get(name)),
      [0, 1000],
      (cost) => controller.set(name, cost),
      "row",
    );
  const single = !controller.view.hasNets;
  const body = (): TemplateResult =>
    html`${select(
      controller.t("order"),
      permutations("rdlu").map((order) => [order, arrows(order)]),
      controller.get("order"),
      (order) => controller.set("order", order),
    )}
      ${when(single, () => settingRow(controller, "first-label", literal(["0", "1", "2"])))}${settingRow(controller, "base", literal(["0", "1"]))}
      ${when(single && controller.get("algorithm") === "lee", () => select(controller.t("labels"), [...named(controller, ["full", "mod3"]), ["akers", "Akers 1,1,2,2"]], controller.get("labels"), (code) => controller.set("labels", code)))}
      ${penalty("bend")}${when(controller.view.layers > 1, () => penalty("via"))}
      ${when(single, () => checkbox(controller.t("overlay"), !!controller.get("overlay"), (on) => controller.set("overlay", on)))}`;
  return { title: "rules", anchor, body };
}
