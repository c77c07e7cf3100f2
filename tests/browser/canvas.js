// Reads the board off the canvas, by noting what is drawn on it. Cells count from 1, as on screen.

/** Runs in the page. Each canvas keeps the texts and strokes of its latest picture. */
export function recordDrawing() {
  const prototype = CanvasRenderingContext2D.prototype;
  function watch(name, note) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      note((this.canvas.drawn ??= { texts: [], strokes: [], path: [] }), this, ...args);
      return original.apply(this, args);
    };
  }
  watch("setTransform", (drawn) => Object.assign(drawn, { texts: [], strokes: [] }));
  watch("beginPath", (drawn) => (drawn.path = []));
  for (const name of ["moveTo", "lineTo"]) watch(name, (drawn, _, x, y) => drawn.path.push([x, y]));
  watch("stroke", (drawn, context) => drawn.strokes.push({ colour: context.strokeStyle, points: drawn.path }));
  watch("fillText", (drawn, { font, fillStyle }, text, x, y) => {
    drawn.texts.push({ text, colour: fillStyle, x, y: y - 0.35 * font.match(/(\d+)px/)[1] });
  });
}

/** Runs in the page. */
export async function latestDrawing(grid) {
  await grid.ready;
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  const canvas = grid.shadowRoot.querySelector(".stage canvas");
  const { left, top, width } = canvas.getBoundingClientRect();
  const [routeColour, axisColour] = ["--route", "--muted"].map((name) =>
    getComputedStyle(canvas).getPropertyValue(name).slice(0, 7),
  );
  return { ...canvas.drawn, left, top, scale: width / canvas.clientWidth, routeColour, axisColour };
}

/** Finds the cells from the numbers on the axes. */
export function interpret({ texts, strokes, left, top, scale, routeColour, axisColour }) {
  const numbers = texts.filter((text) => text.colour === axisColour);
  const edge = Math.min(...numbers.map((text) => text.y));
  function axis(along) {
    const marks = numbers.filter((text) => (text.y === edge) === (along === "x"));
    const [first, last] = [marks[0], marks.at(-1)];
    const size = (last[along] - first[along]) / (last.text - first.text);
    const place = (index) => first[along] + (index - first.text) * size;
    return { size, place, index: (at) => Math.round((at - first[along]) / size) + Number(first.text) };
  }
  const [rows, cols] = [axis("y"), axis("x")];
  const labels = {};
  for (const each of texts.filter((text) => !numbers.includes(text))) {
    if (/^\d+$/.test(each.text)) labels[[rows.index(each.y), cols.index(each.x)]] = Number(each.text);
  }
  const corners = strokes.find(({ colour, points }) => colour === routeColour && points.length)?.points ?? [];
  const route = [];
  for (const [row, col] of corners.map(([x, y]) => [rows.index(y), cols.index(x)])) {
    if (!route.length) route.push([row, col]);
    for (let [r, c] = route.at(-1); Math.abs(row - r) + Math.abs(col - c) > 0;)
      route.push([(r += Math.sign(row - r)), (c += Math.sign(col - c))]);
  }
  return {
    labels,
    route: route.join(" "),
    cellSize: cols.size,
    /** The middle of a cell, in the window. */
    at: (row, col) => [left + cols.place(col) * scale, top + rows.place(row) * scale],
  };
}
