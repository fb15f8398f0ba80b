import { autonomy } from "./autonomy/autonomy";
import { codeGeneration } from "./code-generation/code-generation";
import { coordination } from "./coordination/coordination";
import type { Level } from "./level";

export const ACTING_LEVELS: Level[] = [codeGeneration, coordination, autonomy];
