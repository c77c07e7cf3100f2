// Boards with known answers.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

export const fixture = (name) => join(root, "tests/fixtures", name);

/** Other people's files stay outside the project. */
export const corpus = (name) => join(process.env.LEEWAY_CORPUS, name);
export const needsCorpus = { skip: !process.env.LEEWAY_CORPUS && "LEEWAY_CORPUS is not set" };

export const TEXTBOOK = ["..#....", "..##...", ".a..#..", "...##b.", "#...#..", "###....", "###...."];
export const TEXTBOOK_STEPS = 120;
export const TEXTBOOK_LABELS = [
  "3 2 # . . . .",
  "2 1 # # . . .",
  "1 0 1 2 # . .",
  "2 1 2 # # 9 .",
  "# 2 3 4 # 8 9",
  "# # # 5 6 7 8",
  "# # # 6 7 8 9",
];

/** Routes count from 1, as the books do. */
export const TEXTBOOK_RUNS = [
  { id: "textbook", length: 9, labelled: 25, last: 9, route: "3,2 4,2 5,2 5,3 5,4 6,4 6,5 6,6 5,6 4,6" },
  { id: "textbook-clockwise", length: 9, labelled: 23, last: 10, route: "3,2 3,3 4,3 5,3 5,4 6,4 6,5 6,6 5,6 4,6" },
  { id: "textbook-9x7", length: 8, labelled: 21, last: 8, route: "3,2 4,2 5,2 5,3 5,4 6,4 6,5 6,6 6,7" },
];

/** The rows of a folder's `expected.tsv`. */
export function expectedRows(folder) {
  const [, ...lines] = readFileSync(join(folder, "expected.tsv"), "utf8").trim().split("\n");
  return lines.map((line) => {
    const [file, ...fields] = line.split("\t");
    const [rows, cols, walls, sourceRow, sourceCol, targetRow, targetCol, length] = fields.map(Number);
    const ends = { source: [sourceRow, sourceCol], target: [targetRow, targetCol] };
    const facts = { rows, cols, walls, ...ends, length: length < 0 ? null : length };
    return { file, path: join(folder, file), ends, facts, reading: fields[8] };
  });
}

/** Walls that no recipe describes, so that the board's link is as long as they are many. */
export function noise(side) {
  let seed = 1;
  const cell = () => ((seed = (seed * 48271) % 2147483647) % 100 < 30 ? "#" : ".");
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
  rows[0] = `a${".".repeat(side - 2)}b`;
  return rows.join("\n");
}
