import type { Level } from "./level";

export const ACTING_LEVELS: Level[] = [];
