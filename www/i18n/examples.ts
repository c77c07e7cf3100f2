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
  "example-dfs-fooled": [
    "**Backtracking, fooled**b is 2 moves away, in the direction tried last.",
    "**回溯法走弯路**b 只有 2 步远，却在最后才试的方向。",
    "**回溯法走彎路**b 只有 2 步遠，卻在最後才試的方向。",
  ],
  "example-astar-no-gain": [
    "**A* saves nothing**The distance to b points at a wall.",
    "**A* 也省不了**到 b 的距离指向一堵墙。",
    "**A* 也省不了**到 b 的距離指向一堵牆。",
  ],
  "example-soukup-longer": [
    "**Soukup goes long**Running at b is quick, but not shortest.",
    "**Soukup 不是最短**直奔 b 很快，却不是最短。",
    "**Soukup 不是最短**直奔 b 很快，卻不是最短。",
  ],
  "example-cheapest": [
    "**Cheapest, not shortest**It pays to go round dear cells.",
    "**最省不等于最短**绕开高代价的方格更划算。",
    "**最省不等於最短**繞開高成本的方格更划算。",
  ],
  "example-order-matters": [
    "**Order matters**Net 1 cuts net 2 off. Route net 2 first.",
    "**顺序很重要**线网 1 挡住了线网 2，试试先布 2。",
    "**順序很重要**線網 1 擋住了線網 2，試試先佈 2。",
  ],
  "example-via": [
    "**A crossing**One net dives to the second layer.",
    "**交叉**一个线网经过孔走第二层。",
    "**交叉**一個線網經導孔走第二層。",
  ],
  "example-tree": [
    "**A tree**Each wave starts from the whole wire.",
    "**多引脚**每一波都从已有的整条线出发。",
    "**多接腳**每一波都從已有的整條線出發。",
  ],
  "example-channel": [
    "**A congested channel**Nets bid for cells until all fit.",
    "**拥挤的通道**线网竞价，直到全部放下。",
    "**壅塞的通道**線網競價，直到全部放下。",
  ],
  "example-circuit": [
    "**A circuit board**Two layers, ripped up and rerouted.",
    "**电路板**两层布线，拆线重布。",
    "**電路板**兩層佈線，拆線重佈。",
  ],
} satisfies Dictionary;
