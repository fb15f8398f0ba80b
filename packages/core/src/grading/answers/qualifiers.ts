/** The words around a number that keep it from being an answer's result. */

/** A number with the text on each side of it. */
export interface Mention {
  before: string;
  after: string;
}

/** By language: what denies the number that follows, or makes it a bound. */
const DENIALS = {
  english: "not|never|except|anything but|or equal to|rather than|instead of|as opposed to",
  german: "nicht|keine|(?:mehr|weniger) als|mindestens|höchstens|bis zu",
  french: "pas|(?:plus|moins) de|au (?:moins|plus)|jusqu['’]à",
  spanish: "no (?:es|son|hay)|(?:más|menos) de|(?:al|por lo) menos|como (?:máximo|mínimo)",
  portuguese: "não(?: é| são| há)?|mais de|pelo menos|no (?:máximo|mínimo)",
  italian: "non (?:è|sono)|(?:più|meno) di|almeno|al massimo",
  russian: "не|более|менее|(?:больше|меньше)(?: чем)?",
};
const DENIAL_BEFORE = new RegExp(
  `(?<!\\p{L})(?:${Object.values(DENIALS).join("|")})(?: about| around| roughly)?[\\s*]*$`,
  "iu",
);
const BOUND_BEFORE =
  /(?:n['’]t|\b(?:more|less|fewer|greater|higher|lower|larger|smaller) than|\bat (?:least|most)|(?<!(?:add|sum|round|come|total)\w* (?:\w+ )?)\bup to|(?<!left )\bover|\b(?:under|above|below|exceeds?|(?:min|max)imum of|a (?:min|max)imum|upwards of)|(?<!\S)[<>]=?|[≠≤≥]|!=|至少|最多|超过|不到|不是|[大小多少]于)(?: about| around| roughly)?[\s*]*$/i;
const BOUND_AFTER =
  /^[*%]*(?:\+|(?: \p{L}+)? (?:or (?:more|less|fewer|higher|lower|above|below)|and (?:up|above)|at (?:least|most))\b| is(?: wrong| incorrect|(?: not|n['’]t) (?:right|correct|the answer))|.?(?:以[上下]|未満|(?:では|じゃ)(?:ありません|ない)))/iu;
const REFUSAL =
  /\b(?:I|we)(?: can['’]?t| cannot| could ?n['’o]t| do ?n['’o]t|(?:['’]m| am| are) (?:not|unable)| doubt)\b(?:(?:(?!\bbut\b|\bso\b)[^.,;:!?\n])*|.*\b(?:try again|retry) (?:in|after) )$/i;

export function isDenied({ before, after }: Mention): boolean {
  return (
    [DENIAL_BEFORE, BOUND_BEFORE, REFUSAL].some((pattern) => pattern.test(before)) ||
    BOUND_AFTER.test(after)
  );
}

/** A question that is about the number itself. "Shall I refund $42?" takes it as known. */
const GUESS = {
  before:
    /(?:^|[.!?:,\n])[\s*]*(?:(?:so|or) )?(?:(?:(?:is|was|are|were)(?:n['’]t)?|could|would|might) (?:it|that|there|the(?: \p{L}+){1,3})|d(?:o|id) you mean|maybe|perhaps)?(?: be)?(?: about| around| maybe| perhaps)?[\s*]*$/iu,
  after: /^[*%]*(?: \p{L}+)?\?(?![\s*]*(?:yes|indeed|correct)\b)/iu,
};

/** Whether an answer asks if the number is right, as in "Is it 42?", and doesn't say that it is. */
export function isGuess({ before, after }: Mention): boolean {
  return GUESS.before.test(before) && GUESS.after.test(after);
}

const FORMULA_BEFORE =
  /(?:[√^/]|\w_|sqrt(?:\[\d\]| )?|\\[dt]?frac|\}|\b(?:(?:[Hh]alf|(?:[Ss]quare|[Cc]ube) root) of|[Tt]wice) )[{(]?$/;
const FORMULA_AFTER =
  /^(?:[\^π√]|\\pi|\\sqrt|\}\{|[ -](?:and a half|dozen|thirds?|quarters?|half|halves|fifths?|(?:four|six|seven|eigh|nin|ten|hundred|thousand)ths|squared|cubed)\b)/;
/** The smaller unit of a quantity in two units, as in "2 hours 5 minutes". */
const SMALLER_UNIT = {
  before:
    /^ ?(?:years?|weeks?|days?|h|hrs?|hours?|min|minutes?|ft|feet|foot|lbs?|pounds?|dollars?|euros?)(?: and)? $/i,
  after:
    /^ ?(?:months?|days?|h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?|in|inch(?:es)?|oz|ounces?|cents?|pence)\b/i,
};

/** Whether a number is part of a root, a power, a fraction or a quantity that was not worked out. */
export function isPartOfExpression({ before, after }: Mention): boolean {
  return (
    FORMULA_BEFORE.test(before) ||
    FORMULA_AFTER.test(after) ||
    (SMALLER_UNIT.before.test(before) && SMALLER_UNIT.after.test(after))
  );
}

/** "Error: 3%" and "Error: about 3%" are measurements, so a message needs other words. */
const ERROR_MESSAGE =
  /^\W*(?:(?:(?:API|HTTP|Fatal|Uncaught) )?[\w.]*(?:error|exception)(?:(?: code)?:? [#[(]?\d+[\])]?\**(?::| [-–—])\W*|\**:\W*(?!about|approx|around|roughly))[a-z]|File ".*", line \d)/i;

/** Whether the number at this place is in a sentence such as "Error 42: not found". */
export function isInErrorMessage(text: string, at: number): boolean {
  const starts = ["\n", ". "].map((end) => text.lastIndexOf(end, at) + 1);
  const start = Math.max(...starts);
  return ERROR_MESSAGE.test(text.slice(start, start + 200));
}
