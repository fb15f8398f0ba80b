import type { Command } from "commander";

export function defineLearningEvaluators(_harness: Command): void {}
