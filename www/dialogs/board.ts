// The board's menu: resize, clear, generate.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import { Opened } from "../../build/leeway.js";
import type { Widget } from "../../build/leeway.js";
import type { Controller, Dialog } from "../controller.ts";
import { button, named, numberField, settingRow, when } from "../panels/parts.ts";
import { bring, packing, patiently } from "../tasks.ts";

const LONGEST_SIDE = 2 ** 24;

export function boardMenu(controller: Controller, anchor: HTMLElement): Dialog {
  const { rows, cols, layers } = controller.view;
  const form = { rows, cols, layers, seed: 1, density: 25 };
  /** Pressing the same button again gives the next seed's board. */
  let lastMade = "";

  const field = (name: keyof typeof form, range: [number, number]): TemplateResult =>
    numberField(controller.t(name), form[name], range, (value) => {
      form[name] = value;
      controller.redraw();
    });

  async function run(event: Event, command: () => Promise<boolean>): Promise<void> {
    event.preventDefault();
    if (!(event.currentTarget as HTMLElement).closest("form")!.reportValidity()) return;
    controller.dismiss();
    if (!(await command()) && controller.error) controller.showDialog(undefined);
  }

  const change =
    (command: (widget: Widget) => void) =>
    (event: Event): Promise<void> =>
      run(event, () => patiently(controller, "changes", packing(controller), command));

  function resize(widget: Widget): void {
    const lost = widget.resize(form.rows, form.cols, form.layers);
    if (lost) controller.remarks = [{ code: "pins-cut", args: [lost] }];
  }

  function generate(pattern: number): Promise<boolean> {
    const request = (): string => JSON.stringify([pattern, form]);
    if (lastMade === request()) form.seed = (form.seed + 1) >>> 0;
    return bring(controller, Opened.generate(pattern, form.rows, form.cols, form.seed, form.density), (finish) => {
      controller.remake(finish());
      form.layers = 1;
      lastMade = request();
    });
  }

  function pick(tool: "cost" | "net"): void {
    controller.choose(tool);
    controller.showDialog(undefined);
  }

  const patterns = (["random", "maze", "rooms"] as const).map(
    (name, pattern) => () => button(controller.t(name), (event) => run(event, () => generate(pattern))),
  );
  const body = (): TemplateResult =>
    html`<form>
      <div class="fields">${field("rows", [1, LONGEST_SIDE])}${field("cols", [1, LONGEST_SIDE])}${field("layers", [1, 4])}</div>
      <div class="entries">
        <button class="outlined" @click=${change(resize)}>${controller.t("resize")}</button>${button(
          controller.t("clear"),
          change((widget) => (controller.onReplace?.(), widget.clear())),
        )}
      </div>
      ${when(controller.view.layers > 1, () => settingRow(controller, "layers", named(controller, ["overlaid", "side-by-side"])))}
      <h3>${controller.t("generate")}</h3>
      <div class="entries">${patterns.map((pattern) => pattern())}</div>
      <div class="fields">${field("seed", [0, 2 ** 32 - 1])}${field("density", [0, 100])}</div>
      <hr />
      <div class="entries">${button(controller.t("paint-costs"), () => pick("cost"))}${button(controller.t("add-nets"), () => pick("net"))}</div>
    </form>`;
  return { title: "board", anchor, body };
}
