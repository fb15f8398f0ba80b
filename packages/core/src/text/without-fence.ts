/** What is inside a Markdown fence that encloses the whole text, or else the text. Lines keep their numbers. */
export function withoutFence(text: string): string {
  return text.replace(/^```(?:\w+(?=\r?\n)|json)?(.*)```\s*$/is, "$1");
}
