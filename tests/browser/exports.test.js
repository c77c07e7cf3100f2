import assert from "node:assert/strict";
import { test } from "node:test";
import { core, linkTo } from "./core.js";
import { TEXTBOOK, TEXTBOOK_LABELS, TEXTBOOK_STEPS } from "./fixtures.js";
import { downloaded, eventually, frames, open } from "./support.js";

const exported = (page, grid, name) => downloaded(page, () => grid.click("Export", name));

/** Runs in the page: the share of pixels that plainly differ between two images, at the size of the first. */
async function difference(sources) {
  const images = sources.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const { width, height } = images[0];
  const [first, second] = images.map((image) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  });
  return first.filter((level, index) => Math.abs(level - second[index]) > 60).length / (width * height * 3);
}

const dataUrl = (type, { bytes }) => `data:image/${type};base64,${bytes.toString("base64")}`;

test("SVG and PNG show the step on screen", async (t) => {
  const { page, grid } = await open(t, "#step=60");
  const onScreen = await grid.find(".stage canvas").evaluate((canvas) => canvas.drawn.texts.map(({ text }) => text));
  const [svg, png] = [await exported(page, grid, /^SVG/), await exported(page, grid, /^PNG/)];
  assert.deepEqual([svg.name, png.name], ["leeway.svg", "leeway.png"]);
  assert.deepEqual(String(svg.bytes).match(/[^>]+(?=<\/text>)/g), onScreen);
  const same = await page.evaluate(difference, [dataUrl("svg+xml", svg), dataUrl("png", png)]);
  await grid.call("seek", "end");
  const later = await page.evaluate(difference, [
    dataUrl("svg+xml", svg),
    dataUrl("png", await exported(page, grid, /^PNG/)),
  ]);
  assert.ok(same < 0.01 && later > 0.03, `${same} and ${later}`);
});

test("walls and the route stand out in greyscale, in both themes", async (t) => {
  const linear = (level) => ((level / 255 + 0.055) / 1.055) ** 2.4;
  const grey = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  for (const theme of ["light", "dark"]) {
    const { grid } = await open(t, `#step=end&theme=${theme}`);
    const { at } = await grid.drawing();
    for (const pair of [
      [at(1, 3), at(1, 4)],
      [at(6, 5.6), at(6.35, 5.7)],
    ]) {
      const [one, other] = (await Promise.all(pair.map(grid.pixel))).map(grey);
      assert.ok(Math.max(one / other, other / one) >= 3, `${theme}: ${one} and ${other}`);
    }
  }
});

test("the GIF holds the whole run, and loops", async (t) => {
  const { page, grid } = await open(t, "#step=end");
  const gif = await exported(page, grid, /^GIF/);
  const { frameCount, loops, last } = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const track = decoder.tracks.selectedTrack;
    const { image } = await decoder.decode({ frameIndex: track.frameCount - 1 });
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.displayWidth,
      height: image.displayHeight,
    });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return { frameCount: track.frameCount, loops: track.repetitionCount, last: canvas.toDataURL() };
  }, gif.bytes.toString("base64"));
  assert.deepEqual([frameCount, loops], [TEXTBOOK_STEPS + 1, Infinity]);
  const end = dataUrl("png", await exported(page, grid, /^PNG/));
  assert.ok((await page.evaluate(difference, [last, end])) < 0.01);
  assert.ok((await page.evaluate(difference, [dataUrl("gif", gif), end])) > 0.03);
});

test("a long export shows its progress, and can be cancelled", async (t) => {
  const { page, grid } = await open(t, "#example=maze");
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  // Pressed from inside the page, so that even a fast machine cannot finish first.
  await grid.element.evaluate(({ shadowRoot }) => {
    new MutationObserver(() => {
      const share = shadowRoot.querySelector(".busy progress")?.value;
      if (!share) return;
      window.cancelledAt ??= share;
      shadowRoot.querySelector(".busy button").click();
    }).observe(shadowRoot, { subtree: true, childList: true, attributes: true });
  });
  await grid.click("Export", /^GIF/);
  await eventually(() => page.evaluate(() => window.cancelledAt > 0 && window.cancelledAt < 1), true);
  await grid.find(".busy").waitFor({ state: "detached" });
  await frames(page);
  await exported(page, grid, /^SVG/);
  assert.deepEqual(names, ["leeway.svg"]);
});

test("the result as text has the labels, the route and the picture, and reopens", async (t) => {
  const { page, grid } = await open(t);
  const { bytes, path } = await exported(page, grid, /^Result as text/);
  const route = "(3, 2) (4, 2) (5, 2) (5, 3) (5, 4) (6, 4) (6, 5) (6, 6) (5, 6) (4, 6)";
  const picture = core.search(core.example("textbook").board).text();
  assert.equal(
    String(bytes).split("\nend\n")[1],
    `\nlabels\n${TEXTBOOK_LABELS.join("\n")}\n\nroute\n${route}\n\npicture\n${picture}`,
  );
  await grid.click("Examples", /^A spiral/);
  await grid.drop(path);
  await eventually(grid.rows, TEXTBOOK);
});

test("a saved board reopens with its rules", async (t) => {
  const link = linkTo(TEXTBOOK.with(0, "#.#...#"), { order: "uldr", firstLabel: 2, step: "end" });
  const { page, grid } = await open(t, `#${link}`);
  const { bytes, path } = await exported(page, grid, /^Save the board/);
  assert.match(String(bytes), /^leeway 1\nsize 7 7\norder uldr\n/);
  const other = await open(t);
  await other.grid.drop(path);
  await eventually(other.grid.link, link);
});
