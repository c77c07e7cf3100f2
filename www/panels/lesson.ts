// The panels of an exercise, and of checking a program's output.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { ExerciseView } from "../../build/leeway.js";
import type { Controller } from "../controller.ts";
import { bring } from "../tasks.ts";
import { figures } from "./lanes.ts";
import { button, iconButton, rulesInShort, sentences, when } from "./parts.ts";

const LONGEST_SHOWN = 200_000;

export function exercisePanel(
  controller: Controller,
  { said, wrong, done, total, score, tried }: ExerciseView,
): TemplateResult {
  const finished = done === total;
  const help = (): unknown => controller.act((widget) => (finished ? widget.again() : widget.hint()));
  const leaving = (): TemplateResult[] => [
    button(
      controller.t("another"),
      () => bring(controller, controller.widget.variant(), (finish) => controller.remake(finish())),
      finished ? "primary" : "outlined",
    ),
    button(controller.t("stop-practising"), () => stop(controller, "practice")),
  ];
  return html`<div class="card narration ${wrong ? "wrong" : finished ? "right" : ""}">
      <div role="status"><p>${sentences(controller, said)}<span class="unseen">${controller.t("answered")} ${done} / ${total}</span></p></div>
    </div>
    <div class="card counts exercise">
      <h2>${controller.voice.stretches({ code: `practice-${controller.get("practice")}`, args: [] })[1]}<span>${rulesInShort(controller)}</span></h2>
      <progress aria-label=${controller.t("answered")} max=${total} .value=${done}></progress>
      ${figures(controller, [
        [`${done} / ${total}`, "answered"],
        [`${score} / ${tried}`, "first-tries"],
      ])}
      <div class="entries">
        ${button(controller.t(finished ? "again" : "hint"), help)}
        ${when(!controller.get("readonly"), leaving)}
      </div>
    </div>`;
}

function stop(controller: Controller, setting: "practice" | "answer"): void {
  controller.checking = false;
  controller.set(setting, "");
  controller.refocus("canvas");
}

export function checkPanel(controller: Controller): TemplateResult {
  const { verdict, hasNets } = controller.view;
  const answer = controller.get("answer");
  const type = ({ target }: Event): void => controller.check((target as HTMLTextAreaElement).value);
  return html`<div class="card checking">
    <div class="heading"><h2>${controller.t("output")}</h2>${iconButton(controller, "close", () => stop(controller, "answer"))}</div>
    <textarea rows="5" wrap=${answer.trim().includes("\n") ? "off" : "soft"} spellcheck="false" aria-label=${controller.t("output")} placeholder=${controller.t(hasNets ? "output-hint-router" : "output-hint")}
      .value=${answer.length > LONGEST_SHOWN ? "" : answer} @input=${type}></textarea>
    <div role="status" class="scrolls verdict ${verdict ? (verdict.correct ? "right" : "wrong") : ""}" tabindex=${verdict && verdict.said.length > 2 ? 0 : -1}>
      ${verdict?.said.map((message) => html`<p>${sentences(controller, [message])}</p>`)}
    </div>
  </div>`;
}
