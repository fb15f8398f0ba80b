import { canonicalJson } from "../../json/canonical-json";
import { isObject, readOwn } from "../../json/json";
import { fromDifference, truncate } from "../../text/truncate";

/** One place where two calls' arguments differ. A side that lacks the place holds `undefined`. */
export interface ArgumentDifference {
  /** Dotted, as in `flights.0.date`. Empty when the arguments differ as a whole. */
  path: string;
  expected: unknown;
  actual: unknown;
}

/**
 * Where two JSON values differ, at the deepest paths that both have. Key order doesn't matter, the
 * order of a list does, and nothing is coerced: `1` is not `"1"`, and `[]` is not `{}`.
 *
 * @param options.partial Ignores the keys that only `actual` has, at any depth.
 * @example
 * argumentDifferences({ to: "LHR", bags: 1 }, { bags: 2, to: "LHR" });
 * // [{ path: "bags", expected: 1, actual: 2 }]
 */
export function argumentDifferences(
  expected: unknown,
  actual: unknown,
  options: { partial?: boolean } = {},
): ArgumentDifference[] {
  const differences: ArgumentDifference[] = [];
  const visit = (wanted: unknown, found: unknown, path: string[]): void => {
    const areLists = Array.isArray(wanted) && Array.isArray(found);
    if (areLists || (isObject(wanted) && isObject(found))) {
      const extraKeys = options.partial && !areLists ? [] : Object.keys(found as object);
      for (const key of new Set([...Object.keys(wanted as object), ...extraKeys])) {
        visit(readOwn(wanted, key), readOwn(found, key), [...path, key]);
      }
    } else if (wanted !== found) {
      differences.push({ path: path.join("."), expected: wanted, actual: found });
    }
  };
  visit(expected, actual, []);
  return differences;
}

const MOST_SHOWN = 3;

/** The first few differences in words: `bags is 2 instead of 1, seat is missing`. */
export function describeDifferences(
  differences: readonly ArgumentDifference[],
  describeMissing: (expected: unknown) => string = () => "missing",
): string {
  const phrases = differences
    .slice(0, MOST_SHOWN)
    .map((it) => describeDifference(it, describeMissing));
  const more = differences.length - phrases.length;
  return `${phrases.join(", ")}${more > 0 ? `, and ${more} more` : ""}`;
}

function describeDifference(
  { path, expected, actual }: ArgumentDifference,
  describeMissing: (expected: unknown) => string,
): string {
  const subject = path === "" ? "the arguments are" : `${truncate(path, 60)} is`;
  if (actual === undefined) return `${subject} ${describeMissing(expected)}`;
  const found = canonicalJson(actual);
  if (expected === undefined) return `${subject} extra (${truncate(found, 60)})`;
  const wanted = canonicalJson(expected);
  const [is, instead] = fromDifference(found, wanted, 41, 20) ?? [found, wanted];
  return `${subject} ${truncate(is, 60)} instead of ${truncate(instead, 60)}`;
}
