// The Practise menu: exercises, checking a program, and the teacher's printouts.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Controller, Dialog } from "../controller.ts";
import { download } from "../files.ts";
import { button, checkbox, numberField, rich, when } from "../panels/parts.ts";
import { printHandout, printWorksheet } from "../print.ts";

export function practiseDialog(controller: Controller): Dialog {
  const sheet = { boards: 6, seed: 1 };
  const { hasNets, exercise } = controller.view;

  /** The dialog closes first, so that an error is not hidden behind it. */
  const leaving = (action: () => unknown) => (): void => {
    controller.pause();
    controller.dismiss();
    controller.showDialog(undefined);
    controller.act(action);
  };
  function begin(kind: string): void {
    controller.checking = kind === "check";
    controller.set("practice", controller.checking ? "" : kind);
    controller.refocus(controller.checking ? ".checking textarea" : "canvas");
  }
  async function packUp(): Promise<void> {
    const title = controller.voice.stretches({ code: `practice-${controller.get("practice")}`, args: [] })[1];
    const link = `${controller.widget.link("attempt step readonly")}&readonly=1`;
    // It is in the same bundle, but the zip library fills large tables as it loads, which would slow every start.
    const { scormPackage } = await import("../scorm.ts");
    download("leeway-scorm.zip", scormPackage(`Leeway: ${title}`, link), "application/zip");
  }
  const choice = (kind: string): TemplateResult =>
    button(
      rich(controller, { code: `practice-${kind}`, args: [] }),
      leaving(() => begin(kind)),
      "choice",
    );
  const field = (name: keyof typeof sheet, range: [number, number]): TemplateResult =>
    numberField(controller.t(name), sheet[name], range, (value) => (sheet[name] = value));
  const forTeachers = (): TemplateResult =>
    html`<details>
      <summary>${controller.t("for-teachers")}</summary>
      <div class="stack">
        ${checkbox(controller.t("strict"), !!controller.get("strict"), (on) => controller.set("strict", on))}
        <div class="fields">${field("boards", [1, 200])}${field("seed", [0, 2 ** 32 - 1])}${button(
          controller.t("worksheet"),
          leaving(() => printWorksheet(controller, sheet.boards, sheet.seed)),
        )}</div>
        <div class="entries">
          ${
            exercise
              ? button(controller.t("scorm"), leaving(packUp))
              : button(
                  controller.t("handout"),
                  leaving(() => printHandout(controller)),
                )
          }
        </div>
      </div>
    </details>`;
  const kinds = hasNets ? ["check"] : ["queue", "wave", "trace", "check"];
  return {
    title: "practise",
    body: () => html`<div class="choices">${kinds.map(choice)}</div>${when(!hasNets, forTeachers)}`,
  };
}
