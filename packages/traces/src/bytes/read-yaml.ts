import { describeValue, InputError, toMessage } from "@eea/core/internal/errors";
import {
  type Document,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
} from "yaml";
import { locatedError } from "./located-error";

export interface Yaml {
  /** Several documents are a list. An empty file is `undefined`. */
  value: unknown;
  /** The line of the value at these keys and indexes. */
  findLine(...keys: (string | number)[]): number | undefined;
}

/**
 * Parses YAML, and so JSON, as people type it. A whole number beyond 2^53 stays text, as in
 * `parseJson`. So does a key such as `007`, and such a value in a rule's `where` or in `expected_state`,
 * whether a dataset, a file of rules or a config holds it.
 *
 * @param path Names the file in errors, whose code is `invalid_yaml`.
 * @param isText Whether the value under these keys, outermost first, is text, so that `007` and `1.10` stay as written.
 */
export function parseYaml(
  text: string,
  path: string,
  isText: (keys: string[], isInList: boolean) => boolean = () => false,
): Yaml {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const refuse = (offset: number | undefined, cause: string): InputError =>
    locatedError({ path, line: lineAt(offset), code: "invalid_yaml", cause });
  const options = {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: "silent",
    uniqueKeys: isSameKey,
  } as const;
  const all: Document[] = parseAllDocuments(text.replace(/\r\n?/g, "\n"), options);

  for (const document of all) {
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) {
      const line = text.split(/\r\n?|\n/)[lineAt(problem.pos[0]) - 1] ?? "";
      throw refuse(
        problem.pos[0],
        `${problem.message}, in ${describeValue(line)}${adviceOn(problem.code, line)}`,
      );
    }
    visit(document, {
      Alias(_, { source, range }) {
        if (!text.includes(`&${source}`))
          throw refuse(range?.[0], `a value that starts with * needs quotes: "*${source}"`);
      },
      Scalar(role, scalar, ancestors) {
        const { value, source = "", comment, range, type } = scalar;
        if (role === "key" && typeof value === "number") scalar.value = source;
        if (role === "key" || type !== "PLAIN") return;
        // In `Order #17`, YAML takes the number for a comment.
        if (/^\d/.test(comment ?? ""))
          throw refuse(range?.[0], `a value with " #" in it needs quotes: "${source} #${comment}"`);
        if (typeof value !== "number" || String(value) === source) return;
        const list = ancestors.at(-1);
        const keys = ancestors.flatMap((node) => (isPair(node) ? String(node.key) : []));
        // A list of nothing but numbers as JSON writes them is data, not text.
        const isData = isSeq(list) && list.items.every(isJsonNumber);
        const isRounded = /^-?\d+$/.test(source) && !Number.isSafeInteger(value);
        const isTyped = isText(keys, isSeq(list)) || isComparedAsTyped(keys, source);
        if (isRounded || (!isData && isTyped)) scalar.value = source;
      },
    });
  }

  const documents = all.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  try {
    const values = documents.map((document) => document.toJS({ maxAliasCount: 10_000 }));
    return {
      value: values.length > 1 ? values : values[0],
      findLine(...keys) {
        const index = documents.length > 1 ? Number(keys.shift()) : 0;
        const node = documents[index]?.getIn(keys, true);
        return isNode(node) ? lineAt(node.range?.[0]) : undefined;
      },
    };
  } catch (error) {
    throw new InputError("invalid_yaml", `${path}: ${toMessage(error)}`);
  }
}

/** `7` and `007` are two keys, and the merge key `<<` may come more than once. */
function isSameKey(a: unknown, b: unknown): boolean {
  return isScalar(a) && isScalar(b) && a.source === b.source && a.source !== "<<";
}

/** A zip code, a phone number or a hex id, which nobody means as an amount. */
const CODE = /^(0\d+|\+\d{7,}|0[xo]\w+)$/;

/** A rule compares numbers by value, so it loses nothing by text. In a state, `1.10` is an amount. */
function isComparedAsTyped(keys: readonly string[], source: string): boolean {
  const at = keys.indexOf("where");
  if (at === 0 || keys[at - 1] === "rules") return true;
  return CODE.test(source) && keys.some((key) => /^expected[\s_-]?state$/i.test(key));
}

function isJsonNumber(node: unknown): boolean {
  return (
    isScalar(node) &&
    node.type === "PLAIN" &&
    /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(node.source ?? "")
  );
}

function adviceOn(code: string, line: string): string {
  if (/^\s*\t/.test(line)) return ". Indent with spaces, not tabs";
  if (line.includes("\u00a0")) return ". It has a no-break space, as text copied from a page may";
  return ADVICE[code] ?? "";
}

const ADVICE: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: '. Check the indentation, and put quotes around a value with ": " in it',
  BAD_ALIAS: ". Put quotes around a value that starts with *",
  TAG_RESOLVE_FAILED: ". Put quotes around a value that starts with !",
  DUPLICATE_KEY: '. Each item of a list starts with "- "',
};
