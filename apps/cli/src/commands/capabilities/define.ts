import type { Command } from "commander";

export function defineCapabilities(_harness: Command): void {}
