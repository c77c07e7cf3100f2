// Everything that the element can say.

import { controls } from "./controls.ts";
import { dialogs } from "./dialogs.ts";
import { errors } from "./errors.ts";
import { examples } from "./examples.ts";
import { narration } from "./narration.ts";
import { reading } from "./reading.ts";
import { routers } from "./routers.ts";

export const dictionary = { ...errors, ...reading, ...narration, ...routers, ...examples, ...controls, ...dialogs };

export type Key = keyof typeof dictionary;
