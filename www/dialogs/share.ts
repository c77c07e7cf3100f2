// Sharing: the link, its QR code, two snippets, and the lesson file.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import { encode } from "uqr";
import type { Controller, Dialog } from "../controller.ts";
import { download, escapeMarkup, lessonFile } from "../files.ts";
import type { Key } from "../i18n/index.ts";
import { button, named, segments, when } from "../panels/parts.ts";
import { packing, patiently } from "../tasks.ts";

/** Mail and chat programs are known to cut links longer than this. */
const LONGEST_SAFE_LINK = 2000;
const LONGEST_SHOWN = 100_000;

/** The address of the copy of Leeway that links go to, if there is one. */
export function linkBase(controller: Controller): string | undefined {
  const given =
    controller.host.getAttribute("share-base") ??
    document.querySelector<HTMLMetaElement>("meta[name=leeway-share-base]")?.content;
  const own = controller.page ? location.href.replace(/\?.*/, "") : undefined;
  const address = given ? Object.assign(document.createElement("a"), { href: given }).href : own;
  return address && /^(https?|file):/.test(address) ? address.replace(/#.*/, "") : undefined;
}

function isLocal(url: string): boolean {
  return /^file:|^https?:\/\/(([^/]*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])[:/]/.test(url);
}

function qrCode(controller: Controller, url: string): TemplateResult {
  const { data, size } = encode(url, { ecc: "M", border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const enlarge = (event: Event): unknown => (event.currentTarget as HTMLElement).classList.toggle("enlarged");
  return html`<button class="qr" aria-label=${controller.t("qr-enlarge")} title=${controller.t("qr-enlarge")} @click=${enlarge}><svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${controller.t("qr")}><path d=${path} /></svg></button>`;
}

/** The text is always there to select, since a frame may be refused the clipboard. */
function copyable(controller: Controller, name: Key, text: string, rows: number): TemplateResult {
  async function copy(event: Event): Promise<void> {
    const pressed = event.currentTarget as HTMLElement;
    (pressed.previousElementSibling as HTMLTextAreaElement).select();
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (!copied && !document.execCommand("copy")) return;
    pressed.classList.add("done");
    setTimeout(() => pressed.classList.remove("done"), 1500);
  }
  const label = html`<span>${controller.t("copy")}</span><span>${controller.t("copied")}</span>`;
  return html`<div class="copyable"><textarea readonly rows=${rows} aria-label=${controller.t(name)} .value=${text}></textarea>${button(label, copy, name === "link" ? "primary" : "outlined")}</div>`;
}

function elementSnippet(link: string): string {
  const attributes = [...new URLSearchParams(link)].map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`);
  const tag = "SCRIPT".toLowerCase();
  return `<${tag} src="leeway.js"></${tag}>\n<leeway-grid${attributes.join("")}></leeway-grid>`;
}

function contents(controller: Controller, link: string): TemplateResult {
  const base = linkBase(controller);
  const url = `${base ?? ""}#${link}`;
  const long = url.length > LONGEST_SAFE_LINK;
  const warning = long
    ? controller.t("link-long", url.length)
    : base
      ? isLocal(base) && controller.t("link-local")
      : controller.t("link-no-base");
  const frame = `<iframe src="${escapeMarkup(url)}" title="Leeway" width="100%" height="640" style="border:0" allow="fullscreen; clipboard-write"></iframe>`;
  const snippet = (name: Key, text: string): TemplateResult =>
    html`<details><summary>${controller.t(name)}</summary>${copyable(controller, name, text, 4)}</details>`;
  const fits = url.length <= LONGEST_SHOWN;
  return html`${when(base && fits, () => copyable(controller, "link", url, 2))}${when(warning, () => html`<p class="notice">${warning}</p>`)}
    <div class="handouts">
      ${when(base && !long, () => qrCode(controller, url))}
      <div>
        ${button(controller.t("lesson"), () => download("leeway-lesson.html", lessonFile(link), "text/html"), warning ? "primary" : "outlined")}
        <p>${controller.t("lesson-about")}</p>
      </div>
    </div>
    ${when(base && fits, () => snippet("iframe", frame))}${when(fits, () => snippet("element", elementSnippet(link)))}`;
}

export function shareDialog(controller: Controller): Dialog {
  controller.pause();
  let from: "from-start" | "at-step" = "at-step";
  let built: TemplateResult | undefined;
  let builtFor = "";
  const build = (): unknown =>
    (built = contents(controller, controller.widget.link(from === "at-step" ? "attempt" : "attempt step")));
  function choose(chosen: typeof from): void {
    from = chosen;
    controller.redraw();
  }
  function body(): TemplateResult {
    // A board that was on its way may arrive while the dialog is open.
    if (builtFor !== (builtFor = from + controller.view.revision)) {
      built = undefined;
      void patiently(controller, "reads", packing(controller), build);
    }
    const starts = (): TemplateResult =>
      segments(controller.t("link"), named(controller, ["from-start", "at-step"]), from, choose);
    // An exercise is always shared from its start.
    return html`${when(!controller.view.exercise, starts)}${built}`;
  }
  return { title: "share", body };
}
