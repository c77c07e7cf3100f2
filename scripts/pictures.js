// Takes the pictures in docs/pictures/ from the built page.

import { join } from "node:path";
import { chromium } from "playwright-core";
import { serve } from "./serve.js";
import { findChromium } from "./setup.js";
import { root } from "./shell.js";

const PICTURES = {
  page: "step=117&lang=en",
  "page-zh": "step=117&lang=zh-Hans",
  tree: "step=60&panels=narration,queue,tree,counts&lang=en",
  wiring: "example=circuit&step=30&lang=en&theme=dark",
};

const server = await serve(0);
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, link] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  await page.goto(`${server.url}#${link}`);
  await page.locator("leeway-grid").evaluate((grid) => grid.ready);
  await page.screenshot({ path: join(root, `docs/pictures/${name}.png`) });
}
await browser.close();
server.close();
