// Grids that are pasted or dropped on the element, and the output that an empty checker waits for.

import type { Controller } from "../controller.ts";
import { offer } from "../dialogs/open.ts";

export function listenForGrids(controller: Controller, signal: AbortSignal): void {
  const { host } = controller;

  function receive(event: Event, data: DataTransfer | null): void {
    const inField = (event.composedPath()[0] as Element).matches?.("input,textarea");
    const text = data?.getData("text/plain");
    // A spreadsheet puts a picture on the clipboard beside its text.
    const files = text && event.type === "paste" ? [] : [...(data?.files ?? [])];
    if (!controller.view.editable || (inField && !files.length) || !(text || files.length)) return;
    event.preventDefault();
    const isAwaited = !files.length && controller.checking && !controller.widget.hasAnswer();
    if (isAwaited && !/#(g|example)=/.test(text!)) controller.check(text!);
    else void offer(controller, files.length ? files : text!);
  }

  // A paste outside a field goes to the document, wherever the focus is.
  document.addEventListener(
    "paste",
    (event) => (controller.page || host.matches(":focus-within")) && receive(event, event.clipboardData),
    { signal },
  );
  host.addEventListener("dragover", (event) => controller.view.editable && event.preventDefault(), { signal });
  host.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
}
