// The address bar follows the work, and the work follows the address bar.

import { Opened, settingNames } from "../../build/leeway.js";
import { Arrival } from "../controller.ts";
import type { Controller } from "../controller.ts";
import { bring } from "../tasks.ts";

/** A longer link goes into the tab's history entry, and the address gets only this marker. */
const LONGEST_ADDRESS = 100_000;
const KEPT_IN_TAB = "#kept-in-this-tab";
/** Packing a large board would cost frames, and WebKit allows only 100 changes of address in 10 seconds. */
const QUIET_MS = 250;
const LAST_MOMENT = "leeway-last-moment";

/** Storage and history both throw in sandboxed and `srcdoc` frames, where there is then nothing to keep. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The address less Leeway's own parameters. The server may need the rest to give the page again. */
function hostAddress(): string {
  const own = ["", "g", "example", ...settingNames().split(" ")];
  const others = location.search.split(/[?&]/).filter((part) => !own.includes(part.split("=")[0]));
  return location.href.replace(/[?#].*/, "") + (others.length ? `?${others.join("&")}` : "");
}

/** A setting may be spelled in any letter case. */
function without(link: string, setting: string): string {
  return link.replace(new RegExp(`([#?&])(amp;)?${setting}(=[^#?&]*|(?=[#?&]|$))`, "gi"), "$1");
}

/** `home` is the link that a lesson file opens at. */
export function followAddress(controller: Controller, home: string): () => void {
  const current = (): string => controller.widget.link("");
  let written = "";
  let isKept = false;
  let timer = 0;
  /** The opening of the link in the address bar, while it is under way. */
  let opening: Promise<boolean> | undefined;

  /** A link that `resumes` is newer than the address. */
  async function load(link: string | undefined, arrival: number, resumes = false): Promise<void> {
    controller.tasks.cancelChanges();
    controller.dismiss();
    isKept = location.hash === KEPT_IN_TAB;
    if (arrival === Arrival.fromHost || controller.boardless)
      controller.expectBoard(() => load(link, arrival, resumes));
    if (link === undefined) return controller.fail({ code: "board-elsewhere", args: [] });
    const opened = (opening = bring(controller, Opened.fromLink(link), (finish) => {
      controller.open(finish(), arrival);
      controller.settle();
      attempt(() => sessionStorage.removeItem(LAST_MOMENT));
      // Where the link is not known at once, the address is written again when it is.
      written = !resumes && controller.widget.prepareLink() >= 1 ? current() : "";
      controller.autoplay();
    }));
    // The address of a link that was cancelled goes back to the board that stayed.
    if (!(await opened) && !controller.error) written = "";
    if (controller.error?.code === "bad-setting") {
      const mended = without(link, String(controller.error.args[0]));
      controller.mend = () => load(mended, arrival, true);
    }
    if (opening === opened) opening = undefined;
    if (document.hidden) controller.frame();
  }

  function addressed(): string | undefined {
    if (location.hash === KEPT_IN_TAB) return history.state?.link;
    const given = location.search + location.hash;
    return /[#?&](g|example)\b/.test(given) ? given : `${home}&${given}`;
  }

  function write(): void {
    // A bad link stays in the address bar, to be corrected, until there is new work to keep.
    if (
      controller.boardless ||
      controller.tasks.size ||
      controller.view.progress !== undefined ||
      controller.host.shadowRoot!.querySelector("canvas:active")
    )
      return;
    if (controller.widget.prepareLink() < 1) return void (timer = window.setTimeout(write));
    const link = current();
    if (link !== written) store(link, "replaceState");
  }

  function store(link: string, how: "replaceState" | "pushState"): void {
    const fits = link.length <= LONGEST_ADDRESS;
    attempt(() => {
      history[how](fits ? {} : { link }, "", hostAddress() + (fits ? `#${link}` : KEPT_IN_TAB));
      [written, isKept] = [link, !fits];
    });
  }

  // Undo does not outlast a reload, so a board of the user's own keeps a place in the tab's history.
  controller.onReplace = () => {
    if (parent !== window || controller.boardless) return;
    const link = current();
    if (home || link.startsWith("g=")) for (const how of ["replaceState", "pushState"] as const) store(link, how);
  };

  // A reload can come before the address has caught up.
  addEventListener("pagehide", () => {
    if (!controller.boardless && !opening && current() !== written)
      attempt(() => sessionStorage.setItem(LAST_MOMENT, `${location.href} ${current()}`));
  });
  // Going back to a stored board starts afresh, or Undo would put the board that was left in its place.
  const follow = (): unknown => load(addressed(), history.state ? Arrival.fromHost : Arrival.byLink);
  addEventListener("hashchange", follow);
  // Two boards that are both kept in the tab have the same address.
  addEventListener("popstate", () => isKept && location.hash === KEPT_IN_TAB && follow());

  const [address, lastLink] = attempt(() => sessionStorage.getItem(LAST_MOMENT))?.split(" ") ?? [];
  const reloaded =
    (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type !== "navigate";
  const resumes = reloaded && address === location.href;
  if (!resumes) attempt(() => sessionStorage.removeItem(LAST_MOMENT));
  void load(resumes ? lastLink : addressed(), Arrival.fromHost, resumes);
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(write, QUIET_MS);
  };
}
