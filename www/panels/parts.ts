// Small pieces that panels and dialogs share.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Message } from "../../build/leeway.js";
import type { Controller, Dialog } from "../controller.ts";
import type { Key } from "../i18n/index.ts";

const ICONS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M8 6h2v12H8zM14 6h2v12h-2z",
  "to-start": "M6 6v12M18 6.5v11L10 12z",
  "to-end": "M18 6v12M6 6.5v11l8-5.5z",
  back: "M14.5 7l-5 5 5 5",
  forward: "M9.5 7l5 5-5 5",
  undo: "M9 6l-4 4 4 4M5 10h9a4 4 0 010 8h-2",
  redo: "M15 6l4 4-4 4M19 10h-9a4 4 0 000 8h2",
  more: "M5 12h1M11.5 12h1M18 12h1",
  close: "M7 7l10 10M17 7L7 17",
  "zoom-in": "M6 12h12M12 6v12",
  "zoom-out": "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
} satisfies Partial<Record<Key, string>>;

type Click = (event: Event) => unknown;

/** Stays focusable when it is off, so that the keyboard keeps its place. */
export function iconButton(
  controller: Controller,
  name: keyof typeof ICONS,
  click: Click,
  enabled = true,
): TemplateResult {
  const label = controller.t(name);
  return html`<button type="button" class="icon ${name}" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${enabled ? click : undefined}><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg></button>`;
}

export function button(label: unknown, click: Click, style = "outlined"): TemplateResult {
  return html`<button type="button" class=${style} @click=${click}>${label}</button>`;
}

export type Opener = (controller: Controller, anchor: HTMLElement) => Dialog;

export function opening(controller: Controller, dialog: Opener): Click {
  return (event) =>
    controller.showDialog(dialog(controller, controller.dialog?.anchor ?? (event.currentTarget as HTMLElement)));
}

/** `name` is for a button whose label shows only the current value. */
export function menuButton(
  controller: Controller,
  name: Key,
  label: unknown,
  dialog: Opener,
  style = "",
): TemplateResult {
  return html`<button class="menu-button ${style}" aria-haspopup="dialog" title=${controller.t(name)} @click=${opening(controller, dialog)}>${label}</button>`;
}

export type Option<T> = readonly [value: T, label: string];

export function segments<T>(
  label: string,
  options: readonly Option<T>[],
  current: T,
  choose: (value: T) => unknown,
): TemplateResult {
  const segment = ([value, text]: Option<T>): TemplateResult =>
    html`<button type="button" aria-pressed=${value === current} @click=${() => choose(value)}>${text}</button>`;
  return html`<div class="segments" role="group" aria-label=${label}>${options.map(segment)}</div>`;
}

export function named<T extends Key>(controller: Controller, keys: readonly T[]): Option<T>[] {
  return keys.map((key) => [key, controller.t(key)]);
}

export function literal(values: string[]): Option<string>[] {
  return values.map((value) => [value, value]);
}

export function settingSegments(controller: Controller, name: Key, options: Option<string>[]): TemplateResult {
  return segments(controller.t(name), options, controller.get(name), (value) => controller.set(name, value));
}

/** A row of a menu: a setting's name, and its choices. */
export function settingRow(controller: Controller, name: Key, options: Option<string>[]): TemplateResult {
  return html`<div class="row"><span>${controller.t(name)}</span>${settingSegments(controller, name, options)}</div>`;
}

export function select(
  label: string,
  options: Option<string>[],
  current: string,
  choose: (value: string) => unknown,
): TemplateResult {
  const option = ([value, text]: Option<string>): TemplateResult =>
    html`<option value=${value} .selected=${value === current}>${text}</option>`;
  return html`<label class="row"><span>${label}</span><select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>${options.map(option)}</select></label>`;
}

/** Calls `change` with whole numbers in range only. */
export function numberField(
  label: string,
  value: number,
  [min, max]: [number, number],
  change: (value: number) => unknown,
  style = "field",
): TemplateResult {
  const input = ({ target }: Event): unknown =>
    (target as HTMLInputElement).validity.valid && change((target as HTMLInputElement).valueAsNumber);
  return html`<label class=${style}><span>${label}</span><input type="number" required min=${min} max=${max} .value=${String(value)} @input=${input} /></label>`;
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => unknown): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${checked} @change=${(event: Event) => change((event.target as HTMLInputElement).checked)} />${label}</label>`;
}

export function rich(controller: Controller, message: Message): unknown[] {
  return controller.voice.stretches(message).map((stretch, index) => (index % 2 ? html`<b>${stretch}</b>` : stretch));
}

export function sentences(controller: Controller, messages: Message[]): unknown[] {
  return messages.map((message, index) => [
    index && controller.voice.language === "en" ? " " : "",
    rich(controller, message),
  ]);
}

export function arrows(order: string): string {
  return [...order].map((letter) => "→↓←↑"["rdlu".indexOf(letter)]).join(" ");
}

/** The neighbour order, with the change of layer that comes after it. */
export function ways(controller: Controller): string {
  return arrows(controller.get("order")) + (controller.view.layers > 1 ? " ⇅" : "");
}

export function rulesInShort(controller: Controller): string {
  return controller.t("rules-short", ways(controller), controller.get("first-label"));
}

export function when(condition: unknown, content: () => unknown): unknown {
  return condition ? content() : "";
}

export function progressBar(controller: Controller): unknown {
  const share = controller.tasks.progress ?? controller.view.progress;
  function cancel(): void {
    controller.cancelWork();
    controller.refocus(controller.dialog ? ".dialog" : "canvas,.notice button");
  }
  return when(
    share !== undefined,
    () =>
      html`<div class="busy"><progress aria-label=${controller.t("working")} .value=${share}></progress>${button(controller.t("cancel"), cancel)}</div>`,
  );
}
