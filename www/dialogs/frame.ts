// Dialogs and menus lie inside the element, so that they never cover the page around it.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Controller, Dialog } from "../controller.ts";
import { iconButton, progressBar, when } from "../panels/parts.ts";

/** Hangs a menu from its button, on the side that has more room. Styles keep it inside the element. */
function placement(controller: Controller, anchor: HTMLElement): string {
  const inWindow = controller.page?.header;
  const outer = inWindow
    ? new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight)
    : controller.host.getBoundingClientRect();
  const button = anchor.getBoundingClientRect();
  const [left, right] = [button.left - outer.left, outer.right - button.right].map(
    (room) => (room / outer.width) * 100,
  );
  const [above, below] = [button.top - outer.top, outer.bottom - button.bottom].map(
    (room) => (room / outer.height) * 100,
  );
  const across =
    left < right ? `left:min(${left}%,100% - var(--width) - 4px)` : `right:min(${right}%,100% - var(--width) - 4px)`;
  return `${across};${above < below ? "top" : "bottom"}:${101 - Math.max(above, below)}%;max-height:${Math.max(above, below) - 2}%`;
}

/** Keeps Tab inside the dialog. */
function wrapFocus(event: KeyboardEvent): void {
  if (event.key !== "Tab") return;
  const dialog = event.currentTarget as HTMLElement;
  const stops = [...dialog.querySelectorAll<HTMLElement>("button,input,select,textarea,summary,[tabindex]")].filter(
    (stop) => stop.offsetParent && !stop.matches(":disabled,details:not([open]) div *"),
  );
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1) && !(event.shiftKey && event.target === dialog)) return;
  event.preventDefault();
  stops[0].focus();
}

export function dialogFrame(controller: Controller, dialog: Dialog): unknown {
  const { anchor, title, wide } = dialog;
  const close = (): void => controller.showDialog(undefined);
  const frame: TemplateResult = html`<div class="overlay ${anchor ? "" : "dims"}" @click=${(event: Event) => event.target === event.currentTarget && close()}>
    <div class="dialog ${anchor ? "menu" : ""} ${wide ? "large" : ""}" role="dialog" aria-modal=${!!controller.page} aria-label=${controller.t(title)} tabindex="-1"
      .style=${anchor ? placement(controller, anchor) : ""} @keydown=${wrapFocus}>
      <div class="title"><h2>${controller.t(title)}</h2>${iconButton(controller, "close", close)}</div>
      ${dialog.body()}${when(controller.tasks.size, () => progressBar(controller))}
    </div>
  </div>`;
  return keyed(dialog, frame);
}
