import type { Level } from "./level";

export const MEMORY_LEVELS: Level[] = [];
