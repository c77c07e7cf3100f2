// What there is room for.

import type { Controller } from "../controller.ts";

export const PANELS = ["narration", "queue", "code", "tree", "counts"] as const;
export type Panel = (typeof PANELS)[number];

/** Whether the panels go beside the board rather than below it. */
export function isWide(controller: Controller): boolean {
  // A phone held sideways has no room below.
  return controller.width >= (controller.page?.header && innerHeight <= 480 ? 630 : 720);
}

export function hasTimeline(controller: Controller): boolean {
  const { exercise, verdict, hasNets, first, last } = controller.view;
  const isStill = !!controller.get("range") && first === last;
  return !exercise && !(hasNets && verdict) && !isStill;
}

export function isChecking(controller: Controller): boolean {
  return controller.checking || !!controller.view.verdict;
}

/** Whether the timeline is that of many nets, rather than of one search. */
export function showsWiring(controller: Controller): boolean {
  return controller.view.hasNets && !controller.get("inspect");
}

export function hasSide(controller: Controller): boolean {
  return shownPanels(controller).length > 0 || !!controller.view.exercise || isChecking(controller);
}

/** Whether the board's card has room for all its controls. */
export function isRoomy(controller: Controller): boolean {
  return controller.width * (isWide(controller) && hasSide(controller) ? 0.66 : 1) >= 750;
}

export function shownPanels(controller: Controller): Panel[] {
  const roomForCode = isWide(controller) && !controller.get("compare");
  const names =
    controller.get("panels") || `narration,queue${roomForCode ? ",code" : ""}${isWide(controller) ? ",counts" : ""}`;
  return PANELS.filter((panel) => names.includes(panel));
}

export function showPanels(controller: Controller, panels: Panel[]): void {
  controller.set("panels", panels.join() || "none");
}
