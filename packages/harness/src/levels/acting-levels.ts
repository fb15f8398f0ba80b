import { codeGeneration } from "./code-generation/code-generation";
import type { Level } from "./level";

export const ACTING_LEVELS: Level[] = [codeGeneration];
