import type { AgentEvent } from "@eea/core";

/** Which step an event was made from, so that runs of several recorders can be merged. It is never stored. */
export interface EventOrigin {
  step: object;
  /** In milliseconds since 1970, and far finer than a timestamp. */
  began: number;
  ended: number;
}

/** A registered symbol, since the CLI bundles a copy of this package of its own. */
const ORIGIN = Symbol.for("eea.origin");

export function withOrigin(event: AgentEvent, origin: EventOrigin): AgentEvent {
  return Object.defineProperty(event, ORIGIN, { value: origin });
}

export function findOrigin(event: unknown): EventOrigin | undefined {
  return (event as { [ORIGIN]?: EventOrigin } | undefined)?.[ORIGIN];
}
