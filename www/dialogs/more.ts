// The menu that holds whatever has no room of its own.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Controller, Dialog } from "../controller.ts";
import { lessonFile, temporaryUrl } from "../files.ts";
import type { Key } from "../i18n/index.ts";
import { button, checkbox, named, opening, segments, settingRow, when } from "../panels/parts.ts";
import type { Opener, Option } from "../panels/parts.ts";
import { isRoomy, PANELS, shownPanels, showPanels } from "../panels/shown.ts";
import { layerPicker } from "../panels/toolbar.ts";
import { boardMenu } from "./board.ts";
import { examplesDialog } from "./examples.ts";
import { exportDialog } from "./export.ts";
import { openDialog } from "./open.ts";
import { practiseDialog } from "./practise.ts";
import { routerMenu, rulesMenu } from "./rules.ts";
import { linkBase, shareDialog } from "./share.ts";

const LANGUAGE_NAMES: Option<string>[] = [
  ["en", "English"],
  ["zh-Hans", "简体中文"],
  ["zh-Hant", "繁體中文"],
];

export function mainDialogs(controller: Controller): [Key, Opener][] {
  const { boardless, view } = controller;
  const free = !controller.get("readonly");
  // An export would give an exercise's answers away.
  const dialogs: [Key, Opener, offered: boolean][] = [
    ["examples", examplesDialog, free],
    ["open", openDialog, free],
    ["practise", practiseDialog, free && !boardless],
    ["export", exportDialog, !boardless && !view.exercise],
    ["share", shareDialog, !boardless],
  ];
  return dialogs.filter(([, , offered]) => offered).map(([name, dialog]) => [name, dialog]);
}

function appearance(controller: Controller): TemplateResult {
  const shown = shownPanels(controller);
  const toggles = PANELS.map((panel) =>
    checkbox(controller.t(panel), shown.includes(panel), (on) =>
      showPanels(controller, on ? [...shown, panel] : shown.filter((other) => other !== panel)),
    ),
  );
  function fillScreen(): void {
    controller.showDialog(undefined);
    void (document.fullscreenElement ? document.exitFullscreen() : controller.host.requestFullscreen());
  }
  return html`${segments(controller.t("language"), LANGUAGE_NAMES, controller.voice.language, (language) => controller.set("lang", language))}
    ${settingRow(controller, "theme", named(controller, ["auto", "light", "dark"]))}
    <div class="checks" role="group" aria-label=${controller.t("panels")}>${toggles}</div>
    ${when(document.fullscreenEnabled, () => button(controller.t("full-screen"), fillScreen))}`;
}

export function languageMenu(controller: Controller, anchor: HTMLElement): Dialog {
  return { title: "language", anchor, body: () => appearance(controller) };
}

/** With no hosted copy to go to, a new tab gets this very script. */
function openInLeeway(controller: Controller): void {
  // Without `readonly`, a student could leave an exercise and watch its answer.
  const link = controller.widget.link(`panels range autoplay${controller.view.exercise ? "" : " readonly"}`);
  const base = linkBase(controller);
  const url = base ? `${base}#${link}` : temporaryUrl(lessonFile(link), "text/html");
  controller.showDialog(undefined);
  open(url, "_blank", "noopener");
}

export function moreMenu(controller: Controller, anchor: HTMLElement): Dialog {
  const { editable } = controller.view;
  const crowded: [Key, Opener][] = [
    ["board", boardMenu],
    ["router", routerMenu],
    ["rules", rulesMenu],
  ];
  const entries = [...(editable && !isRoomy(controller) ? crowded : []), ...mainDialogs(controller)];
  const body = (): TemplateResult =>
    html`<div class="entries">${entries.map(([name, dialog]) => button(controller.t(name), opening(controller, dialog)))}</div>
      ${when(!editable, () => layerPicker(controller))}
      ${when(!controller.page?.header, () => [appearance(controller), button(controller.t("open-in-leeway"), () => openInLeeway(controller))])}`;
  return { title: "more", anchor, body };
}
