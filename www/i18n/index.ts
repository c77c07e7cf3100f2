// Everything that the element can say.

import { checking } from "./checking.ts";
import { controls } from "./controls.ts";
import { dialogs } from "./dialogs.ts";
import { errors } from "./errors.ts";
import { examples } from "./examples.ts";
import { narration } from "./narration.ts";
import { practice } from "./practice.ts";
import { reading } from "./reading.ts";
import { routers } from "./routers.ts";
import { wiring } from "./wiring.ts";

export const dictionary = {
  ...errors,
  ...reading,
  ...narration,
  ...routers,
  ...examples,
  ...controls,
  ...dialogs,
  ...wiring,
  ...practice,
  ...checking,
};

export type Key = keyof typeof dictionary;
