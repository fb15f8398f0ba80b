import { canonicalJson } from "../../json/canonical-json";
import { isObject, type JsonObject } from "../../json/json";
import { decodeJsonText } from "../../json/parse-json";
import { describeValue } from "../../text/describe-value";
import { globPattern } from "../../text/glob-pattern";
import { remembered } from "../../text/remembered";

/**
 * Whether a call's arguments have the values that a rule's `where` names. The match is loose, since a
 * forbidden call must not get by as `post` for `POST`, or `"100.00"` for `100`. Text is a glob in any
 * case, a list means any of its items, and a key may be a dotted path.
 *
 * @param isRequired Whether a match keeps the rule. Text is then never split at commas, and two texts
 *   are not compared as numbers, so that the id `"7"` doesn't pass for `"007"`.
 */
export function hasArguments(args: unknown, where: JsonObject, isRequired: boolean): boolean {
  return Object.entries(where).every(([path, wanted]) => {
    const values = findValues(args, splitPath(path));
    return (values.length > 0 ? values : [null]).some((one) => matches(one, wanted, isRequired));
  });
}

/** Each argument that a `where` names, as a dotted path. */
export function listArguments(where: JsonObject): string[] {
  return Object.entries(where).flatMap(([key, wanted]) => {
    const below = [wanted].flat().filter(isObject).flatMap(listArguments);
    return below.length > 0 ? below.map((path) => `${key}.${path}`) : key;
  });
}

export function hasArgument(args: unknown, path: string): boolean {
  return findValues(args, splitPath(path)).length > 0;
}

const OPERATOR_KEY =
  /^(\$\w+|[<>!=]+|[gl]te?|[gl]e|n?eq|ne|not|n?in|not_?in|min|max|between|above|below|(greater|less|more)_?than|equals?|contains|includes|matches|regexp?|like|(starts|ends)_?with|exists|(any|one)_?of)$/i;
/** A comparison, a negation, a range or a regular expression. */
const OPERATOR_TEXT =
  /^\s*([<>≤≥]=?\s*[-$€£]?\.?\d|[!=]=|![\w*]|\^|\d+\.\.\d+$|\w+(\s*\|\s*\w+)+$)/;

/** What in a `where` would be compared as it stands, and so would silently match no call. */
export function findWhereProblem(wanted: unknown, path = "where"): string | undefined {
  const found = `${path} is ${describeValue(wanted)}`;
  if (typeof wanted === "string" && OPERATOR_TEXT.test(wanted))
    return `${found}, but there are no operators or regular expressions. Give a value, a glob or a list. To match this very text, write ? in place of the sign`;
  if (wanted === undefined || typeof wanted === "function" || wanted instanceof RegExp)
    return `${path} must be a value, a glob or a list`;
  if (typeof wanted !== "object" || wanted === null) return undefined;
  const members = Object.entries(wanted);
  if (path !== "where") {
    if (members.length === 0) return `${found}, which names no value`;
    const operator = members.find(([key]) => OPERATOR_KEY.test(key))?.[0];
    if (operator !== undefined)
      return `${path} has ${describeValue(operator)}, but there are no operators. Give a value, a glob or a list. If an argument has that name, write its dotted path as one key`;
  }
  return members.map(([key, member]) => findWhereProblem(member, `${path}.${key}`)).find(Boolean);
}

const looseKey = remembered((key) => key.toLowerCase().replace(/[\s_-]/g, ""));
const splitPath = remembered((path) => looseKey(path.replace(/\[(\d+|\*)\]/g, ".$1")).split("."));
const loosePattern = remembered((glob) => globPattern(glob.trim().toLowerCase()));

/** The values at a path. It leads through every item of a list, and `*` is any key or index. */
function findValues(value: unknown, path: readonly string[]): unknown[] {
  if (path.length === 0) return [value];
  const container = decodeJsonText(value);
  if (typeof container !== "object" || container === null) return [];
  return Object.entries(container).flatMap(([key, member]) => {
    // A key may itself hold dots.
    const name = looseKey(key);
    const length = path[0] === "*" ? 1 : name.split(".").length;
    if (path[0] === "*" || path.slice(0, length).join(".") === name)
      return findValues(member, path.slice(length));
    return Array.isArray(container) ? findValues(member, path) : [];
  });
}

/** As in `POST, DELETE`, and unlike a sentence or `1,000`. */
const COMMA_SEPARATED = /^[^\s,]+(, +[^\s,]+)+$|^\p{L}+(,\p{L}+)+$/u;

function matches(value: unknown, wanted: unknown, isRequired: boolean): boolean {
  if (Array.isArray(wanted)) return wanted.some((one) => matches(value, one, isRequired));
  if (Array.isArray(value)) return value.some((item) => matches(item, wanted, isRequired));
  if (isObject(wanted)) return hasArguments(value, wanted, isRequired);
  if (value == null || wanted == null) return value == null && wanted == null;

  const [text, glob] = [isObject(value) ? canonicalJson(value) : String(value), String(wanted)];
  const [given, asked] = [text.trim().toLowerCase(), glob.trim().toLowerCase()];
  if (loosePattern(glob).test(given)) return true;
  if (isRequired && typeof value === "string" && typeof wanted === "string") return false;
  if (respell(given) === respell(asked)) return true;
  return !isRequired && COMMA_SEPARATED.test(glob) && matches(value, glob.split(","), isRequired);
}

/** One spelling for each number, with yes as 1 and no as 0. It works on digits, which a long id keeps. */
function respell(text: string): string {
  if (/^(true|yes|on)$/.test(text)) return "1";
  if (/^(false|no|off)$/.test(text)) return "0";
  if (/^[+-]?\d+(\.\d+)?e[+-]?\d{1,2}$/.test(text)) return String(Number(text));
  const number = /^(?:\+|(-))?(?=\.?\d)(\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d*))?$/.exec(text);
  if (!number) return text;
  const [, sign = "", whole = "", fraction = ""] = number;
  const decimals = fraction.slice(0, fraction.search(/[1-9]0*$/) + 1);
  return (
    sign + (whole.replaceAll(",", "").replace(/^0+/, "") || "0") + (decimals && `.${decimals}`)
  );
}
