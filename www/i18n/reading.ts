import type { Dictionary } from "./types";

export const reading = {
  "guess-wall": ["“{0}” is taken as the wall.", "“{0}”被当作障碍。", "「{0}」被當作障礙。"],
  "guess-no-wall": ["No symbol is taken as the wall.", "没有符号被当作障碍。", "沒有符號被當作障礙。"],
  "guess-floors": ["These are all taken as free cells: {0}", "这些符号都被当作空格：{0}", "這些符號都被當作空格：{0}"],
  "guess-costs": ["The numbers are taken as costs.", "数字被当作方格的代价。", "數字被當作方格的代價。"],
  "guess-base": ["Coordinates are taken to count from {0}.", "坐标被当作从 {0} 开始。", "座標被當作從 {0} 開始。"],
  "guess-endpoints": [
    "The source is taken to be {0}, and the target {1}.",
    "起点取为 {0}，终点取为 {1}。",
    "起點取為 {0}，終點取為 {1}。",
  ],
  "guess-scenario": [
    "This is scenario {0} of {1}.",
    "这是第 {0} 个场景，共 {1} 个。",
    "這是第 {0} 個場景，共 {1} 個。",
  ],
  "guess-assigned": [
    "Line {0} sets a cell of an array. Code is not run, so the grid is as it was first written.",
    "第 {0} 行给数组元素赋值。代码不会运行，方格按最初写出的样子读入。",
    "第 {0} 行對陣列元素賦值。程式碼不會執行，方格依最初寫出的樣子讀入。",
  ],
  "guess-list": [
    "This is taken as a list of {0} {0|wall|walls} on a {1} × {2} grid.",
    "文本被当作 {1} × {2} 方格上 {0} 个障碍的列表。",
    "文字被當作 {1} × {2} 方格上 {0} 個障礙的列表。",
  ],
  "guess-layout": [
    "Lines {0} to {1} are taken as a {2} × {3} grid. Check that nothing is missing.",
    "第 {0} 至 {1} 行被当作 {2} × {3} 的方格，请检查有无遗漏。",
    "第 {0} 至 {1} 行被當作 {2} × {3} 的方格，請檢查有無遺漏。",
  ],

  "text-too-large": ["The text is larger than {0} MiB.", "文本超过了 {0} MiB。", "文字超過了 {0} MiB。"],
  "no-grid": ["No grid was found in this text.", "文本中没有找到方格。", "文字中找不到方格。"],
  "cells-assigned": [
    "From line {0}, this code sets cells one by one. Code is not run: have it print the grid, and paste that.",
    "这段代码从第 {0} 行起逐个给方格赋值。代码不会运行：请让程序打印出方格，再粘贴过来。",
    "這段程式碼從第 {0} 行起逐一對方格賦值。程式碼不會執行：請讓程式印出方格，再貼過來。",
  ],
  "no-free-cell": ["Every cell is a wall.", "所有方格都是障碍。", "所有方格都是障礙。"],
  "no-such-symbol": ["The grid has no “{0}”.", "方格中没有“{0}”。", "方格中沒有「{0}」。"],
  "route-only": ["This is a route, without its grid.", "这只是路径，没有方格。", "這只是路徑，沒有方格。"],
  "several-files": ["Open one grid at a time.", "一次只能打开一个方格文件。", "一次只能開啟一個方格檔案。"],
  "scenarios-only": [
    "Open a .scen file together with its .map file.",
    "请同时打开 .scen 文件和它的 .map 文件。",
    "請同時開啟 .scen 檔案和它的 .map 檔案。",
  ],
  "no-scenario": [
    "There is no scenario {0}; the file has {1}.",
    "没有第 {0} 个场景，共 {1} 个。",
    "沒有第 {0} 個場景，共 {1} 個。",
  ],
  "file-cut": ["The file is cut short.", "文件不完整。", "檔案不完整。"],
  "file-newer": [
    "This file (format {0}) needs a newer Leeway.",
    "此文件（格式 {0}）需要更新版本的 Leeway。",
    "此檔案（格式 {0}）需要較新版本的 Leeway。",
  ],
  "line-unreadable": [
    "Line {0} has a symbol or a length that does not belong there.",
    "第 {0} 行的符号或长度不对。",
    "第 {0} 行的符號或長度不對。",
  ],
  "row-length": [
    "Line {0} has {1} {1|cell|cells}, where {2} {2|is|are} expected.",
    "第 {0} 行有 {1} 个方格，应为 {2} 个。",
    "第 {0} 行有 {1} 個方格，應為 {2} 個。",
  ],
  "size-mismatch": [
    "Line {0} gives the size {1} × {2}, but the grid is {3} × {4}.",
    "第 {0} 行给出的大小是 {1} × {2}，但方格是 {3} × {4}。",
    "第 {0} 行給出的大小是 {1} × {2}，但方格是 {3} × {4}。",
  ],
  "cell-count": [
    "Line {0} gives the size {1} × {2}, but {3} {3|number follows|numbers follow}.",
    "第 {0} 行给出的大小是 {1} × {2}，但后面有 {3} 个数。",
    "第 {0} 行給出的大小是 {1} × {2}，但後面有 {3} 個數。",
  ],
  "list-count": [
    "Line {0} announces {1} {1|wall|walls}, but {2} {2|cell follows|cells follow}.",
    "第 {0} 行给出 {1} 个障碍，但后面有 {2} 个坐标。",
    "第 {0} 行給出 {1} 個障礙，但後面有 {2} 個座標。",
  ],
  "list-header": [
    "Line {0}: a list of walls needs the rows, the columns and its length first, then two numbers for each cell.",
    "第 {0} 行：障碍列表应先给出方格的大小和障碍数，每个坐标有两个数。",
    "第 {0} 行：障礙列表應先給出方格的大小和障礙數，每個座標有兩個數。",
  ],
  "list-range": [
    "Line {0} gives a range of cells. List each wall on its own.",
    "第 {0} 行给出的是一段范围，请逐个列出障碍。",
    "第 {0} 行給出的是一段範圍，請逐一列出障礙。",
  ],
  "cell-off-board": [
    "Line {0}: ({1}, {2}) is outside the {3} × {4} grid.",
    "第 {0} 行：({1}, {2}) 在 {3} × {4} 的方格之外。",
    "第 {0} 行：({1}, {2}) 在 {3} × {4} 的方格之外。",
  ],
  elided: [
    "Line {0} leaves cells out with “...”. Print the whole grid.",
    "第 {0} 行用“...”省略了方格，请输出完整的方格。",
    "第 {0} 行用「...」省略了方格，請輸出完整的方格。",
  ],
  unclosed: [
    "The text stops at line {0}, before its closing bracket.",
    "文本在第 {0} 行中断，缺少右括号。",
    "文字在第 {0} 行中斷，缺少右括號。",
  ],
  "maze-broken": [
    "The maze is cut or out of line at line {0}.",
    "迷宫在第 {0} 行中断或没有对齐。",
    "迷宮在第 {0} 行中斷或沒有對齊。",
  ],
} satisfies Dictionary;
