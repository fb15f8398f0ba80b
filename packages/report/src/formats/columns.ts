/** Text measured in terminal columns, where a CJK character takes two and an accent none. */
import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";

export function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, stringWidth(text)), 0);
}

export function pad(text: string, width: number, align: "left" | "right" = "left"): string {
  const spaces = " ".repeat(Math.max(0, width - stringWidth(text)));
  return align === "left" ? text + spaces : spaces + text;
}

/** Breaks text between words, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split("\n");
}
