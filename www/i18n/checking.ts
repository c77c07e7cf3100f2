import type { Dictionary } from "./types.ts";

/** Verdicts on a student's output, and the course files. */
export const checking = {
  "check-right": [
    "Right: the shortest route has {0} {0|move|moves}.",
    "正确：最短路径为 {0} 步。",
    "正確：最短路徑為 {0} 步。",
  ],
  "check-right-cost": ["Right: the cheapest route costs {0}.", "正确：最小代价为 {0}。", "正確：最小成本為 {0}。"],
  "check-cost": ["The cheapest route costs {1}, not {0}.", "最小代价是 {1}，不是 {0}。", "最小成本是 {1}，不是 {0}。"],
  "check-dearer": [
    "The route is legal, but costs {0}, not {1}.",
    "路径合法，但代价是 {0}，不是 {1}。",
    "路徑合法，但成本是 {0}，不是 {1}。",
  ],
  "check-cost-labels": [
    "With costs, only a route or its cost can be checked.",
    "有代价时，只能检查路径或总代价。",
    "有成本時，只能檢查路徑或總成本。",
  ],
  "check-right-none": ["Right: there is no route.", "正确：没有路径。", "正確：沒有路徑。"],
  "check-huge": [
    "The shortest route has {0} {0|move|moves}. A number as large as yours suggests that b never got a label.",
    "最短路径为 {0} 步。输出的数这么大，多半是 b 一直没有被标记。",
    "最短路徑為 {0} 步。輸出的數這麼大，多半是 b 一直沒有被標記。",
  ],
  "check-crash": [
    "The program crashed before it had finished.",
    "程序没有运行完就崩溃了。",
    "程式還沒執行完就當掉了。",
  ],
  "check-unreadable": [
    "No length, route, labels or picture found.",
    "没有找到长度、路径、标记或图。",
    "沒有找到長度、路徑、標記或圖。",
  ],
  "check-several": [
    "Is the length {0} or {1}? Give only one.",
    "长度是 {0} 还是 {1}？只能给出一个。",
    "長度是 {0} 還是 {1}？只能給出一個。",
  ],
  "check-size": [
    "The table is {0} × {1}, not {2} × {3}.",
    "表格是 {0} × {1}，应为 {2} × {3}。",
    "表格是 {0} × {1}，應為 {2} × {3}。",
  ],
  "check-none": ["There is no route.", "其实没有路径。", "其實沒有路徑。"],
  "check-exists": ["There is a route, of {0} {0|move|moves}.", "其实有路径，为 {0} 步。", "其實有路徑，為 {0} 步。"],
  "check-length": [
    "The shortest route has {1} {1|move|moves}, not {0}.",
    "最短路径为 {1} 步，不是 {0}。",
    "最短路徑為 {1} 步，不是 {0}。",
  ],
  "check-cells": [
    "{0} counts the cells. The length counts moves: {1}.",
    "{0} 是方格数，长度应为步数 {1}。",
    "{0} 是方格數，長度應為步數 {1}。",
  ],
  "check-swapped": ["Rows and columns are swapped.", "行和列写反了。", "列和行寫反了。"],
  "check-base": [
    "These count from {0}, but the board counts from {1}.",
    "坐标从 {0} 开始，但棋盘从 {1} 开始。",
    "座標從 {0} 開始，但棋盤從 {1} 開始。",
  ],
  "check-both": ["{0} {1}", "{0}{1}", "{0}{1}"],
  "check-off-board": ["({0}, {1}) is off the board.", "({0}, {1}) 在棋盘之外。", "({0}, {1}) 在棋盤之外。"],
  "check-wall": ["{0} is a wall.", "{0} 是障碍。", "{0} 是障礙。"],
  "check-start": ["The route starts at {0}, not at a.", "路径从 {0} 开始，不是 a。", "路徑從 {0} 開始，不是 a。"],
  "check-jump": ["{0} is not a neighbour of {1}.", "{0} 与 {1} 不相邻。", "{0} 與 {1} 不相鄰。"],
  "check-end": ["The route ends at {0}, not at b.", "路径在 {0} 结束，不是 b。", "路徑在 {0} 結束，不是 b。"],
  "check-longer": [
    "The route is legal, but has {0} moves, not {1}. The detour starts at {2}.",
    "路径合法，但有 {0} 步，最短为 {1} 步。从 {2} 开始绕行。",
    "路徑合法，但有 {0} 步，最短為 {1} 步。從 {2} 開始繞行。",
  ],
  "check-stray": ["{0} is drawn, but is not on the route.", "{0} 不在路径上。", "{0} 不在路徑上。"],
  "check-label": ["{0} should have label {1}, not {2}.", "{0} 应记为 {1}，不是 {2}。", "{0} 應記為 {1}，不是 {2}。"],
  "check-unlabelled": ["{0} should have label {1}.", "{0} 应记为 {1}。", "{0} 應記為 {1}。"],
  "check-unreached": ["The wave cannot reach {0}.", "波无法到达 {0}。", "波無法到達 {0}。"],
  "check-first-label": [
    "The labels start at {0}, but here a has label {1}.",
    "标记从 {0} 开始，但 a 应记为 {1}。",
    "標記從 {0} 開始，但 a 應記為 {1}。",
  ],
  "course-partner": [
    "Open a .grid file together with its .nl file.",
    "请同时打开 .grid 文件和它的 .nl 文件。",
    "請同時開啟 .grid 檔案和它的 .nl 檔案。",
  ],
  "course-cut": ["The file is cut short after line {0}.", "文件不完整，止于第 {0} 行。", "檔案不完整，止於第 {0} 行。"],
  "course-extra": [
    "The file should end before line {0}.",
    "文件应在第 {0} 行之前结束。",
    "檔案應在第 {0} 行之前結束。",
  ],
  "course-count": [
    "Line {0} has {1} {1|number|numbers}, not {2}.",
    "第 {0} 行有 {1} 个数，应为 {2} 个。",
    "第 {0} 行有 {1} 個數，應為 {2} 個。",
  ],
  "course-value": [
    "Line {0}: {1} does not fit this board.",
    "第 {0} 行：{1} 不适用于此棋盘。",
    "第 {0} 行：{1} 不適用於此棋盤。",
  ],
  "router-only": [
    "Open a .router file together with its board.",
    "请同时打开 .router 文件和它的棋盘。",
    "請同時開啟 .router 檔案和它的棋盤。",
  ],
  "router-nets": [
    "The file has {0} {0|net|nets}, but the board has {1}.",
    "文件有 {0} 个线网，但棋盘有 {1} 个。",
    "檔案有 {0} 個線網，但棋盤有 {1} 個。",
  ],
  "router-open": [
    "Open: net {0} misses its pin {1}.",
    "开路：线网 {0} 没有连到引脚 {1}。",
    "開路：線網 {0} 沒有連到接腳 {1}。",
  ],
  "router-gap": [
    "Open: net {0} has a gap before {1}, at line {3}.",
    "开路：线网 {0} 在 {1} 之前断开（文件第 {3} 行）。",
    "開路：線網 {0} 在 {1} 之前斷開（檔案第 {3} 行）。",
  ],
  "router-short": [
    "Short: nets {0} and {2} share {1}, at line {3}.",
    "短路：线网 {0} 和 {2} 共用 {1}（文件第 {3} 行）。",
    "短路：線網 {0} 和 {2} 共用 {1}（檔案第 {3} 行）。",
  ],
  "router-blocked": [
    "Net {0} crosses the wall {1}, at line {3}.",
    "线网 {0} 穿过障碍 {1}（文件第 {3} 行）。",
    "線網 {0} 穿過障礙 {1}（檔案第 {3} 行）。",
  ],
} satisfies Dictionary;
