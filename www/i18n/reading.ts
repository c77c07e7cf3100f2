import type { Dictionary } from "./types";

export const reading = {
  "text-too-large": ["The text is larger than {0} MiB.", "文本超过了 {0} MiB。", "文字超過了 {0} MiB。"],
  "no-grid": ["No grid was found in this text.", "文本中没有找到方格。", "文字中找不到方格。"],
  "file-cut": ["The file is cut short.", "文件不完整。", "檔案不完整。"],
  "file-damaged": ["Line {0} cannot be read: {1}", "无法读取第 {0} 行：{1}", "無法讀取第 {0} 行：{1}"],
  "file-newer": [
    "This file (format {0}) needs a newer Leeway.",
    "此文件（格式 {0}）需要更新版本的 Leeway。",
    "此檔案（格式 {0}）需要較新版本的 Leeway。",
  ],
} satisfies Dictionary;
