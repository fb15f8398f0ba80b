const READING_WORDS: ReadonlySet<string> = new Set(
  `get list search find read retrieve query fetch lookup view show describe check calculate think
  explain analyze discover`.split(/\s+/),
);

const HANDS_OFF = /(^| )(hand ?off|escalate|(transfer|delegate) to)( |$)/;
const FINISHES =
  /^(finish|submit|done|stop|exit|end|terminate|complete)$|(^| )(answer|respond|reply)( to user)?$|(^| )(final (result|response|output)|structured output|model response|attempt completion|task (completed?|done)|(finish|complete) task|(end|exit) (call|conversation|loop))$/;

/** `getUser`, `get_user` and `get-user` all have the words get and user. */
function splitWords(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/);
}

/** The guess that stands in for `only`: a tool changes something unless its name says that it reads. */
export function soundsLikeChange(name: string): boolean {
  return !splitWords(name).some((word) => READING_WORDS.has(word));
}

/** Whether calling this tool is a way to end a run: a hand-off, or a tool that takes the answer. */
export function soundsLikeEnding(name: string): boolean {
  // An MCP client puts the server's name first, as in `mcp__desk__finish`.
  const words = splitWords(name.split("__").at(-1) ?? "");
  const text = words.join(" ");
  return HANDS_OFF.test(text) || (FINISHES.test(text) && soundsLikeChange(text));
}
