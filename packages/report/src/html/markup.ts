/** HTML that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly source: string) {}

  get bytes(): number {
    return new TextEncoder().encode(this.source).length;
  }
}

/** What may fill a slot of `html`. Text is escaped, and `false`, `null` and `undefined` give nothing. */
export type Html = Markup | string | number | false | null | undefined | readonly Html[];

/**
 * The one way to write HTML here, so that text from a trace can only ever be text. Attributes that
 * take a slot must be in double quotes.
 *
 * @example
 * html`<b>${"<img>"}</b>`.source; // "<b>&lt;img&gt;</b>"
 */
export function html(parts: TemplateStringsArray, ...slots: Html[]): Markup {
  // A line break and its indent only lay out the template, and a page repeats it many times over.
  const compact = templates.get(parts) ?? parts.map((part) => part.replace(/\n\s*/g, ""));
  templates.set(parts, compact);
  return new Markup(compact.reduce((source, part, at) => source + toSource(slots[at - 1]) + part));
}

const templates = new WeakMap<TemplateStringsArray, string[]>();

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  ":": "&#58;",
  "[": "&#91;",
};

/**
 * Markup; `::` and `##[`, which are commands to a CI runner if the page is printed in its log; control
 * characters; and those that would reverse the text around them.
 */
const SPECIAL = /[&<>"]|:(?=:)|(?<=##)\[|[^\P{Cc}\n\t\r]|[\u202a-\u202e\u2066-\u2069]/gu;

function toSource(content: Html): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(toSource).join("");
  if (content === false || content == null) return "";
  return String(content).replace(SPECIAL, (character) => ENTITIES[character] ?? "\ufffd");
}
