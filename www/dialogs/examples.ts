import { html } from "lit-html";
import { exampleIds, Opened } from "../../build/leeway.js";
import { Arrival } from "../controller.ts";
import type { Controller, Dialog } from "../controller.ts";
import { button, rich } from "../panels/parts.ts";
import { packing, patiently } from "../tasks.ts";
import { newContext } from "../theme.ts";

export function examplesDialog(controller: Controller): Dialog {
  const cards = exampleIds()
    .split(" ")
    .map((id) => {
      const [opened, thumbnail] = [Opened.example(id), newContext()];
      controller.widget.paintOther(opened, thumbnail, 180, 120, true);
      opened.free();
      const choose = (): unknown =>
        patiently(controller, "replaces", packing(controller), () => {
          controller.open(Opened.example(id), Arrival.byHand);
          controller.showDialog(undefined);
        });
      return button([thumbnail.canvas, rich(controller, { code: `example-${id}`, args: [] })], choose, "choice");
    });
  return { title: "examples", wide: true, body: () => html`<div class="gallery">${cards}</div>` };
}
