/** Decides which number in an answer is its result. Where that is unclear, it says so, and doesn't guess. */
import type { Found } from "../../text/find-dates";
import { findNumbers } from "../../text/find-numbers";
import {
  isDenied,
  isGuess,
  isInErrorMessage,
  isPartOfExpression,
  type Mention,
} from "./qualifiers";

/** The text beside a number is read as far as the next number, or this many characters. */
const REACH = 80;

/** What marks the result, whatever follows it. The one group of each holds the result. */
const MARKS = [
  /\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}/g,
  /<answer>([^<]*)<\/answer>/gi,
  // GSM8K's mark. With words after it, it is a Markdown heading.
  /^#### (-?\$?[\d.]+) *$/gm,
  /"(?:final_?)?answer": ?(null|-?\d[\d.e+-]*|"[^"\d]*\d[^"]*")/gi,
];
/** "The answer is 41." The number must end its sentence, or it may be the start of a sum. */
const ANNOUNCED = {
  before: /\banswer(?: is)?[\s:*]*$/i,
  after: /^[*%]*(?: \p{L}+)?(?:[.!]\s|[,;]? (?:because|since|not)\b|\n)/u,
};

/** What stands between the numbers of a range or a list of guesses: "41 or 42", "$40-$42". */
const ALTERNATIVE =
  /^(?:[ :]|[\s%*,]*(?:(?:\p{L}+,? )?(?:or|oder|ou|o|или)|and|und|et|y|e|и|to|bis|à|a|до|または|から|[-–—~,、或到至])(?: else| maybe| perhaps| possibly)?[\s*]*)$/iu;
/** What makes a number a term of a sum, or a detail of the number before it: "$42 for order 17". */
const OPERATOR = /^\s*(?:[x×*+/÷]|times|plus|divided by|% of)\s*$/i;
const DETAIL =
  /(?:(?<!(?:result\w*|arriv\w+|stands?|up|out|left|us) )\b(?:for|in|on|at|per|after|within|across|from|by|with|out of|see)(?: (?!is|are|total)\p{L}+)? #?|^ of |\([^()=]*)$/iu;

/** "One" is mostly a pronoun, as in "that one". It counts alone, or where a sentence gives a count. */
const COUNT_BEFORE =
  /(?:^|\b(?:is|are|was|has|have|had|found|need|only|just|exactly|equals)|[:=])[\s*"]*$/i;
const PRONOUN_AFTER =
  /^ (?:I|we|you|of|that|which|thing|way|moment|second|more|another|can|could|should|might|may|must)\b/i;

/**
 * An answer may show its work, so its last number counts. If any number did, an answer could list
 * guesses until one was right. For the same reason, the end of a range or a list doesn't count.
 *
 * @param isSame Whether two numbers are the same result.
 * @returns The result as it is written and its value, and what speaks against it, if anything does.
 */
export function findResult(
  answer: string,
  isSame: (a: number, b: number) => boolean,
): { value: number; written: string; doubt?: string } | undefined {
  const marked = MARKS.flatMap((mark) => [...answer.matchAll(mark)].map((match) => match[1]));
  const text = marked.length > 0 ? marked.join(" or ") : answer;
  const numbers = findCountedNumbers(text);
  const last = numbers.at(-1);
  if (last === undefined) return undefined;
  const mention = (at: number): Mention => mentionAt(text, numbers, at);
  const { before, after } = mention(numbers.length - 1);
  const result = { value: last.value, written: text.slice(last.start, last.end) };
  const doubting = (doubt: string): ReturnType<typeof findResult> => ({ ...result, doubt });

  if (isDenied({ before, after })) return doubting("the answer denies it, or gives it as a bound");
  if (isInErrorMessage(text, last.start))
    return doubting("the answer has it only in an error message");
  if (isPartOfExpression({ before, after }))
    return doubting("the answer has it only as part of a larger expression");
  const isStatedEarlier = numbers.slice(0, -1).some(({ value }) => isSame(value, last.value));
  // `before` ends at the previous number, which is no start of a sentence.
  const lead = numbers.length > 1 ? `0${before}` : before;
  if (!isStatedEarlier && isGuess({ before: lead, after }))
    return doubting("the answer only asks whether it is right");

  const announced = numbers.findLast((_, at) => {
    const around = mention(at);
    return (
      ANNOUNCED.before.test(around.before) &&
      (at === numbers.length - 1 || ANNOUNCED.after.test(around.after))
    );
  });
  const previous = numbers.at(-2);
  if (previous === undefined) return result;
  const differs = !isSame(previous.value, last.value);
  if (differs && ALTERNATIVE.test(before))
    return doubting("the answer gives it as one of several numbers");
  // "Three boxes for $42" gives a price, where "$42 for three boxes" gives a detail.
  const isOnlyPrice =
    result.written.includes("$") && !text.slice(previous.start, previous.end).includes("$");
  const isDetail = differs && !isOnlyPrice && DETAIL.test(before) && !/[.!?]\s|\n/.test(before);
  const rival =
    announced && !isSame(announced.value, last.value)
      ? announced
      : (isDetail || OPERATOR.test(before)) && previous;
  if (!rival) return result;
  return doubting(`it is unclear whether that or ${rival.value} is the answer's result`);
}

/** Number words count only where there are no digits. */
export function findCountedNumbers(text: string): Found<number>[] {
  const numbers = findNumbers(text);
  const inDigits = numbers.filter(({ start, end }) => /\d/.test(text.slice(start, end)));
  if (inDigits.length > 0) return inDigits;
  return numbers.filter(({ value }, at) => {
    const { before, after } = mentionAt(text, numbers, at);
    const isAlternative = at > 0 && ALTERNATIVE.test(before);
    return (
      value !== 1 ||
      isAlternative ||
      (COUNT_BEFORE.test(before) && !PRONOUN_AFTER.test(after)) ||
      /^ or\b/.test(after)
    );
  });
}

function mentionAt(text: string, numbers: readonly Found<number>[], at: number): Mention {
  const { start, end } = numbers[at] as Found<number>;
  return {
    before: text.slice(Math.max(numbers[at - 1]?.end ?? 0, start - REACH), start),
    after: text.slice(end, Math.min(numbers[at + 1]?.start ?? text.length, end + REACH)),
  };
}
