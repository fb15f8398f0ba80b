import { ACTING_LEVELS } from "./acting-levels";
import { LEARNING_LEVELS } from "./learning-levels";
import type { Level } from "./level";
import { MEMORY_LEVELS } from "./memory-levels";

/** Every level, from L1 up. */
export const LEVELS: readonly Level[] = [
  ...MEMORY_LEVELS,
  ...LEARNING_LEVELS,
  ...ACTING_LEVELS,
].sort((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)));
