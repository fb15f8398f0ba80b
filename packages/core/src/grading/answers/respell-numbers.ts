/** Rewrites an answer so that `findNumbers` reads each number in it rightly, and nothing else as one. */
import { respellSigns } from "./respell-signs";
import { UNSPACED_LETTER } from "./text-checks";

type Rewrite = [pattern: RegExp, replacement: string | ((...groups: string[]) => string)];

/** The digits in a link, a citation or struck-out text are not part of the answer. */
const CITATIONS: Rewrite[] = [
  [/~~[^~\n]+~~/g, ""],
  [/(?<=\S\s{0,9}\n)[#*\s]{0,9}(?:sources?|references?|citations?)[*:]*[ \t]*\n[\s\S]*/i, ""],
  [/(?<=\n)\[\^?\d+\]:? .*/g, ""],
  [/(?<=\])\([^\s()]*\)|\bhttps?:\/\/[^\s)]*|【\d+[^【】]{0,80}】/g, ""],
  [/\[\p{Lu}[^[\]\d]{1,60} \d{4}\]|\((?:[Ss]ource|[Rr]ef)s?\b[^()]{0,80}\)/gu, ""],
  // After a colon or an equals sign, or alone, a number in brackets is the answer itself.
  [/(?<=[^\s:=>→[\\] ?)(?<!\bis ?)(?:\[{1,2}\^?\d{1,3}(?:[,–-] ?\d{1,3})*\]{1,2})+/g, ""],
];

const LATEX: Rewrite[] = [
  [/\{([,.])\}|(,)\\!/g, "$1$2"],
  [/(?<=\d)\\[,;: ](?=\d{3})|\\(?=[$%])|\\(?:left|right|!)|\^\{?\\circ\}?/g, ""],
  [/\\(?:text|math)[a-z]*\{([^{}]*)\}/g, "$1"],
  [/(?<=\d)(?=\\[dt]?frac)/g, " "],
  [/\\[dt]?frac ?(?:\{(-?\d+)\}|(\d))(?:\{(\d+)\}|(\d))/g, "$1$2/$3$4"],
  [/\\(?:times|cdot)\b/g, "×"],
  [/\\[lg]eq?\b|\\neq?\b/g, "≠"],
];

const CHARACTERS: Rewrite[] = [
  [/[０-９．－]/g, (character) => character.normalize("NFKC")],
  [/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC").replace("⁄", "/")}`],
  [/(?<=\d)⁻?[⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize("NFKC").replace("−", "-")}`],
  [/[\u2010\u2011]/g, "-"],
  [new RegExp(`(?<=${UNSPACED_LETTER})(?=-?\\d)`, "gu"), " "],
  // Every currency becomes a dollar sign, with the minus before it.
  [
    /(?:\b[A-Z]{1,2})?\p{Sc} ?(?=[-−]?\.?\d)|\b(?:USD|EUR|GBP|INR|JPY|CNY|CHF|CAD|AUD|Rs\.?) ?(?=[-−]?\d)/gu,
    "$$",
  ],
  [/\$[-−–](?=\.?\d)|(?<=[:=] |\bis )[-−] \$?(?=\d)/g, " -$$"],
  [/(?<=^|[\s(*{])[–—](?=\$?\d)/g, "-"],
];

/** Powers of ten, by the words and letters that stand for them after a number. */
const SCALES: [pattern: string, exponent: number][] = [
  [" hundred\\b| ?百(?![万萬])", 2],
  [
    " ?k\\b|K\\b|(?<=\\$[\\d.]{1,20}) K\\b| (?:thousands|grand|[Tt]ausend)\\b(?! total)| тыс| ?千(?![万萬克米瓦])",
    3,
  ],
  [" ?[万萬만]", 4],
  [" lakhs?\\b", 5],
  // A bare "5m" may be meters or minutes, so a small letter counts only after a currency.
  [
    "M\\b|MM\\b| ?(?:mn|mln|mil(?! millones)|Mio|[mM]illions|Millionen|millones|millón|milhões|milhão|milion[ei])\\b| (?:млн|миллион)|(?<=\\$[\\d.]{1,20}) ?[mM]{1,2}\\b| ?百[万萬]",
    6,
  ],
  [" (?:crores?|[cC]r)\\b| ?千[万萬]", 7],
  [" ?[亿億억]", 8],
  [
    "B\\b| ?(?:[bB]n|billions|Mrd|[mM]illiard(?:s|en?)?|miliard[io]|mil millones)\\b| (?:млрд|миллиард)|(?<=\\$[\\d.]{1,20}) ?[bB]\\b",
    9,
  ],
  [" ?tn\\b|(?<=\\$[\\d.]{1,20}) ?[tT]\\b", 12],
];

const NOTATION: Rewrite[] = [
  [/(?<![\d.,'’])\d+(?:[.,'’]\d+)+/g, respellSeparators],
  [/(?<=\d) ?[×x*] ?10\^[{(]?([+-]?\d+)[})]?/g, "e$1"],
  [
    /(?<![\d.])(\d+(?:\.\d+)?)\^[{(]?(-?\d+)[})]?(?![./]\d)/g,
    (_, base, power) => String(Number(base) ** Number(power)),
  ],
  // The exponent of a unit, as in m^2.
  [/(?<=\p{L})\^[{(]?-?\d+[})]?/gu, ""],
  ...SCALES.map(
    ([pattern, exponent]): Rewrite => [new RegExp(`(?<=\\d)(?:${pattern})`, "g"), `e${exponent}`],
  ),
  [
    /(?<![\d./])(?:(\d+) )?(\d+)\/([1-9]\d*)(?![\d/]|\.\d)/g,
    (_, whole, top, bottom) => String(Number(whole ?? 0) + Number(top) / Number(bottom)),
  ],
];

const REWRITES = [...CITATIONS, ...LATEX, ...CHARACTERS, ...NOTATION];

export function respellNumbers(text: string): string {
  const plain = respellSigns(withoutListNumbers(text));
  return REWRITES.reduce((result, [pattern, to]) => result.replace(pattern, to as string), plain);
}

/** A line such as "42. That is all." looks like an item, so a list must count up from 1. */
function withoutListNumbers(text: string): string {
  let next = 1;
  const stripped = text.replace(/^[ #*]{0,9}(\d{1,3})[.)]\** (?=\S)/gm, (marker, number) => {
    if (Number(number) !== next) return marker;
    next++;
    return "- ";
  });
  return next > 2 ? stripped : text;
}

/** 1,234 and 1.234 are read as in English. A comma is decimal only where it can't be grouping. */
function respellSeparators(number: string): string {
  if (/^[1-9]\d{0,2}(?:(?:,\d{2})*(?:,\d{3})+|(?:['’]\d{3})+)(?:\.\d+)?$/.test(number))
    return number.replace(/[,'’]/g, "");
  if (/^(?:\d+,\d+|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+|\.\d{3}))$/.test(number))
    return number.replaceAll(".", "").replace(",", ".");
  return number;
}
