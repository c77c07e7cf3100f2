// The one script behind `leeway.js`, `index.html` and lesson files. On a server, or loaded twice, it does nothing.

import { defineElement } from "./element.ts";
import { startPage } from "./page/index.ts";

if (typeof customElements !== "undefined" && !customElements.get("leeway-grid")) {
  defineElement();
  const home = document.documentElement.dataset.leeway;
  if (home !== undefined) startPage(home);
}
