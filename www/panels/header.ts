// The page's header.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Controller } from "../controller.ts";
import { languageMenu, mainDialogs } from "../dialogs/more.ts";
import { button, menuButton, opening } from "./parts.ts";
import { isWide } from "./shown.ts";

export function header(controller: Controller): TemplateResult {
  const shown = mainDialogs(controller).filter(
    ([name]) => isWide(controller) || name === "examples" || name === "share",
  );
  return html`<header ?inert=${!!controller.dialog}>
    <h1>Leeway</h1>
    <p>${controller.t("tagline")}</p>
    <nav>
      ${shown.map(([name, dialog]) => button(controller.t(name), opening(controller, dialog), name === "share" ? "primary" : ""))}
      ${menuButton(controller, "language", html`${controller.t("language-short")}<span class="unseen">: ${controller.t("language")}</span>`, languageMenu)}
    </nav>
  </header>`;
}
