// What the headless API can say.

import { checking } from "./checking.ts";
import { errors } from "./errors.ts";
import { reading } from "./reading.ts";
import type { Dictionary } from "./types.ts";

export const messages = {
  ...errors,
  ...reading,
  ...checking,
  "not-started": ["Await init() first.", "请先等待 init() 完成。", "請先等待 init() 完成。"],
  "bad-argument": ["Expected a {0}.", "参数应为 {0}。", "參數應為 {0}。"],
  freed: ["This has been freed.", "对象已被释放。", "物件已被釋放。"],
} satisfies Dictionary;
