import { groupDigits, truncate } from "@eea/core/internal/text";
import { createContext, type ReactNode, use, useState } from "react";
import type { TextRange } from "../../search/terms";

/** Finds what was searched for, so that every text on a page can mark it. */
export const Highlight = createContext<(text: string) => TextRange[]>(() => []);

/** The marks that would reverse the text around them. */
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;

/**
 * A text from a trace. It is never read as markup. A long one is cut until it is asked for, unless
 * that would hide all that was searched for.
 */
export function Text({ text, longest = 2500 }: { text: string; longest?: number }): ReactNode {
  const findHits = use(Highlight);
  const isLong = text.length > longest;
  const [isWhole, setWhole] = useState(() => isLong && (findHits(text)[0]?.[1] ?? 0) >= longest);
  const shown = (
    isLong && !isWhole ? truncate(text, longest).replace(/\n\s*\n/g, "\n") : text
  ).replace(REORDERING, "\ufffd");
  const hits = findHits(shown);
  return (
    <span className="text">
      {hits.flatMap(([start, end], at) => [
        shown.slice(hits[at - 1]?.[1] ?? 0, start),
        <mark key={start}>{shown.slice(start, end)}</mark>,
      ])}
      {shown.slice(hits.at(-1)?.[1] ?? 0)}
      {isLong && (
        <button type="button" className="link" onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show less" : `Show all ${groupDigits(text.length)} characters`}
        </button>
      )}
    </span>
  );
}
