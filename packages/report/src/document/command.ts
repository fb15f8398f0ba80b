import { plainText, withoutCiCommands } from "./plain-text";

/** The values of flags by their names in camelCase, as Commander gives them. A list repeats its flag. */
export type Flags = Readonly<Record<string, unknown>>;

/**
 * A command on one line that can be pasted into any POSIX shell, whatever its paths and values hold.
 *
 * @example
 * command("eea explain", ["my runs.json"], { task: "-1" }); // eea explain 'my runs.json' --task=-1
 */
export function command(name: string, paths: readonly string[], flags: Flags = {}): string {
  const options = Object.entries(flags).flatMap(([key, values]) =>
    [values].flat().flatMap((value) => flagWords(key, value)),
  );
  // Not ./-a.json, since a run without an id is named after its path as it was given.
  const looksLikeFlag = paths.some((path) => /^-./s.test(path));
  const words = looksLikeFlag ? [...options, "--", ...paths] : [...paths, ...options];
  return [name, ...words.map(shellWord)].join(" ");
}

function flagWords(key: string, value: unknown): string[] {
  if (value === undefined || value === false) return [];
  const flag = `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  if (value === true) return [flag];
  return String(value).startsWith("-") ? [`${flag}=${value}`] : [flag, String(value)];
}

function shellWord(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  const quoted = `'${word.replaceAll("'", "'\\''")}'`;
  return withoutCiCommands(plainText(quoted)) === quoted ? quoted : printedWord(word);
}

/**
 * A word that can't be shown as it is. `$'…'` would read better, but dash lacks it. A substitution
 * drops the line breaks at its end, so those are cut from `IFS`, whose third character is one.
 */
function printedWord(word: string): string {
  const body = word.replace(/\n+$/, "");
  const format = body.replace(/^-|[^\p{L}\d _.,:/=-]/gu, (character) =>
    character === "\n" ? "\\n" : Array.from(new TextEncoder().encode(character), octal).join(""),
  );
  return `"$(printf '${format}')${`\${IFS#??}`.repeat(word.length - body.length)}"`;
}

function octal(byte: number): string {
  return `\\${byte.toString(8).padStart(3, "0")}`;
}
