import type { Level } from "./level";

export const LEARNING_LEVELS: Level[] = [];
