import type { Level } from "./level";
import { longHorizonMemory } from "./memory/long-horizon-memory";
import { quizLevel } from "./memory/quiz-level";

export const MEMORY_LEVELS: Level[] = [
  quizLevel("L1", "Basic Recall"),
  quizLevel("L2", "Factual QA"),
  quizLevel("L3", "Cross-Reference"),
  quizLevel("L4", "Temporal Reasoning"),
  quizLevel("L5", "Causal Reasoning"),
  longHorizonMemory,
];
