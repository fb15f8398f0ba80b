import type { Step } from "@eea/recorder";
import type { BaseSessionService, Context, Event } from "@google/adk";
import { readAdkEvent } from "./adk-event";
import type { EventLog } from "./event-log";

/**
 * Records what runs inside one call of an `AgentTool`, until the function that it returns is called.
 *
 * Such a tool runs its agent without the plugins, and so does any `AgentTool` of that agent. But all
 * of them store their events in the session service that they find in the call's context. Reading
 * those sessions afterwards would mix up the calls that share one, so the service is watched instead.
 */
export function watchAgentTool(context: Context, outer: EventLog, call: Step): () => void {
  const { recording } = outer;
  const byInvocation = new Map<string, EventLog>();
  const begin = (agent: string): EventLog => {
    for (const caller of [...byInvocation.values()].reverse()) {
      const inner = caller.delegateTo(agent);
      if (inner) return inner;
    }
    return outer.inside(call);
  };
  const record = (agent: string, event: Event): void => {
    const { invocationId } = event;
    // A compactor stores events that belong to no invocation, or to an earlier one.
    if (!byInvocation.has(invocationId) && event.author === "user")
      byInvocation.set(invocationId, begin(agent));
    byInvocation.get(invocationId)?.add(readAdkEvent(event));
  };

  const { invocationContext } = context;
  const service = invocationContext.sessionService;
  if (service === undefined) {
    recording.addMissingCalls("an AgentTool without a session service");
    return () => {};
  }
  const appendEvent: BaseSessionService["appendEvent"] = (request) => {
    recording.observe(() => record(request.session.appName, request.event));
    return service.appendEvent(request);
  };
  const sessionService = withField(service, "appendEvent", appendEvent);
  Object.assign(context, {
    invocationContext: withField(invocationContext, "sessionService", sessionService),
  });
  return () => void Object.assign(context, { invocationContext });
}

/** A view of an object in which one field differs. Writes and method calls reach the object itself. */
function withField<Target extends object, Key extends keyof Target>(
  target: Target,
  key: Key,
  value: Target[Key],
): Target {
  return new Proxy(target, {
    get(_, name) {
      const field: unknown = name === key ? value : Reflect.get(target, name);
      return typeof field === "function" ? field.bind(target) : field;
    },
  });
}
