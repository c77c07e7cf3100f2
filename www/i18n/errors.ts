import type { Dictionary } from "./types.ts";

export const errors = {
  "out-of-memory": [
    "There is not enough memory for that. The board is unchanged.",
    "内存不足，无法完成。棋盘保持不变。",
    "記憶體不足，無法完成。棋盤保持不變。",
  ],
  "board-empty": ["A board needs at least one row and one column.", "棋盘至少要有一行一列。", "棋盤至少要有一列一行。"],
  "layer-count": [
    "A board has 1 to {1} layers, not {0}.",
    "棋盘只能有 1 到 {1} 层，不能是 {0} 层。",
    "棋盤只能有 1 到 {1} 層，不能是 {0} 層。",
  ],
  "board-too-large": [
    "{0} × {1} is too large: the limit is {2} cells.",
    "{0} × {1} 太大：最多 {2} 个方格。",
    "{0} × {1} 太大：最多 {2} 個方格。",
  ],
  "endpoint-off-board": ["The endpoint {0} is off the board.", "端点 {0} 在棋盘之外。", "端點 {0} 在棋盤之外。"],
  "endpoint-on-wall": ["The endpoint {0} is on a wall.", "端点 {0} 在障碍上。", "端點 {0} 在障礙上。"],
  "too-few-pins": [
    "A board needs a net, and each net two pins.",
    "至少要有一个线网，每个线网至少两个引脚。",
    "至少要有一個線網，每個線網至少兩個接腳。",
  ],
  "too-many-pins": ["A board has at most {0} pins.", "引脚最多 {0} 个。", "接腳最多 {0} 個。"],
  "cost-too-large": [
    "The costs add up to more than can be counted.",
    "代价之和太大，无法计算。",
    "成本之和太大，無法計算。",
  ],
  "unknown-example": ["There is no example called “{0}”.", "没有名为“{0}”的示例。", "沒有名為「{0}」的範例。"],
  "link-damaged": [
    "This link was cut short or altered. Ask for the whole link.",
    "链接不完整或已被改动，请索取完整的链接。",
    "連結不完整或已被改動，請索取完整的連結。",
  ],
  "link-newer": [
    "This link is in format {0}, and needs a newer Leeway.",
    "链接的格式为第 {0} 版，需要更新的 Leeway。",
    "連結的格式為第 {0} 版，需要更新的 Leeway。",
  ],
  "bad-setting": [
    "“{1}” is not a value for {0}. Use {2}.",
    "“{1}”不是 {0} 的有效值，应为{2}。",
    "「{1}」不是 {0} 的有效值，應為{2}。",
  ],
  "expected-word": ["one of: {0}", "其中之一：{0}", "其中之一：{0}"],
  "expected-words": ["none, or any of: {0}", " none，或其中几项：{0}", " none，或其中幾項：{0}"],
  "expected-number": ["a whole number from 0 to {0}", " 0 到 {0} 的整数", " 0 到 {0} 的整數"],
  "expected-numbers": ["{0} whole numbers with commas between", "用逗号分隔的 {0} 个整数", "用逗號分隔的 {0} 個整數"],
  "expected-order": [
    "the letters r, d, l and u, once each",
    "字母 r、d、l、u 的一个排列",
    "字母 r、d、l、u 的一個排列",
  ],
  "expected-step": ["a whole number from 0, or end", "非负整数或 end", "非負整數或 end"],
  "bad-cell": [
    "“{0}” is not a cell. Use [row, col].",
    "“{0}”不是方格，应为 [row, col]。",
    "「{0}」不是方格，應為 [row, col]。",
  ],
} satisfies Dictionary;
