import type { Dictionary } from "./types.ts";

/** Exercises, and what teachers print. */
export const practice = {
  practise: ["Practise", "练习", "練習"],
  "practice-queue": [
    "**Be the queue**Choose the next cell to be labelled.",
    "**我来当队列**选出下一个被标记的方格。",
    "**我來當佇列**選出下一個被標記的方格。",
  ],
  "practice-wave": [
    "**Fill the wave**Mark every cell of the next wave.",
    "**填写一波**标出下一波的所有方格。",
    "**填寫一波**標出下一波的所有方格。",
  ],
  "practice-trace": [
    "**Trace back**Draw the route from the labels.",
    "**构造路径**根据标记画出路径。",
    "**構造路徑**根據標記畫出路徑。",
  ],
  "practice-check": [
    "**Check my program**Paste what it printed.",
    "**检查我的程序**粘贴程序的输出。",
    "**檢查我的程式**貼上程式的輸出。",
  ],
  strict: [
    "Trace back: only the route that the rules give",
    "构造路径：只接受按规则得到的那一条",
    "構造路徑：只接受按規則得到的那一條",
  ],
  "for-teachers": ["For the teacher", "教师工具", "教師工具"],
  worksheet: ["Worksheet", "练习纸", "學習單"],
  boards: ["Boards", "题数", "題數"],
  handout: ["Handout, wave by wave", "逐波讲义", "逐波講義"],
  scorm: ["Download as SCORM 1.2", "下载为 SCORM 1.2", "下載為 SCORM 1.2"],
  hint: ["Hint", "提示", "提示"],
  again: ["Start again", "重新开始", "重新開始"],
  another: ["Another like this", "再来一题", "再來一題"],
  "stop-practising": ["Stop practising", "结束练习", "結束練習"],
  "first-tries": ["right first time", "一次答对", "一次答對"],
  answered: ["answered", "已答", "已答"],
  output: ["Your program's output", "程序的输出", "程式的輸出"],
  "output-hint": [
    "A length, -1, the route's cells, the labels, or a # $ = picture",
    "长度、-1、路径坐标、标记矩阵或 # $ = 图",
    "長度、-1、路徑座標、標記矩陣或 # $ = 圖",
  ],
  "output-hint-router": ["The text of a .router file", ".router 文件的内容", ".router 檔案的內容"],

  "ask-queue": ["Which cell is **labelled next**?", "**下一个被标记**的是哪个方格？", "**下一個被標記**的是哪個方格？"],
  "ask-wave": [
    "Mark **every cell** that gets label **{0}**.",
    "标出**所有**应记为 **{0}** 的方格。",
    "標出**所有**應記為 **{0}** 的方格。",
  ],
  "ask-trace": [
    "Trace back towards a. Where can the route go from **{0}**?",
    "构造路径：从 **{0}** 可以走到哪个方格？",
    "構造路徑：從 **{0}** 可以走到哪個方格？",
  ],
  "ask-trace-strict": [
    "Trace back by the rules. Where does the route go from **{0}**?",
    "按规则构造路径：从 **{0}** 应走到哪个方格？",
    "按規則構造路徑：從 **{0}** 應走到哪個方格？",
  ],
  "wrong-wall": ["No: **{0}** is a wall.", "不对：**{0}** 是障碍。", "不對：**{0}** 是障礙。"],
  "wrong-labelled": [
    "No: **{0}** already has label **{1}**.",
    "不对：**{0}** 已标记为 **{1}**。",
    "不對：**{0}** 已標記為 **{1}**。",
  ],
  "wrong-out-of-reach": [
    "No: **{0}** is not beside any cell that the wave has reached.",
    "不对：**{0}** 不与波已到达的方格相邻。",
    "不對：**{0}** 不與波已到達的方格相鄰。",
  ],
  "wrong-behind": [
    "Not yet: {0} is beside {1}, but **{2}** is ahead of that in the queue.",
    "还没轮到：{0} 与 {1} 相邻，但队列中 **{2}** 排在它前面。",
    "還沒輪到：{0} 與 {1} 相鄰，但佇列中 **{2}** 排在它前面。",
  ],
  "wrong-order": [
    "Not **{0}**: the order tries another direction before **{1}**.",
    "不是 **{0}**：按考察顺序，**{1}** 之前还有别的方向。",
    "不是 **{0}**：按考察順序，**{1}** 之前還有別的方向。",
  ],
  "wrong-not-beside": [
    "No: **{0}** is not beside **{1}**, where the route has got to.",
    "不对：**{0}** 不与路径的末端 **{1}** 相邻。",
    "不對：**{0}** 不與路徑的末端 **{1}** 相鄰。",
  ],
  "wrong-no-label": ["No: **{0}** has no label.", "不对：**{0}** 没有标记。", "不對：**{0}** 沒有標記。"],
  "wrong-label": [
    "No: **{0}** has label **{1}**, which leads away from a.",
    "不对：**{0}** 的标记是 **{1}**，离 a 更远了。",
    "不對：**{0}** 的標記是 **{1}**，離 a 更遠了。",
  ],
  "hint-beside": ["Hint: look beside **{0}**.", "提示：看看 **{0}** 的相邻方格。", "提示：看看 **{0}** 的相鄰方格。"],
  "hint-label": [
    "Hint: look for a neighbour labelled **{0}**.",
    "提示：找标记为 **{0}** 的相邻方格。",
    "提示：找標記為 **{0}** 的相鄰方格。",
  ],
  "hint-answer": [
    "The answer is **{0}**. Choose it to go on.",
    "答案是 **{0}**，选中它以继续。",
    "答案是 **{0}**，選取它以繼續。",
  ],
  "practice-finished": [
    "Finished: **{0} of {1}** right at the first try.",
    "完成：共 {1} 题，一次答对 **{0}** 题。",
    "完成：共 {1} 題，一次答對 **{0}** 題。",
  ],
  "practice-no-route": [
    "This board has no route to trace back.",
    "此棋盘无解，没有路径可以构造。",
    "此棋盤無解，沒有路徑可以構造。",
  ],
  "practice-costs": ["Count moves, not costs.", "只计步数，不计代价。", "只計步數，不計成本。"],
  "practice-nothing": [
    "This board has no such exercise: it needs one a, one b, and a search with something to ask.",
    "此棋盘无法进行这项练习：需要一个 a、一个 b，且搜索过程有题可问。",
    "此棋盤無法進行這項練習：需要一個 a、一個 b，且搜尋過程有題可問。",
  ],
  "practice-no-variant": [
    "A board of this size has no room for a detour.",
    "这个尺寸的棋盘容不下绕行。",
    "這個尺寸的棋盤容不下繞行。",
  ],
  "too-large-to-print": [
    "Labels would be too small to print. Use a board of at most {0} × {0}.",
    "标记太小，无法打印。棋盘最大 {0} × {0}。",
    "標記太小，無法列印。棋盤最大 {0} × {0}。",
  ],

  "sheet-task": [
    "Label each board outwards from a until b has a label, then trace the route back.",
    "从 a 向外标记距离，直到 b 被标记，再构造路径。",
    "從 a 向外標記距離，直到 b 被標記，再構造路徑。",
  ],
  "sheet-name": ["Name:", "姓名：", "姓名："],
  "sheet-key": ["Answer key", "答案", "解答"],
  "sheet-length": ["Length: {0}", "长度：{0}", "長度：{0}"],
  "sheet-wave": ["After wave {0}", "第 {0} 波之后", "第 {0} 波之後"],
} satisfies Dictionary;
