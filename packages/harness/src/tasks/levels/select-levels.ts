import { wrongValue } from "@eea/core/internal/errors";
import { LEVELS } from "./all-levels";
import type { Level } from "./level";

/** The levels that a list such as `L1-L5,L10` names, in order and each once. By default, all. */
export function selectLevels(list?: string | readonly string[]): Level[] {
  if (list === undefined) return [...LEVELS];
  const ranges = [list]
    .flat()
    .join()
    .trim()
    .split(/\s*,\s*/)
    .map(parseRange);
  return LEVELS.filter((_, index) => ranges.some(([from, to]) => from <= index && index <= to));
}

function parseRange(text: string): [from: number, to: number] {
  const [, first, last = first] = /^L?(\d+)(?:\s*-\s*L?(\d+))?$/i.exec(text) ?? [];
  const locate = (number?: string): number => LEVELS.findIndex(({ id }) => id === `L${number}`);
  const [from, to] = [locate(first), locate(last)];
  if (from !== -1 && from <= to) return [from, to];
  throw wrongValue(
    "levels: expected levels from L1 to L12 or ranges of them, as in L1-L5,L10",
    text,
  );
}
