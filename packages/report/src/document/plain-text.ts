/** Control characters, and the marks that reorder text on screen. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Text on one line, in which whatever a terminal would act on is shown as an escape instead. */
export function plainText(text: string): string {
  return text.replace(/\r?\n|\t/g, " ").replace(UNSAFE, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/**
 * Finished lines that a CI runner won't obey. GitHub's takes a line for a command if it starts with
 * `::`, however far it is indented, or holds `##[` anywhere. JSON keeps its value, since none of its
 * lines starts with a colon.
 */
export function withoutCiCommands(lines: string): string {
  const text = lines.replaceAll("##[", "#\\u0023[");
  // Not the flag m, which also starts a line at U+2028, as a string of JSON may hold.
  return text.includes("::") ? text.replace(/((?:^|\n)[^\S\n]*)::/g, "$1\\::") : text;
}
