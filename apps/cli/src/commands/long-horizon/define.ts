import type { Command } from "commander";

export function defineLongHorizon(_harness: Command): void {}
