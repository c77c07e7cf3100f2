// Gives the core the host's colours and font, and gives the styles the core's palette.

import type { Widget } from "../build/leeway.js";

const HOST_COLOURS = ["background", "wall", "route", "accent"];

let spare: CanvasRenderingContext2D | undefined;

export function newContext(settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d", settings)!;
}

/** A canvas that any element may draw on for a moment. */
export function scratch(): CanvasRenderingContext2D {
  return (spare ??= newContext());
}

/** Any CSS colour as `0xRRGGBBAA`, or 0 if it is none. */
function colourNumber(colour: string): number {
  if (!CSS.supports("color", colour)) return 0;
  const context = newContext();
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return (new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0) | 0xff) >>> 0;
}

/** Returns the declarations of the palette's custom properties. */
export function dress(widget: Widget, host: HTMLElement, dark: boolean, routerNames: string[]): string {
  const style = getComputedStyle(host);
  const colours = Uint32Array.from(HOST_COLOURS, (name) => colourNumber(style.getPropertyValue(`--leeway-${name}`)));
  return widget.dress(dark, style.fontFamily || "sans-serif", colours, routerNames);
}
