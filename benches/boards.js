// Boards for the benchmark, made without Leeway's own generators.

/** @typedef {{ name: string, rows: number, cols: number, walls: Uint8Array, source: number[], target: number[] }} Grid */

export const PATTERNS = ["open", "random", "maze", "rooms"];

/**
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
export function seeded(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/** @type {Record<string, (walls: Uint8Array, size: number, below: (bound: number) => number) => void>} */
const MAKERS = {
  open() {},
  random(walls, size, below) {
    for (let at = 0; at < walls.length; at++) walls[at] = below(4) === 0 ? 1 : 0;
    for (const corner of [0, (size >> 1) - 4, size - 8]) {
      for (let row = corner; row < corner + 8; row++) walls.fill(0, row * size + corner, row * size + corner + 8);
    }
  },
  maze(walls, size, below) {
    walls.fill(1, 1);
    for (const stack = [0]; stack.length;) {
      const at = stack.at(-1);
      const col = at % size;
      const ways = [col + 2 < size && 1, col > 1 && -1, size, -size].filter((way) => way && walls[at + 2 * way] === 1);
      if (!ways.length) stack.pop();
      else {
        const way = ways[below(ways.length)];
        walls[at + way] = walls[at + 2 * way] = 0;
        stack.push(at + 2 * way);
      }
    }
  },
  rooms(walls, size, below) {
    for (let at = 0; at < walls.length; at++)
      walls[at] = (at % size) % 16 === 15 || Math.floor(at / size) % 16 === 15 ? 1 : 0;
    for (let top = 0; top < size; top += 16) {
      for (let left = 0; left < size; left += 16) {
        if (left + 15 < size) walls[(top + below(Math.min(15, size - top))) * size + left + 15] = 0;
        walls[(top + 15) * size + left + below(Math.min(15, size - left))] = 0;
      }
    }
  },
};

/**
 * @param {string} pattern
 * @param {number} size
 * @param {boolean} [central] Whether the source is in the middle rather than in a corner.
 * @returns {Grid}
 */
export function generate(pattern, size, central = false) {
  const walls = new Uint8Array(size * size);
  MAKERS[pattern](walls, size, seeded(size));
  const [first, last] = [central ? (size >> 1) & ~1 : 0, (size - 1) & ~1];
  return {
    name: `${pattern} ${size}²${central ? " central" : ""}`,
    rows: size,
    cols: size,
    walls,
    source: [first, first],
    target: [last, last],
  };
}

/**
 * A Moving AI map, between the endpoints of its longest scenario.
 * @param {{ name: string, map: string, scenarios: string }} files
 * @returns {Grid}
 */
export function fromMap({ name, map, scenarios }) {
  const lines = map.trim().split(/\r?\n/).slice(4);
  const walls = Uint8Array.from(lines.join(""), (cell) => (".GS".includes(cell) ? 0 : 1));
  const [sx, sy, gx, gy] = scenarios.trim().split("\n").at(-1).split(/\s+/).slice(4).map(Number);
  return { name, rows: lines.length, cols: lines[0].length, walls, source: [sy, sx], target: [gy, gx] };
}

/**
 * As `#` and `.`, with `a` and `b`.
 * @param {Grid} grid
 * @returns {string}
 */
export function asText({ rows, cols, walls, source, target }) {
  const bytes = new Uint8Array(rows * (cols + 1)).fill(10);
  for (let at = 0; at < walls.length; at++) bytes[at + Math.floor(at / cols)] = walls[at] ? 35 : 46;
  bytes[source[0] * (cols + 1) + source[1]] = 97;
  bytes[target[0] * (cols + 1) + target[1]] = 98;
  return new TextDecoder().decode(bytes);
}
