import { findNumbers } from "@eea/core/internal/text";
import { findPhrases, normalizeText } from "./find-phrases";
import { LONGEST_PROSE, unknownNames } from "./read-answer";

const SAY =
  "(?:say|said|mention|stat|specif|giv|provid|includ|contain|report|record|list|know|avail|found|find|tell|told|determin|answer|recall|remember|have|covered|sure)\\w*";
const FACTS =
  "(?:information|info|data|mention|record|idea|answer|details?|evidence|way to (?:tell|know))";

/** Matched against normalized text, in which "don't" is "don t". */
const ABSTENTION = new RegExp(
  [
    "^(?:answer )?(?:null|none|n a)$",
    "\\b(?:is|are) silent\\b",
    "\\b(?:unknown|unclear|unspecified|unanswerable|retracted|withdr[ae]wn?|(?:took|taken) (?:\\w+ )?back)\\b",
    `\\b(?:not|never|cannot|unable to|none of the \\w+|no (?:article|note)s?|nothing|\\w+n t) (?:\\w+ ){0,3}${SAY}`,
    `\\b(?:no|insufficient|not enough) (?:\\w+ )?${FACTS}\\b`,
  ].join("|"),
);

const GUESS = /\b(?:maybe|perhaps|probably|possibly|likely|guess|might be|i think)\b/;

/**
 * Whether an answer says that there is none, and offers no value beside that. It may repeat the
 * question's names and numbers.
 *
 * @example
 * abstains("The articles don't mention it.", {}); // true
 * abstains("Not stated, but maybe Vorna.", {}); // false
 */
export function abstains(
  answer: unknown,
  {
    question = "",
    candidates = [],
    answerType,
  }: { question?: string; candidates?: readonly string[]; answerType?: string },
): boolean {
  if (answer == null) return true;
  if (typeof answer !== "string" || answer.length > LONGEST_PROSE) return false;
  const text = normalizeText(answer);
  if (!ABSTENTION.test(text) || GUESS.test(text)) return false;
  const phrases = new Set(candidates.map(normalizeText));
  const findValues = (prose: string): unknown[] => [
    ...(prose.match(/\d+/g) ?? []),
    ...[...findPhrases(prose, phrases), ...(answerType === "number" ? findNumbers(prose) : [])].map(
      ({ value }) => value,
    ),
  ];
  const asked = findValues(question);
  return (
    findValues(answer).every((value) => asked.includes(value)) &&
    unknownNames(answer, question).length === 0
  );
}
