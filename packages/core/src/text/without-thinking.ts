/**
 * A reply without the reasoning that open models write first, in a `<think>` block. Some chat
 * templates supply the opening tag, so only the closing one is needed. In JSON or code it is data.
 */
export function withoutThinking(text: string): string {
  return text.replace(/^(?![{`]).*?<\/think(?:ing)?>\s*/is, "");
}
