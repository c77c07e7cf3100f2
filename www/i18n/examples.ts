import type { Dictionary } from "./types.ts";

/** Each example's title, in bold, and the one thing that it teaches. */
export const examples = {
  "example-textbook": [
    "**The textbook board**Label outwards from a, then trace back from b.",
    "**教材例题**从 a 向外标记，再从 b 构造路径。",
    "**教材例題**從 a 向外標記，再從 b 構造路徑。",
  ],
  "example-textbook-clockwise": [
    "**Clockwise, from 1**Other rules give another route, just as short.",
    "**顺时针，从 1 起**规则不同，路径不同，长度不变。",
    "**順時針，從 1 起**規則不同，路徑不同，長度不變。",
  ],
  "example-textbook-9x7": [
    "**The 9 × 7 board**The wave stops the moment b is labelled.",
    "**9 × 7 例题**b 一被标记，搜索立即停止。",
    "**9 × 7 例題**b 一被標記，搜尋立即停止。",
  ],
  "example-no-route": [
    "**No route**An empty queue proves that there is none.",
    "**无解**队列变空，就证明没有路径。",
    "**無解**佇列變空，就證明沒有路徑。",
  ],
  "example-many-routes": [
    "**Many equal routes**The neighbour order picks one of 70.",
    "**多条最短路径**考察顺序从 70 条中选定一条。",
    "**多條最短路徑**考察順序從 70 條中選定一條。",
  ],
  "example-detour": [
    "**A detour**The shortest route can start away from b.",
    "**绕行**最短路径可能要先背离 b。",
    "**繞行**最短路徑可能要先背離 b。",
  ],
  "example-spiral": [
    "**A spiral**Labels count moves, not nearness.",
    "**螺旋**标记是步数，不是直线距离。",
    "**螺旋**標記是步數，不是直線距離。",
  ],
  "example-maze": [
    "**A large maze**The wave tries every corridor at once.",
    "**大迷宫**波同时探索每一条通道。",
    "**大迷宮**波同時探索每一條通道。",
  ],
} satisfies Dictionary;
