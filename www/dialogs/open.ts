// Opening a grid: a live preview, and each guess with a control to change it.

import { html } from "lit-html";
import type { TemplateResult } from "lit-html";
import type { Assumption, Cell, Message, Opened, Summary } from "../../build/leeway.js";
import { Arrival } from "../controller.ts";
import type { Controller, Dialog } from "../controller.ts";
import { isMessage, readTexts } from "../engine.ts";
import type { Choices } from "../engine.ts";
import { readFiles } from "../files.ts";
import { dictionary } from "../i18n/index.ts";
import { Speaker } from "../i18n/speaker.ts";
import { button, numberField, segments, when } from "../panels/parts.ts";
import { bring } from "../tasks.ts";
import { newContext } from "../theme.ts";

/** A text box with more than this in it makes the page crawl. */
const LONGEST_SHOWN = 200_000;

class OpenDialog implements Dialog {
  readonly title = "open-title";
  readonly wide = true;
  readonly #controller: Controller;
  readonly #picture = newContext();
  #texts: string[] = [];
  #names: string[] = [];
  #choices: Choices = {};
  /** The reading under way. */
  #reading: Promise<boolean> | undefined;
  #opened: Opened | undefined;
  #summary: Summary | undefined;
  #error: Message | undefined;
  /** Every guess made about this text. One that the user has answered keeps its control. */
  #guesses = new Map<string, Assumption>();

  constructor(controller: Controller) {
    this.#controller = controller;
  }

  onClose(): void {
    if (this.#reading) this.#controller.tasks.cancelChanges();
    this.#reading = undefined;
    this.#opened?.free();
    this.#opened = undefined;
  }

  /** Opens the board at once if the text settles everything. */
  async take(source: File[] | string): Promise<void> {
    const controller = this.#controller;
    try {
      const texts = typeof source === "string" ? [source] : await readFiles(source);
      const names = typeof source === "string" ? [] : source.map((file) => file.name);
      // A file that is no board by itself, such as a map's scenarios, goes with the one before or after it.
      const earlier = { texts: this.#texts, names: this.#names, error: this.#error };
      if (!(await this.#setTexts(texts, names))) return;
      if ((this.#error || earlier.error) && earlier.names.length && names.length) {
        if (!(await this.#setTexts([...earlier.texts, ...texts], [...earlier.names, ...names]))) return;
        if (this.#error && !(await this.#setTexts(texts, names))) return;
      }
    } catch (thrown) {
      this.#refuse(thrown);
    }
    if (this.#opened && !this.#guesses.size) this.#confirm();
    else if (this.#error?.code === "router-only" && controller.view.hasNets) {
      controller.showDialog(undefined);
      controller.check(this.#texts[0]);
    } else if (controller.dialog !== this) controller.showDialog(this);
  }

  #refuse(thrown: unknown): void {
    if (!isMessage(thrown)) throw thrown;
    this.onClose();
    this.#error = thrown;
    this.#controller.redraw();
  }

  #setTexts(texts: string[], names: string[]): Promise<boolean> {
    [this.#texts, this.#names, this.#summary] = [texts, names, undefined];
    this.#guesses.clear();
    return this.#read({});
  }

  /** Says whether it got as far as a board or an error. */
  async #read(choices: Choices): Promise<boolean> {
    this.onClose();
    [this.#choices, this.#error] = [choices, undefined];
    this.#controller.redraw();
    if (!this.#texts.some((text) => text)) return true;
    try {
      const reading = (this.#reading = bring(this.#controller, readTexts(this.#texts, choices), (finish) =>
        this.#preview(finish),
      ));
      const ended = await reading;
      if (this.#reading !== reading) return ended;
      this.#reading = undefined;
      if (!ended) this.#refuse({ code: "opening-stopped", args: [] });
      return ended;
    } catch (thrown) {
      this.#refuse(thrown);
      return true;
    }
  }

  #preview(finish: () => Opened): void {
    try {
      this.#opened = finish();
      this.#summary = this.#opened.summary();
      for (const about of this.#guesses.keys())
        if (!((about === "endpoints" ? "source" : about) in this.#choices)) this.#guesses.delete(about);
      this.#summary.assumptions.forEach((guess, index) =>
        this.#guesses.set(
          guess.options.length || guess.about === "endpoints" ? guess.about : guess.about + index,
          guess,
        ),
      );
      this.#controller.widget.paintOther(this.#opened, this.#picture, 340, 240, false);
    } catch (thrown) {
      this.#refuse(thrown);
    }
  }

  #confirm(): void {
    const [controller, opened] = [this.#controller, this.#opened];
    // The button is disabled only from the next frame on.
    if (!opened) return;
    const stepGiven =
      this.#summary!.settings.some(([name]) => name === "step") || /\b(g|example)=/.test(this.#texts[0].slice(0, 2000));
    this.#opened = undefined;
    controller.open(opened, Arrival.byHand);
    if (!stepGiven) controller.toEnd();
    controller.showDialog(undefined);
  }

  #endpoints(summary: Summary, base: number): TemplateResult[] {
    const ends = { source: this.#choices.source ?? summary.source, target: this.#choices.target ?? summary.target };
    return (["source", "target"] as const).map((end, index) => {
      const field = (axis: 0 | 1, label: string, size: number): TemplateResult =>
        numberField(label, ends[end][axis] + base, [base, size - 1 + base], (value) => {
          const cell: Cell = [...ends[end]];
          cell[axis] = value - base;
          void this.#read({ ...this.#choices, ...ends, [end]: cell });
        });
      return html`${field(0, this.#controller.t("choice-row", "ab"[index]), summary.rows)}${field(1, this.#controller.t("choice-col"), summary.cols)}`;
    });
  }

  #control({ about, options, chosen }: Assumption, summary: Summary, base: number): unknown {
    const controller = this.#controller;
    const choose = (value: string | number): unknown => this.#read({ ...this.#choices, [about]: value });
    if (about === "endpoints") return html`<div class="fields">${this.#endpoints(summary, base)}</div>`;
    if (about === "scenario")
      return numberField(
        controller.t("choice-scenario"),
        this.#choices.scenario ?? Number(chosen),
        [1, Number(options[0])],
        choose,
        "row",
      );
    if (about !== "wall" && about !== "base") return "";
    const label = controller.t(`choice-${about}`);
    const symbols = options.map((option) => [option, option.trim() || controller.t("blank")] as const);
    const picker = segments(label, symbols, String(this.#choices[about] ?? chosen), (option) =>
      choose(about === "base" ? Number(option) : option),
    );
    return html`<div class="row"><span>${label}</span>${picker}</div>`;
  }

  #findings(summary: Summary): TemplateResult {
    const controller = this.#controller;
    const base = Number(new Map(summary.settings).get("base") ?? 1);
    const voice = new Speaker(dictionary, controller.voice.language, base);
    const guess = (each: Assumption): TemplateResult =>
      html`<div class="guess">${when(summary.assumptions.includes(each), () => html`<p>${voice.say(each.message)}</p>`)}${this.#control(each, summary, base)}</div>`;
    return html`${when(this.#opened, () => html`<figure>${this.#picture.canvas}<figcaption aria-live="polite">${controller.t("preview", summary.rows, summary.cols, summary.walls)}</figcaption></figure>`)}
      ${when(this.#guesses.size, () => html`<div class="guesses"><h3>${controller.t("guesses")}</h3>${[...this.#guesses.values()].map(guess)}</div>`)}`;
  }

  body(): TemplateResult {
    const controller = this.#controller;
    const shown = this.#texts.length === 1 && this.#texts[0].length <= LONGEST_SHOWN ? this.#texts[0] : "";
    function paste(this: OpenDialog, event: ClipboardEvent): void {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      void this.take(text);
    }
    const pick = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files!.length) void this.take([...input.files!]);
      // Or picking the same file again, once it is corrected, would be no change.
      input.value = "";
    };
    return html`<textarea data-first rows="7" wrap="off" spellcheck="false" aria-label=${controller.t("open-hint")} placeholder=${this.#names.join("\n") || controller.t("open-hint")}
        .value=${shown} @input=${({ target }: Event) => this.#setTexts([(target as HTMLTextAreaElement).value], [])} @paste=${paste.bind(this)}></textarea>
      ${when(this.#error, () => html`<p class="notice error" role="alert">${controller.voice.say(this.#error!)}</p>`)}
      ${when(this.#summary, () => html`<div class="findings">${this.#findings(this.#summary!)}</div>`)}
      <div class="actions">
        <input type="file" multiple hidden @change=${pick} />
        ${button(controller.t("choose-files"), ({ target }) => ((target as HTMLElement).previousElementSibling as HTMLElement).click())}
        <button class="primary" ?disabled=${!this.#opened} @click=${() => this.#confirm()}>${controller.t("open")}</button>
      </div>`;
  }
}

export function openDialog(controller: Controller): Dialog {
  return new OpenDialog(controller);
}

/** Takes a grid that was pasted or dropped. */
export function offer(controller: Controller, source: File[] | string): Promise<void> {
  return (controller.dialog instanceof OpenDialog ? controller.dialog : new OpenDialog(controller)).take(source);
}
