import { describeError, describeValue } from "@eea/core/internal/errors";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { asText, naturalOrder } from "@eea/core/internal/text";
import type { AgentTask, Environment, Repeatable } from "../config/eval-config";
import { NotTheAgentsFault } from "../trials/outage";
import { inEnvironment } from "../trials/stalls";
import { SharedStateWatch } from "./shared-state";

/** One trial's own environment. */
export interface OpenEnvironment {
  env: unknown;
  /** A copy of the state as it is now, or `undefined` if the config has no `state`. */
  readState(): Promise<JsonObject | undefined>;
}

/**
 * Sets an environment up for `work`, and tears it down whatever happens. Each of the user's functions
 * may take `timeoutMs`.
 *
 * @returns What `work` gives, and the error of a teardown that failed, which changes no grade.
 */
export async function withEnvironment<Result>(
  environment: Environment | undefined,
  {
    task,
    timeoutMs,
    ...context
  }: { task: AgentTask; trial: number; timeoutMs: number } & Repeatable,
  work: (open: OpenEnvironment) => Promise<Result>,
): Promise<{ result: Result; teardownError?: string }> {
  if (environment === undefined)
    return { result: await work({ env: undefined, readState: async () => undefined }) };
  const within = <Value>(call: () => Value | Promise<Value>): Promise<Value> =>
    withinTime(() => inEnvironment(call), timeoutMs);
  const tearDown = (env: unknown): Promise<string | undefined> =>
    within(() => environment.teardown?.(env)).then(() => undefined, describeError);

  const pending = inEnvironment(() =>
    environment.setup?.(structuredClone(task), structuredClone(context)),
  );
  const env = await within(() => pending).catch((cause) => {
    // A setup that is only late still leaves something to tear down.
    pending.then(tearDown, () => {});
    throw new NotTheAgentsFault("The environment's setup failed", { cause });
  });
  const watch = new SharedStateWatch();
  let last: JsonObject | undefined;
  const readState = async (): Promise<JsonObject | undefined> => {
    if (environment.state === undefined) return undefined;
    const state = await within(() => environment.state?.(env));
    const isFirst = last === undefined;
    last = copyState(state);
    if (isFirst) watch.open(state as object, last);
    return last;
  };
  const result = await work({ env, readState })
    .finally(() => watch.close(last))
    .catch(async (error) => {
      await tearDown(env);
      throw error;
    });
  return { result, teardownError: await tearDown(env) };
}

async function withinTime<Value>(
  call: () => Value | Promise<Value>,
  timeoutMs: number,
): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`No result after ${timeoutMs} ms`)), timeoutMs);
  });
  try {
    return await Promise.race([call(), late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Plain JSON would turn a `Map` into `{}`, and such a state would never seem to change. */
function copyState(state: unknown): JsonObject {
  const copy: unknown = JSON.parse(
    JSON.stringify(state, (key, value) => {
      if (value instanceof Map)
        return Object.fromEntries(Array.from(value, ([name, member]) => [asText(name), member]));
      if (value instanceof Set)
        return [...value].sort((a, b) => naturalOrder(asText(a), asText(b)));
      // JSON writes these as null, which a state takes for no value.
      if (typeof value === "number" && !Number.isFinite(value)) return String(value);
      if (value instanceof Promise)
        throw new Error(`The state holds a promise at "${key}". Await it.`);
      if (typeof value !== "bigint") return value;
      return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    }) ?? "null",
  );
  const isOpaque =
    isObject(copy) &&
    Object.keys(copy).length === 0 &&
    !["Object", "Map", undefined].includes(state?.constructor?.name);
  if (isObject(copy) && !isOpaque) return copy;
  throw new Error(
    `Expected the state as a plain object, such as { orders: { 7: … } }, found ${describeValue(state)}`,
  );
}
