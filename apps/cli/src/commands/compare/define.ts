import type { Command } from "commander";

export function defineCompare(_program: Command): void {}
