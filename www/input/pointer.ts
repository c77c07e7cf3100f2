// Mouse, pen and touch on the canvas.

import type { Controller } from "../controller.ts";

type Point = [x: number, y: number];

export function listenToPointer(controller: Controller, canvas: HTMLCanvasElement): void {
  const down = new Map<number, Point>();

  /** Scaled, so that it is right inside a slide that CSS has scaled. */
  function place({ clientX, clientY }: MouseEvent): Point {
    const box = canvas.getBoundingClientRect();
    return [
      ((clientX - box.left) / box.width) * canvas.clientWidth,
      ((clientY - box.top) / box.height) * canvas.clientHeight,
    ];
  }

  /** The middle of two fingers, and how far apart they are. */
  function span(): [number, number, number] {
    const [[x, y], [otherX, otherY]] = down.values();
    return [(x + otherX) / 2, (y + otherY) / 2, Math.hypot(x - otherX, y - otherY) || 1];
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, place(event));
    controller.keyboardPointing = false;
    controller.act((widget) => (down.size > 1 ? widget.abandon() : widget.press(...place(event), event.button === 1)));
  });

  function end(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    // The browser cancels a touch that turns into scrolling, which is no tap.
    controller.act((widget) =>
      event.type === "pointercancel" && controller.tool === "pan" ? widget.abandon() : widget.release(),
    );
  }

  canvas.addEventListener("pointermove", (event) => {
    if (!event.buttons) end(event);
    const point = place(event);
    if (!down.has(event.pointerId)) {
      controller.keyboardPointing = false;
      controller.act((widget) => canvas.classList.toggle("over-pin", widget.hover(...point)));
    } else if (down.size > 1) {
      const [x, y, gap] = span();
      down.set(event.pointerId, point);
      const [newX, newY, newGap] = span();
      controller.act((widget) => widget.transform(newGap / gap, x, y, newX - x, newY - y));
    } else {
      down.set(event.pointerId, point);
      const trail = event.getCoalescedEvents?.() ?? [];
      controller.act((widget) => [...trail, event].forEach((each) => widget.drag(...place(each))));
    }
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) canvas.addEventListener(type, end);

  function stopPointing(): void {
    if (canvas.isConnected) controller.act((widget) => widget.pointAt(new Uint32Array()));
  }
  canvas.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || controller.keyboardPointing || stopPointing(),
  );
  canvas.addEventListener("blur", stopPointing);

  canvas.addEventListener(
    "wheel",
    (event) => {
      const zooms = event.ctrlKey || event.metaKey;
      // A plain wheel belongs to whatever the element is embedded in.
      if (!zooms && !(controller.page?.header && controller.view.zoomed)) return;
      event.preventDefault();
      const unit = event.deltaMode ? -16 : -1;
      const factor = zooms ? Math.exp(Math.max(-30, Math.min(30, event.deltaY * unit)) / 100) : 1;
      const shift: Point = zooms ? [0, 0] : [event.deltaX * unit, event.deltaY * unit];
      controller.act((widget) => widget.transform(factor, ...place(event), ...shift));
    },
    { passive: false },
  );
}
