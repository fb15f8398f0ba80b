import type { Command } from "commander";

export function defineHarnessRun(_harness: Command): void {}
