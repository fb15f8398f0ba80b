/** Text measured in terminal columns, where a CJK character takes two and an accent none. */
import { eastAsianWidth } from "get-east-asian-width";

export function widthOf(text: string): number {
  if (/^[ -~…▁-▏]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(/[\p{Mn}\p{Cf}]/gu, ""))
    width += eastAsianWidth(character.codePointAt(0) as number);
  return width;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, widthOf(text)), 0);
}

export function pad(text: string, width: number, align: "left" | "right" = "left"): string {
  const spaces = " ".repeat(Math.max(0, width - widthOf(text)));
  return align === "left" ? text + spaces : spaces + text;
}

/** Breaks text between words, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line: string | undefined;
  for (const word of text.split(" ").flatMap((whole) => cut(whole, width))) {
    if (line !== undefined && widthOf(line) + 1 + widthOf(word) <= width) line += ` ${word}`;
    else {
      if (line !== undefined) lines.push(line);
      line = word;
    }
  }
  return [...lines, line ?? ""];
}

function cut(word: string, width: number): string[] {
  if (widthOf(word) <= width) return [word];
  const pieces = [""];
  let used = 0;
  for (const character of word) {
    used += widthOf(character);
    if (used > width) {
      pieces.push("");
      used = widthOf(character);
    }
    pieces[pieces.length - 1] += character;
  }
  return pieces;
}
