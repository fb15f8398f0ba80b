import { readBoolean } from "@eea/core/internal/record";

/** What people type, and what spreadsheets in other languages write for TRUE and FALSE. */
const YES = /^(y|yes|pass|passed|success|wahr|vrai|verdadero|vero|verdadeiro|waar)$/i;
const NO = /^(n|no|fail|failed|failure|falsch|faux|falso|onwaar)$/i;

/** A cell that holds a yes or a no. A blank one is `undefined`. */
export function readYesNo(cell: unknown, field: string): boolean | undefined {
  const word = String(cell);
  return YES.test(word) || (NO.test(word) ? false : readBoolean(cell, field));
}
