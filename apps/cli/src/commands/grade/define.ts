import type { Command } from "commander";

export function defineGrade(_program: Command): void {}
