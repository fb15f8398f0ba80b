import { InputError, toMessage } from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";
import type { SessionSetup, Turn } from "./agent";

/** What an agent in another process is sent for each turn. */
export function turnRequest(
  { task, session, env, trial, now, seed }: SessionSetup,
  { input, messages }: Turn,
): JsonObject {
  return {
    ...task,
    input,
    messages,
    session,
    env: env ?? null,
    trial,
    now: now.toISOString(),
    seed,
  };
}

/** Such an agent can't be given a connection or a function, which JSON would drop in silence. */
export function checkIsJson(env: unknown): void {
  try {
    JSON.stringify(env, (key, value) => {
      const isInstance =
        typeof value === "object" &&
        value !== null &&
        !Array.isArray(value) &&
        ![Object.prototype, null].includes(Object.getPrototypeOf(value));
      if (key === "" && (isInstance || typeof value === "function"))
        throw new Error("it is no plain object");
      return value;
    });
  } catch (error) {
    const message = `An agent in another process gets its environment as JSON, and what setup gave can't be sent: ${toMessage(error)}. Give a folder, a URL or the like.`;
    throw new InputError("invalid_config", message);
  }
}
