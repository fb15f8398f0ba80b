/** Where a trial first left its recording, in the words of someone who changed the agent. */
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { asText } from "@eea/core/internal/text";
import { readSentItem } from "@eea/traces/internal";
import { fitsApiKey, isKeyRefused } from "./api-key";
import {
  type Difference,
  type Exchange,
  HISTORY_FIELDS,
  isLastingOutage,
  type Recording,
  unpackRequest,
} from "./recording";

export const MASKED_REPLY = "a reply with a masked secret";
const REFUSED_KEY = "a request that was refused for another API key";
const LOST_REPLY = "a request whose reply was lost in the recorded trial";

/** Whether a trial went live because of what a recorded reply said, and not because of a change. */
export function isRedraw(difference: Difference | null | undefined): boolean {
  return [MASKED_REPLY, REFUSED_KEY, LOST_REPLY].includes(difference?.where ?? "");
}

const [SHOWN_BEFORE, SHOWN] = [40, 160];
const FIELD_NAMES: [RegExp, string][] = [
  [/^model$/, "the model"],
  [/^(system|instructions|system_?instruction)$/i, "the system prompt"],
  [/^(tools|functions)$/, "the tools' definitions"],
  [/^(input|prompt)$/, "the prompt"],
];

/** `undefined` if the trial made the recorded requests and no others. Both must be masked alike. */
export function findFirstDifference(before: Recording, after: Recording): Difference | undefined {
  const unused = before.exchanges.filter(({ end }) => end !== "outage");
  for (const { key } of after.exchanges.filter(({ isLive }) => !isLive))
    unused.splice(unused.findIndex((it) => it.key === key) >>> 0, 1);
  const live = after.exchanges.find(({ isLive }) => isLive);
  const bare = (where: string): Difference => ({ where, old: "", new: "" });
  const hasAgent = ({ exchanges }: Recording): boolean =>
    exchanges.some(({ by }) => by === "agent");
  if (hasAgent(before) && !hasAgent(after))
    return bare("an agent that sent no request through EEA");
  if (live === undefined)
    return unused.length > 0 ? bare("a request that is no longer made") : undefined;
  const same = unused.find(({ key }) => key === live.key);
  if (same && !fitsApiKey(same, live.apiKey))
    return bare(isKeyRefused(same) ? REFUSED_KEY : "the API key");
  if (same) return bare(same.end ? "a request that had timed out" : MASKED_REPLY);
  const outages = before.exchanges.filter(({ key, end }) => key === live.key && end === "outage");
  if (outages.some((it) => !isLastingOutage(it, before.exchanges))) return bare(LOST_REPLY);
  if (outages.length > 0) return bare("a request that the recorded trial gave up after an outage");

  const recorded = findClosest(
    unused.filter(({ by }) => by === live.by),
    before,
    unpackRequest(live, after),
  );
  if (recorded === undefined) return bare("a request that the recorded trial did not make");
  const found =
    compareRequests(unpackRequest(recorded, before), unpackRequest(live, after)) ??
    (recorded.address === live.address
      ? bare("the request's headers")
      : show("the model's address", recorded.address, live.address));
  return live.by === "agent" ? found : { ...found, where: "what the simulated user was told" };
}

/** Of requests that were made at the same time, the one that this replaces has as many messages. */
function findClosest(
  unused: readonly Exchange[],
  recording: Recording,
  request: JsonObject,
): Exchange | undefined {
  const { length } = listMessages(request);
  return (
    unused.find((it) => listMessages(unpackRequest(it, recording)).length === length) ?? unused[0]
  );
}

function listMessages(request: JsonObject): unknown[] {
  return HISTORY_FIELDS.map((field) => request[field]).find(Array.isArray) ?? [];
}

function compareRequests(old: JsonObject, now: JsonObject): Difference | undefined {
  const [was, is] = [listMessages(old), listMessages(now)];
  for (const field of new Set([...Object.keys(old), ...Object.keys(now)])) {
    if (isSame(old[field], now[field]) || (old[field] === was && now[field] === is)) continue;
    const name = FIELD_NAMES.find(([pattern]) => pattern.test(field))?.[1];
    return show(name ?? `the setting ${field}`, old[field], now[field]);
  }
  for (let at = 0; at < Math.max(was.length, is.length); at++)
    if (!isSame(was[at], is[at])) return compareMessages(was[at], is[at], is);
  return undefined;
}

function compareMessages(old: unknown, now: unknown, history: readonly unknown[]): Difference {
  const [was, is] = [old, now].map((item) => readSentItem(item).flatMap(({ results }) => results));
  const at = is?.findIndex((result, index) => !isSame(result, was?.[index])) ?? -1;
  const result = is?.[at];
  if (result && was?.[at]) {
    const calls = history.flatMap(readSentItem).flatMap(({ calls }) => calls);
    const name = result.name ?? calls.findLast(({ id }) => id === result.id)?.name ?? "a tool";
    return show(
      `the result of ${name}`,
      was[at].result ?? was[at].error,
      result.result ?? result.error,
    );
  }
  const role = readSentItem(now ?? old)[0]?.role;
  const where =
    role === "system"
      ? "the system prompt"
      : role === "user"
        ? "a user message"
        : "the conversation so far";
  const [before, after] = [old, now].map((item) => valueAt(item, "content"));
  return isSame(before, after) ? show(where, old, now) : show(where, before, after);
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function show(where: string, old: unknown, now: unknown): Difference {
  const [was, is] = [old, now].map((value) => Array.from(asText(value ?? ""))) as [
    string[],
    string[],
  ];
  let same = 0;
  while (same < was.length && was[same] === is[same]) same++;
  const start = Math.max(0, same - SHOWN_BEFORE);
  const cut = (text: string[]): string =>
    `${start > 0 ? "…" : ""}${text.slice(start, start + SHOWN).join("")}${text.length > start + SHOWN ? "…" : ""}`;
  return { where, old: cut(was), new: cut(is) };
}
