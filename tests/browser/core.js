// The headless API, loaded, and what tests ask of a board.

import * as core from "../../dist/core.js";

await core.init();

export { core };

/** The board's rows, as `#`, `.`, `a` and `b`. */
export function rowsOf(board) {
  const symbol = (cell) =>
    `${cell}` === `${board.source}` ? "a" : `${cell}` === `${board.target}` ? "b" : board.isWall(cell) ? "#" : ".";
  return Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.cols }, (_, col) => symbol([row, col])).join(""),
  );
}

/** What a row of `expected.tsv` says about a board. */
export function factsOf(board) {
  const { rows, cols, source, target } = board;
  const run = core.search(board);
  const walls = board.text().split("#").length - 1;
  run.free();
  return { rows, cols, walls, source, target, length: run.length };
}

export function linkTo(rows, settings) {
  return core.link(core.read([rows].flat().join("\n")).board, settings);
}
