import type { Level } from "./level";
import { metaEvaluation } from "./meta-evaluation/meta-evaluation";
import { selfImprovement } from "./self-improvement/self-improvement";
import { teaching } from "./teaching/teaching";

export const LEARNING_LEVELS: Level[] = [teaching, selfImprovement, metaEvaluation];
