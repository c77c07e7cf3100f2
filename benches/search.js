// Leeway's searches beside their peers'. It runs unchanged in Node and in the browser.

import PF from "pathfinding";
import { asText, fromMap, generate, PATTERNS } from "./boards.js";

/** `pathfinding` makes an object for each cell, which takes gigabytes past this many. */
const MOST_CELLS_FOR_PATHFINDING = 2048 * 2048;

/** @typedef {{ prepare?: () => void, run: () => number }} Contestant */

/**
 * Lee's algorithm as a competent programmer writes it: padded typed arrays, kept between searches.
 * @param {import("./boards.js").Grid} grid
 * @returns {Contestant}
 */
function plainBfs({ rows, cols, walls, source, target }) {
  const width = cols + 2;
  const blank = new Int32Array((rows + 2) * width).fill(-2);
  for (let at = 0; at < walls.length; at++)
    blank[(Math.floor(at / cols) + 1) * width + (at % cols) + 1] = -1 - walls[at];
  const [from, to] = [source, target].map(([row, col]) => (row + 1) * width + col + 1);
  const [labels, queue] = [new Int32Array(blank.length), new Int32Array(walls.length)];
  return { run: () => flood(blank, labels, queue, width, from, to) };
}

/** @type {(blank: Int32Array, labels: Int32Array, queue: Int32Array, width: number, from: number, to: number) => number} */
function flood(blank, labels, queue, width, from, to) {
  labels.set(blank);
  labels[from] = 0;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail && labels[to] < 0; head++) {
    const here = queue[head];
    const next = labels[here] + 1;
    if (labels[here + 1] === -1) labels[(queue[tail++] = here + 1)] = next;
    if (labels[here + width] === -1) labels[(queue[tail++] = here + width)] = next;
    if (labels[here - 1] === -1) labels[(queue[tail++] = here - 1)] = next;
    if (labels[here - width] === -1) labels[(queue[tail++] = here - width)] = next;
  }
  for (let here = to, label = labels[to] - 1; label >= 0; label--) {
    here +=
      labels[here + 1] === label
        ? 1
        : labels[here + width] === label
          ? width
          : labels[here - 1] === label
            ? -1
            : -width;
    queue[label] = here;
  }
  return labels[to];
}

/**
 * @param {import("./boards.js").Grid} grid
 * @param {string} finder
 * @returns {Contestant}
 */
function pathfinding({ rows, cols, walls, source, target }, finder) {
  const matrix = Array.from({ length: rows }, (_, row) => walls.subarray(row * cols, (row + 1) * cols));
  let nodes;
  return {
    prepare: () => (nodes = new PF.Grid(cols, rows, matrix)),
    run() {
      const route = new PF[finder]().findPath(source[1], source[0], target[1], target[0], nodes);
      nodes = undefined;
      return route.length - 1;
    },
  };
}

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs them in turn, round after round, and gives each one's median milliseconds.
 * @param {string} name
 * @param {Contestant[]} contestants
 * @param {number} rounds
 * @param {number} batch Runs for each reading of the clock, which in a browser ticks every 0.1 ms.
 * @param {number} [slack] How much longer the peer's route may be.
 * @returns {number[]}
 */
function race(name, contestants, rounds, batch, slack = 0) {
  const times = contestants.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    const lengths = contestants.map((contestant, index) => {
      let [spent, length] = [0, 0];
      for (let turn = 0; turn < batch; turn++) {
        contestant.prepare?.();
        const start = performance.now();
        length = contestant.run();
        spent += performance.now() - start;
      }
      if (round) times[index].push(spent / batch);
      return length;
    });
    if (lengths[1] < lengths[0] || lengths[1] > lengths[0] + slack)
      throw new Error(`${name}: the lengths differ, ${lengths}`);
  }
  return times.map(median);
}

/**
 * @param {typeof import("../www/core.ts")} core
 * @param {{ name: string, map: string, scenarios: string }[]} maps
 * @param {boolean} withPathfinding
 * @returns {Promise<{ name: string, cells: number, bfs: number[], lee?: number[], astar?: number[], bidirectional?: number[] }[]>}
 */
export async function measureSearches(core, maps, withPathfinding) {
  const sizes = [[4096], [3001], [2048, true], [1100, true], [1024], [256], [64]];
  const makers = sizes.flatMap(([size, central]) => PATTERNS.map((pattern) => () => generate(pattern, size, central)));
  const results = [];
  // Small boards come last, when the engine has warmed up.
  for (const make of [...maps.map((files) => () => fromMap(files)), ...makers]) {
    const grid = make();
    const { board } = core.read(asText(grid));
    const cells = grid.walls.length;
    /** @type {(algorithm: string) => Contestant} */
    const leeway = (algorithm) => ({
      run() {
        const run = core.search(board, { algorithm });
        run.free();
        return run.length ?? -1;
      },
    });
    const batch = Math.ceil(2 ** 19 / cells);
    const result = { name: grid.name, cells, bfs: race(grid.name, [leeway("lee"), plainBfs(grid)], 7, batch) };
    if (withPathfinding && cells <= MOST_CELLS_FOR_PATHFINDING) {
      result.lee = race(grid.name, [leeway("lee"), pathfinding(grid, "BreadthFirstFinder")], 3, batch);
    }
    if (withPathfinding && cells === 1024 * 1024) {
      result.astar = race(grid.name, [leeway("astar"), pathfinding(grid, "AStarFinder")], 3, 1);
      // Its two-way search stops at first contact, and can be a move or two long.
      result.bidirectional = race(
        grid.name,
        [leeway("bidirectional"), pathfinding(grid, "BiBreadthFirstFinder")],
        3,
        1,
        2,
      );
    }
    board.free();
    results.push(result);
    await new Promise((resume) => setTimeout(resume));
  }
  return results;
}
