const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** These say that a tool reads wherever they stand, as in `web_search` and `slack_get_user`. */
const READING_VERBS = wordSet(
  "get search find retrieve fetch lookup describe calculate think explain analyze discover",
);
/** These say so only as the first word. Later they may be what is changed, as in `shuffle_list`. */
const LEADING_READING_VERBS = wordSet("list read query view show check");

/** These say that a tool changes something wherever they stand. A conjunction joins a second action. */
const CHANGING_WORDS = wordSet(
  `and or then accept ack acknowledge activate add append apply approve assign attach buy cancel
  clear create deactivate decrement delete dequeue destroy detach disable dismiss edit enable enqueue
  erase exec execute increment insert kill mark modify move mutate overwrite pay pop publish purge put
  reject remove rename replace reserve reset restart restore revert revoke save send set submit
  subscribe sync terminate toggle truncate unassign unlock unset unsubscribe update upsert wipe write`,
);
/** After a reading verb these are nouns, as in `get_refund`. Before one they are verbs. */
const CHANGING_NOUNS = wordSet(
  `archive block book change charge close commit copy deploy drop import install lock merge patch pin
  post purchase push refund register run schedule share start stop store transfer trigger upload`,
);
/** Phrases that start like a read. A query that the model writes may do anything. */
const DOUBTFUL =
  /^check (in|out|off)\b|^list .*for (sale|rent)$|^query$|\bquery (sql|db|database|graphql)$/;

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

/**
 * The guess that stands in for `only`: a tool changes something unless its name says that it only
 * reads. A doubtful name counts as a change, since a change that is taken for a read goes unchecked.
 */
export function soundsLikeChange(name: string): boolean {
  if (splitWords(name).some((word) => CHANGING_WORDS.has(word))) return true;
  // A server or a namespace may come first, as in `mcp__shop__list_orders` and `orders.list`.
  const words = splitWords(name.replace(/^.*(__|[./:])/, "")).filter(Boolean);
  const verb = words.findIndex(
    (word, at) => READING_VERBS.has(word) || (at === 0 && LEADING_READING_VERBS.has(word)),
  );
  if (verb === -1 || DOUBTFUL.test(words.join(" "))) return true;
  return words.slice(0, verb).some((word) => CHANGING_NOUNS.has(word));
}

/** Whether calling this tool is a way to end a run: a hand-off, or a tool that takes the answer. */
export function soundsLikeEnding(name: string): boolean {
  // An MCP client puts the server's name first, as in `mcp__desk__finish`.
  const words = splitWords(name.split("__").at(-1) ?? "");
  const text = words.join(" ");
  return HANDS_OFF.test(text) || (FINISHES.test(text) && soundsLikeChange(text));
}
