/** What the two experiments share of their command lines. */
import { resolve } from "node:path";

/** A wrong flag or a missing key: the user's to fix, so it needs no stack trace. */
export class UsageError extends Error {}

/** Runs an experiment, and exits with 2 on wrong usage, as `eea` does. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    const isWrongFlag = (error as NodeJS.ErrnoException).code?.startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof UsageError || isWrongFlag)) throw error;
    console.error((error as Error).message);
    process.exitCode = 2;
  }
}

export function positiveInteger(text: string, flag: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new UsageError(`${flag}: expected a whole number from 1 to 999999, found "${text}"`);
}

/** A path from where the command was typed. A package script itself runs in its package's folder. */
export function fromUserFolder(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
