import type { Dictionary } from "./types.ts";

/** The words of the Open, Share and Export dialogs. */
export const dialogs = {
  "open-title": ["Open a grid", "打开方格阵列", "開啟方格陣列"],
  "open-hint": [
    "Paste a matrix, an array from your code, a judge's input, spreadsheet cells or a link. Or drop files here.",
    "粘贴矩阵、代码中的数组、评测输入、表格或链接，也可以把文件拖到这里。",
    "貼上矩陣、程式中的陣列、評測輸入、試算表或連結，也可以把檔案拖到這裡。",
  ],
  "choose-files": ["Choose files…", "选择文件…", "選擇檔案…"],
  preview: ["{0} × {1}, {2} {2|wall|walls}", "{0} × {1}，{2} 个障碍", "{0} × {1}，{2} 個障礙"],
  guesses: ["Please check", "请确认", "請確認"],
  "choice-wall": ["Wall symbol", "障碍符号", "障礙符號"],
  "choice-base": ["Count from", "坐标起始", "座標起始"],
  "choice-scenario": ["Scenario", "场景", "情境"],
  "choice-row": ["{0}: row", "{0}：行", "{0}：列"],
  "choice-col": ["column", "列", "行"],
  blank: ["blank", "空白", "空白"],

  "from-start": ["From the start", "从头开始", "從頭開始"],
  "at-step": ["At this step", "从当前步骤", "從目前步驟"],
  link: ["Link", "链接", "連結"],
  qr: ["QR code", "二维码", "QR 碼"],
  "qr-enlarge": ["Enlarge or shrink the QR code", "放大或缩小二维码", "放大或縮小 QR 碼"],
  iframe: ["Embed in a course page (iframe)", "嵌入课程页面（iframe）", "嵌入課程頁面（iframe）"],
  element: ["Embed as an element", "作为元素嵌入", "作為元素嵌入"],
  copy: ["Copy", "复制", "複製"],
  copied: ["Copied", "已复制", "已複製"],
  lesson: ["Download this lesson", "下载本课件", "下載本教材"],
  "lesson-about": [
    "One HTML file that opens this board with no network.",
    "单个 HTML 文件，无需联网即可打开此棋盘。",
    "單一 HTML 檔案，無需連網即可開啟此棋盤。",
  ],
  "link-local": [
    "This link works only on this computer. To reach others, send them the lesson file.",
    "此链接只能在本机打开。要发给别人，请下载课件。",
    "此連結只能在本機開啟。要傳給別人，請下載教材。",
  ],
  "link-long": [
    "This link has {0} characters, and mail or chat may cut it. Send the lesson file instead.",
    "此链接长达 {0} 个字符，邮件或聊天软件可能截断它。请改发课件。",
    "此連結長達 {0} 個字元，郵件或聊天軟體可能截斷它。請改傳教材。",
  ],
  "link-no-base": [
    "This page names no copy of Leeway to link to. Send the lesson file instead.",
    "本页没有指定可供链接的 Leeway 地址。请改发课件。",
    "本頁沒有指定可供連結的 Leeway 位址。請改傳教材。",
  ],

  "export-svg": [
    "**SVG**This step, sharp at any size.",
    "**SVG**当前步骤，任意缩放都清晰。",
    "**SVG**目前步驟，任意縮放都清晰。",
  ],
  "export-png": [
    "**PNG**This step, for slides and documents.",
    "**PNG**当前步骤，用于幻灯片和文档。",
    "**PNG**目前步驟，用於投影片和文件。",
  ],
  "export-gif": ["**GIF**The whole run, looping.", "**GIF**整个过程，循环播放。", "**GIF**整個過程，循環播放。"],
  "export-result": [
    "**Result as text**Labels, route and the # $ = picture.",
    "**结果文本**标记、路径和 # $ = 图。",
    "**結果文字**標記、路徑和 # $ = 圖。",
  ],
  "export-board": [
    "**Save the board**A text file to open again later.",
    "**保存棋盘**可以再次打开的文本文件。",
    "**儲存棋盤**可以再次開啟的文字檔。",
  ],
} satisfies Dictionary;
