/** HTML that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly source: string) {}

  get bytes(): number {
    return new TextEncoder().encode(this.source).length;
  }
}

/** What may fill a slot of `html`. Text is escaped, and `false`, `null` and `undefined` give nothing. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/**
 * The one way to write HTML here, so that text from a trace can only ever be text. Attributes that
 * take a slot must be in double quotes.
 *
 * @example
 * html`<b>${"<img>"}</b>`.source; // "<b>&lt;img&gt;</b>"
 */
export function html(parts: TemplateStringsArray, ...slots: Content[]): Markup {
  // A line break and its indent only lay out the template, and a page repeats it many times over.
  const pieces = parts.map((part, index) => part.replace(/\n\s*/g, "") + sourceOf(slots[index]));
  return new Markup(pieces.join(""));
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Control characters, and those that would reverse the text around them. */
const UNPRINTABLE = /[^\P{Cc}\n\t\r]|[\u202a-\u202e\u2066-\u2069]/gu;

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === false || content == null) return "";
  return String(content)
    .replace(/[&<>"]/g, (character) => ENTITIES[character] as string)
    .replace(UNPRINTABLE, "\ufffd");
}
