/** Longer answers are not searched for sources. They are too long to pass anyway. */
const LONGEST_ANSWER = 20_000;

const LABEL = "(?:sources?|evidence|references?|citations?|quotes?)";

const CITATIONS = [
  // Everything after "Sources:".
  new RegExp(`[([*_]{0,2}\\b${LABEL}[*_]{0,2}:.*`, "gis"),
  // A quotation of four words or more, and the words that introduce it. A shorter one may be the value.
  /(?:, (?:as|because|since)\b[^"“.]{0,80})?["“](?:[^"“”\s]+\s+){3,}[^"“”\s]+["”]/g,
  /(?<!\w)['‘](?:[^'‘\s]+\s+){3,}[^'‘\s]+['’](?!\w)/g,
  // A Markdown quotation, and a mark such as [2] or [1, 3] after some text.
  /^ *> .*/gm,
  /(?<=\S ?)\[\d{1,2}(?:, ?\d{1,2})*\]/g,
  /\((?:see|per|from|according to|articles?|notes?|turn|published)\b[^()]*\)/gi,
  // What it says of its own work: "(2 articles used)", "confidence: 90%".
  /\(\d+ (?:articles?|notes?|sources?)\b[^()\d]*\)/gi,
  /\bconfidence[:= ]+\d+(?:\.\d+)?%?/gi,
];

/**
 * An answer without what it quotes or cites, so that the other names and numbers in its sources
 * are not taken for further guesses.
 *
 * @param evidence Sentences that count as quoted even without quotation marks.
 * @example
 * withoutSources('Kuskal. Source: "Padun left Sokod for Kuskal."'); // "Kuskal."
 */
export function withoutSources(answer: unknown, evidence: readonly string[] = []): unknown {
  if (Array.isArray(answer)) return answer.map((member) => stripText(member, evidence));
  return stripText(answer, evidence);
}

function stripText(answer: unknown, evidence: readonly string[]): unknown {
  if (typeof answer !== "string" || answer.length > LONGEST_ANSWER) return answer;
  const uncited = CITATIONS.reduce((text, citation) => text.replace(citation, " "), answer);
  // A sentence that is worked into another loses its capital and its period.
  const forms = evidence
    .map((sentence) => sentence.replace(/\.$/, ""))
    .flatMap((clause) => [clause, clause.charAt(0).toLowerCase() + clause.slice(1)]);
  const own = forms.reduce((text, form) => text.replaceAll(form, " "), uncited);
  return own === answer ? answer : own.replace(/[ .]{2,}/g, tidy).trim();
}

/** What is left between two removed sentences shrinks to one space or one period. */
function tidy(gap: string): string {
  return gap.includes(".") ? ". " : " ";
}
