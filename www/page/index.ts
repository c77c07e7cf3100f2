// The page: one element that fills the window. Only this folder touches the URL, storage or a parent frame.

import type { Controller } from "../controller.ts";
import { pageHooks } from "../element.ts";
import { onKey } from "../input/keyboard.ts";
import styles from "../styles/page.css";
import { attempt, followAddress } from "./address.ts";
import { keepScores } from "./scores.ts";

const LANGUAGE = "leeway-language";

/** Tells the host how tall the frame should be at its present width. Canvas reads `lti.frameResize`. */
function reportHeight(element: HTMLElement): void {
  element.style.height = "auto";
  const height = Math.ceil(element.getBoundingClientRect().height);
  element.style.height = "";
  parent.postMessage({ type: "leeway-height", subject: "lti.frameResize", height }, "*");
}

function takeCharge(controller: Controller, home: string): void {
  const framed = parent !== window;
  const root = document.documentElement;
  const languages = [attempt(() => localStorage.getItem(LANGUAGE)) ?? "", ...navigator.languages];
  controller.page = { header: !framed, languages };
  root.classList.toggle("framed", framed);
  const scheduleAddress = followAddress(controller, home);
  let shown = "";

  controller.onFrame = () => {
    scheduleAddress();
    const { voice, dark, width, view, boardless, dialog } = controller;
    const chosen = controller.get("lang");
    // A language picked from the menu is the viewer's own; one that a link brings is not.
    if (dialog && chosen && root.lang !== chosen) {
      languages[0] = chosen;
      attempt(() => localStorage.setItem(LANGUAGE, chosen));
    }
    if (
      shown ===
      (shown = String([voice.language, dark, width, view.rows, view.cols, boardless, controller.get("panels")]))
    )
      return;
    root.lang = voice.language;
    root.classList.toggle("dark", dark);
    document.title = `Leeway · ${controller.t("tagline")}`;
    if (framed) reportHeight(controller.host);
  };
  // A clicker works without anything being focused first.
  document.addEventListener("keydown", (event) => event.target === controller.host || onKey(controller, event));
}

export function startPage(home: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet];
  const element = document.createElement("leeway-grid");
  pageHooks.set(element, (controller) => takeCharge(controller, home));
  keepScores(element);
  document.body.append(element);
}
