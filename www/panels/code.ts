// Pseudo-code, with the current line lit.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Controller, Router } from "../controller.ts";
import type { Key } from "../i18n/index.ts";
import { laneName, liveList } from "./lanes.ts";
import { ways, when } from "./parts.ts";
import { shownPanels, showPanels } from "./shown.ts";

type LineName = Key extends infer Each ? (Each extends `code-${infer Name}` ? Name : never) : never;

/** Its depth, its wording, and the role by which the core lights it. */
type Line = [depth: number, name: LineName, role?: string];

const FOR_EACH: Line = [1, "for"];
const LABEL_NEW: Line[] = [
  [2, "if-new", "test"],
  [3, "label", "label"],
];
const STOP_AT_B: Line = [3, "if-b", "reach"];
const FROM_B: Line[] = [
  [0, "from-b"],
  [0, "until-a"],
];
const BY_PARENTS: Line[] = [...FROM_B, [1, "parent", "trace"]];

function listing(router: Router, coded: boolean): [Line[], Line[]] {
  const queue: Line[] = [
    [0, "start", "start"],
    [0, "while"],
  ];
  const descend: Line = [1, coded ? "descend-code" : "descend", "trace"];
  switch (router) {
    case "lee":
      return [
        [...queue, [1, "take", "take"], FOR_EACH, ...LABEL_NEW, STOP_AT_B, [3, "add"]],
        [...FROM_B, descend],
      ];
    case "bidirectional":
      return [
        [
          [0, "start-both", "start"],
          [0, "while-both"],
          [1, "take", "take"],
          FOR_EACH,
          [2, "if-met", "reach"],
          ...LABEL_NEW,
          [3, "add"],
        ],
        [[0, "until-ends"], descend],
      ];
    case "soukup":
      return [[...queue, [1, "take-run", "take"], FOR_EACH, ...LABEL_NEW, STOP_AT_B, [3, "add-run"]], BY_PARENTS];
    case "dfs":
      return [
        [
          [0, "start-stack", "start"],
          [0, "while-live"],
          [1, "take-top", "take"],
          [1, "for-untried"],
          ...LABEL_NEW,
          STOP_AT_B,
          [3, "push"],
          [1, "pop", "retreat"],
        ],
        BY_PARENTS,
      ];
    default:
      return [
        [
          [0, "start-live", "start"],
          [0, "while-live"],
          [1, "take-least", "take"],
          [1, "if-b", "reach"],
          FOR_EACH,
          [2, "if-better", "test"],
          [3, "label", "label"],
          [3, "add-live"],
        ],
        BY_PARENTS,
      ];
  }
}

/** The heading that the code and the tree share, which swaps one for the other. */
export function swapHeading(controller: Controller, current: "code" | "tree"): TemplateResult {
  const shown = shownPanels(controller);
  const tab = (panel: "code" | "tree"): TemplateResult => {
    function swap(): void {
      showPanels(
        controller,
        shown.map((each) => (each === current ? panel : each)),
      );
      controller.refocus(".tab[aria-pressed=true]");
    }
    return html`<button class="tab" aria-pressed=${panel === current} @click=${swap}>${controller.t(panel === "code" ? "pseudo-code" : panel)}</button>`;
  };
  const both = shown.includes("code") && shown.includes("tree");
  return html`<div class="heading"><h2>${controller.t(current)}${laneName(controller, controller.view.lanes[0])}</h2>${when(!both, () => [tab("code"), "·", tab("tree")])}</div>`;
}

export function codePanel(controller: Controller): TemplateResult {
  const [lane] = controller.view.lanes;
  const router = (lane?.algorithm ?? controller.get("algorithm")) as Router;
  const coded = router === "lee" && controller.get("labels") !== "full";
  const { key } = liveList(router);
  const sum: Key = coded
    ? "code-next-code"
    : key === "d"
      ? "code-plus-detour"
      : key
        ? "code-plus-cost"
        : "code-plus-one";
  const args = [
    String(lane?.firstLabel ?? 0),
    ways(controller),
    key === "f" ? "label + h" : "label",
    controller.t(sum),
    key ? "here" : "next",
  ];
  const [labelling, tracing] = listing(router, coded);
  const lines: Line[] = [
    [0, "phase-1"],
    ...labelling,
    [0, "fail", "fail"],
    [0, "phase-2"],
    ...tracing,
    [0, "done", "done"],
  ];
  const line = ([depth, name, role]: Line): TemplateResult =>
    html`<li class=${name.startsWith("phase") ? "comment" : ""} aria-current=${!!role && role === lane?.line} .style=${`--depth:${depth}`}>${controller.t(`code-${name}`, ...args)}</li>`;
  return html`<div class="card code">${swapHeading(controller, "code")}<ol class="scrolls" tabindex="0" aria-label=${controller.t("pseudo-code")}>${lines.map(line)}</ol></div>`;
}
