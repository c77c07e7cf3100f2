// Keys. Those that are handled go no further, so a slide deck around the element stays where it is.

import type { Controller } from "../controller.ts";
import { hasTimeline } from "../panels/shown.ts";
import { travel } from "../tasks.ts";

const ARROWS: Record<string, [rows: number, cols: number]> = {
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowUp: [-1, 0],
};

type Action = (() => unknown) | undefined;

function onBoard(controller: Controller, { key, shiftKey }: KeyboardEvent): Action {
  const { widget } = controller;
  if (key in ARROWS) {
    return () => {
      const [rows, cols] = ARROWS[key].map((move) => move * (shiftKey ? 10 : 1));
      controller.keyboardPointing = true;
      widget.movePointer(rows, cols);
    };
  }
  if (key === "Enter" || (key === " " && controller.keyboardPointing)) return () => widget.activate();
  const endpoint = ["a", "b"].indexOf(key.toLowerCase());
  return endpoint < 0 ? undefined : () => widget.placeEndpoint(endpoint);
}

function onTimeline(controller: Controller, key: string, target: Element): Action {
  const onSlider = target.role === "slider";
  if (["PageDown", "ArrowRight", "."].includes(key) || (onSlider && key === "ArrowUp")) return () => controller.skip(1);
  if (["PageUp", "ArrowLeft", ","].includes(key) || (onSlider && key === "ArrowDown")) return () => controller.skip(-1);
  if (key === " ") return () => controller.toggle();
  return ({ Home: () => controller.seek(0), End: () => controller.toEnd() } as Record<string, Action>)[key];
}

function anywhere(controller: Controller, key: string, target: Element): Action {
  const steps = hasTimeline(controller);
  if (key === " " && target.closest("button,summary")) {
    if (!controller.focusFollowsClick) return () => (target as HTMLElement).click();
    // The browser would press it.
    if (!steps) return () => {};
  }
  const zoom = ({ "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 } as Record<string, number | undefined>)[key];
  if (zoom !== undefined) return () => controller.widget.zoom(zoom);
  return steps ? onTimeline(controller, key, target) : undefined;
}

function actionFor(controller: Controller, event: KeyboardEvent, target: Element): Action {
  const { key } = event;
  const { view, widget } = controller;
  if (key === "Escape") {
    if (controller.dialog) return () => controller.showDialog(undefined);
    if (controller.tasks.size || view.progress !== undefined) return () => controller.cancelWork();
    return view.prompt || controller.keyboardPointing ? () => widget.abandon() || stopPointing(controller) : undefined;
  }
  if (controller.dialog || controller.boardless || event.altKey || target.matches("input,select,textarea"))
    return undefined;
  if (event.ctrlKey || event.metaKey) {
    const redoes = key.toLowerCase() === "y" || event.shiftKey;
    return /^[yz]$/i.test(key) && view.editable ? () => travel(controller, redoes) : undefined;
  }
  return (target.role === "application" ? onBoard(controller, event) : undefined) ?? anywhere(controller, key, target);
}

function stopPointing(controller: Controller): void {
  controller.keyboardPointing = false;
  controller.widget.pointAt(new Uint32Array());
}

export function onKey(controller: Controller, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  if (["Tab", "Enter"].includes(event.key)) controller.focusFollowsClick = false;
  const action = actionFor(controller, event, target);
  // Typing in a dialog or a field is handled too, by the browser.
  if (action || controller.dialog || target.matches("input,select,textarea")) event.stopPropagation();
  if (!action) return;
  event.preventDefault();
  controller.act(action);
}
