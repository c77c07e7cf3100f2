import type { Dictionary } from "./types.ts";

/** Boards of many nets. */
export const wiring = {
  negotiate: ["Negotiate (PathFinder)", "协商布线（PathFinder）", "協商佈線（PathFinder）"],
  "in-order": ["In order", "顺序布线", "依序佈線"],
  "negotiate-about": [
    "Nets may overlap at a rising price, until none do.",
    "线网可以重叠，但代价渐增，直到不再重叠。",
    "線網可以重疊，但成本漸增，直到不再重疊。",
  ],
  "in-order-about": [
    "Each finished wire blocks the next.",
    "先布好的线成为后来者的障碍。",
    "先佈好的線成為後來者的障礙。",
  ],
  "wiring-start": [
    "Join the pins of **{0} {0|net|nets}**. Wires may overlap at first, at a price that rises each round.",
    "连接 **{0} 个线网**的引脚。起初允许重叠，代价逐轮升高。",
    "連接 **{0} 個線網**的接腳。起初允許重疊，成本逐輪升高。",
  ],
  "wiring-start-in-order": [
    "Join the pins of **{0} {0|net|nets}**, one net at a time. Each finished wire blocks the next.",
    "依次连接 **{0} 个线网**的引脚。先布好的线成为后来者的障碍。",
    "依序連接 **{0} 個線網**的接腳。先佈好的線成為後來者的障礙。",
  ],
  "wiring-route": [
    "Net **{0}** takes its cheapest route, at cost **{1}**.",
    "线网 **{0}** 取代价最小的路径，代价 **{1}**。",
    "線網 **{0}** 取成本最小的路徑，成本 **{1}**。",
  ],
  "wiring-reroute": [
    "Net **{0}** overlapped another, so it is ripped up and rerouted, at cost **{1}**.",
    "线网 **{0}** 有重叠，拆线重布，代价 **{1}**。",
    "線網 **{0}** 有重疊，拆線重佈，成本 **{1}**。",
  ],
  "wiring-tidy": [
    "Net **{0}** finds a better route among the free cells, at cost **{1}**.",
    "线网 **{0}** 在空方格中找到更好的路径，代价 **{1}**。",
    "線網 **{0}** 在空方格中找到更好的路徑，成本 **{1}**。",
  ],
  "wiring-rip-up": [
    "Not every net fits. Net **{0}** is ripped up to make room.",
    "无法容纳所有线网，拆除线网 **{0}** 以腾出位置。",
    "無法容納所有線網，拆除線網 **{0}** 以騰出位置。",
  ],
  "wiring-restore": [
    "Net **{0}** goes back to the best wiring found.",
    "线网 **{0}** 恢复为已找到的最好结果。",
    "線網 **{0}** 恢復為已找到的最好結果。",
  ],
  "wiring-shares": [
    "It shares {0} {0|cell|cells}.",
    "它有 {0} 个方格与别的线网重叠。",
    "它有 {0} 個方格與別的線網重疊。",
  ],
  "wiring-blocked": [
    "Net **{0}** is blocked by {1|net|nets} **{2}**.",
    "线网 **{0}** 被线网 **{2}** 挡住。",
    "線網 **{0}** 被線網 **{2}** 擋住。",
  ],
  "wiring-walled": [
    "Walls or other nets' pins shut net **{0}** in.",
    "线网 **{0}** 被障碍或别的引脚隔断。",
    "線網 **{0}** 被障礙或別的接腳隔斷。",
  ],
  "wiring-done": [
    "**Every net is joined**, with no overlap, at a cost of **{1}**.",
    "**{0} 个线网全部连通**，没有重叠，总代价 **{1}**。",
    "**{0} 個線網全部連通**，沒有重疊，總成本 **{1}**。",
  ],
  "wiring-partial": [
    "**{0} of {1} nets are joined**, at a cost of {2}. Left open: {3}.",
    "**{1} 个线网中连通了 {0} 个**，总代价 {2}。未连通：{3}。",
    "**{1} 個線網中連通了 {0} 個**，總成本 {2}。未連通：{3}。",
  ],
  "wiring-unfinished": ["The wiring has not finished yet.", "布线尚未完成。", "佈線尚未完成。"],
  "solution-faults": [
    "This wiring has **{0} {0|fault|faults}**. It costs {1}.",
    "此布线有 **{0} 处错误**，总代价 {1}。",
    "此佈線有 **{0} 處錯誤**，總成本 {1}。",
  ],
  "list-last": ["{0}", "{0}", "{0}"],
  "list-next": ["{0}, {1}", "{0}、{1}", "{0}、{1}"],
  "list-more": ["{0} and {1} more", "{0} 及另外 {1} 个", "{0} 及另外 {1} 個"],
  "say-start-pin": [
    "A* starts from the pin **{0}**, at the prices that the other nets have set.",
    "A* 从引脚 **{0}** 出发，方格的代价取决于其他线网。",
    "A* 從接腳 **{0}** 出發，方格的成本取決於其他線網。",
  ],
  "say-priced": [
    "At these prices it costs **{0}**, and none is cheaper.",
    "按当前代价计为 **{0}**，已是最小。",
    "按目前成本計為 **{0}**，已是最小。",
  ],
  "say-no-room": [
    "**There is no route:** walls and other nets leave no way to the pin.",
    "**无解**：障碍和其他线网挡住了去路。",
    "**無解**：障礙和其他線網擋住了去路。",
  ],
  "cell-wire": ["wire of net {0}", "线网 {0} 的连线", "線網 {0} 的連線"],

  nets: ["Nets", "线网", "線網"],
  "net-waiting": ["waiting", "待布", "待佈"],
  "net-joined": ["joined", "已连通", "已連通"],
  "net-shared": ["overlapping", "重叠", "重疊"],
  "net-failed": ["open", "未连通", "未連通"],
  earlier: ["Route earlier", "提前", "提前"],
  later: ["Route later", "推后", "延後"],
  inspect: ["Look into its search", "查看搜索过程", "查看搜尋過程"],
  branch: ["Branch", "分支", "分支"],
  "back-to-wiring": ["Back to the wiring", "返回布线", "返回佈線"],
  "overlaps-by-round": ["Overlaps by round", "各轮重叠数", "各輪重疊數"],
  "round-overlaps": ["Round {0}: {1}", "第 {0} 轮：{1}", "第 {0} 輪：{1}"],
  "count-overlaps": ["overlaps", "重叠", "重疊"],
  "count-cost": ["cost", "总代价", "總成本"],
  "count-round": ["round", "轮次", "輪次"],
  "unit-round": ["Round", "轮", "輪"],
  "phase-nets": ["Route the nets", "逐个布线", "逐一佈線"],
  "phase-result": ["Result", "结果", "結果"],
  "legend-via": ["via", "过孔", "導孔"],
  "legend-history": ["fought over", "拥塞历史", "壅塞歷史"],
  "export-router": [
    "**Wiring (.router)**Every net's cells, in the course format.",
    "**布线结果（.router）**课程格式的各线网路径。",
    "**佈線結果（.router）**課程格式的各線網路徑。",
  ],
} satisfies Dictionary;
