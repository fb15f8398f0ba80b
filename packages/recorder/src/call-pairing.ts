import { jsonEqual } from "@eea/core/internal/json";

/** What a request, a result or a tool execution says about the call that it belongs to. */
export interface CallReference {
  readonly id?: string | undefined;
  readonly name?: string | undefined;
  readonly args?: unknown;
}

export interface PairedCall<Call> {
  readonly call: Call;
  /** The call had been paired before: this is a retry, a resumption or a duplicate. */
  readonly isRepeat: boolean;
}

export interface PairingHints<Call> {
  /** Breaks a tie between calls that fit equally well by name and arguments. */
  prefer?(call: Call): boolean;
  /** Whether the execution is this call under another name. Asked when id and name find none. */
  isAlias?(call: Call): boolean;
}

interface CallEntry<Call> {
  readonly call: Call;
  isOpen: boolean;
}

/** The calls of one response that share an id or a name, linked to those of earlier responses. */
interface Siblings<Call> {
  readonly response: unknown;
  readonly entries: CallEntry<Call>[];
  /** No entry before this index is open. */
  firstOpen: number;
  earlier: Siblings<Call> | undefined;
}

/** How many open calls are compared with an execution. The bound keeps pairing linear. */
const LOOK_BACK = 64;

/**
 * Pairs results and tool executions with the calls that a model requested. It holds your own call
 * objects and copies nothing. Ids may be missing, and may repeat, even within one response.
 *
 * @example
 * const calls = new CallPairing<{ id: string; name: string; event: AgentEvent }>();
 * calls.add({ id: "c1", name: "search", event }, response);
 * const paired = calls.pairResult({ id: "c1" }); // undefined if the result answers no call
 */
export class CallPairing<Call extends CallReference> {
  readonly #byId = new Map<string | undefined, Siblings<Call>>();
  readonly #byName = new Map<string | undefined, Siblings<Call>>();
  #latest: Siblings<Call> | undefined;

  /**
   * Adds a call, in request order. Adding a call again reopens it.
   *
   * @param response Any value that is the same for all the calls of one model response.
   */
  add(call: Call, response: unknown): void {
    const entry = { call, isOpen: true };
    this.#latest = extend(this.#latest, entry, response);
    if (call.id) this.#byId.set(call.id, extend(this.#byId.get(call.id), entry, response));
    if (!call.name) return;
    this.#byName.set(call.name, extend(this.#byName.get(call.name), entry, response));
  }

  /**
   * The call that a result answers: the first open one with its id, in the latest response that
   * used that id. Where either side has no id, the name decides, and then the request order.
   *
   * @returns `undefined` if it answers no call, which means that a call went unrecorded.
   */
  pairResult(result: CallReference): PairedCall<Call> | undefined {
    return close(this.#answeredBy(result));
  }

  /** The call that {@link pairResult} would give, which stays open. */
  find(result: CallReference): Call | undefined {
    return this.#answeredBy(result)?.call;
  }

  /**
   * The call that a tool execution carries out, by id or else by name. Executions overlap and start
   * in any order, so the open calls of earlier responses count too, and equal arguments break ties.
   *
   * @returns `undefined` if no model requested it, as when the agent's own code runs a tool.
   */
  pairExecution(
    execution: CallReference,
    hints: PairingHints<Call> = {},
  ): PairedCall<Call> | undefined {
    const sameId = this.#byId.get(execution.id);
    const candidates = openEntries(sameId ?? this.#byName.get(execution.name));
    const best = bestFit(candidates, execution, hints);
    if (best) return close(best);
    if (sameId) return close(bestFit(sameId.entries.slice(-LOOK_BACK).reverse(), execution, hints));
    const { isAlias } = hints;
    return close(isAlias && openEntries(this.#latest).find(({ call }) => isAlias(call)));
  }

  #answeredBy({ id, name }: CallReference): CallEntry<Call> | undefined {
    const sameId = this.#byId.get(id);
    const sameName = this.#byName.get(name);
    if (sameId) {
      // Agents that run side by side may use one id for calls of different tools.
      const exact =
        sameName &&
        (pick(sameId, (call) => call.name === name) ?? pick(sameName, (call) => call.id === id));
      return exact ?? pick(sameId, () => true);
    }
    const hasNoOtherId = (call: Call): boolean => !id || !call.id;
    const named = pick(sameName, hasNoOtherId);
    if (named?.isOpen) return named;
    // A result with a new id is no duplicate: it belongs to another call.
    const repeated = id ? undefined : named;
    if (repeated && sameName?.response === this.#latest?.response) return repeated;
    const next = pick(this.#latest, hasNoOtherId);
    return next?.isOpen ? next : repeated;
  }
}

function extend<Call>(
  group: Siblings<Call> | undefined,
  entry: CallEntry<Call>,
  response: unknown,
): Siblings<Call> {
  if (group === undefined || group.response !== response) {
    return { response, entries: [entry], firstOpen: 0, earlier: group };
  }
  group.entries.push(entry);
  return group;
}

function close<Call>(entry: CallEntry<Call> | undefined): PairedCall<Call> | undefined {
  if (entry === undefined) return undefined;
  const isRepeat = !entry.isOpen;
  entry.isOpen = false;
  return { call: entry.call, isRepeat };
}

function hasOpen(group: Siblings<unknown>): boolean {
  while (group.entries[group.firstOpen]?.isOpen === false) group.firstOpen++;
  return group.firstOpen < group.entries.length;
}

/** Of a group's calls that fit, the first that is open, or else the last. */
function pick<Call>(
  group: Siblings<Call> | undefined,
  fits: (call: Call) => boolean,
): CallEntry<Call> | undefined {
  if (group === undefined) return undefined;
  const { entries } = group;
  for (let index = hasOpen(group) ? group.firstOpen : Infinity; index < entries.length; index++) {
    const entry = entries[index] as CallEntry<Call>;
    if (entry.isOpen && fits(entry.call)) return entry;
  }
  return entries.findLast(({ call }) => fits(call));
}

/** The latest response's first, and each response's in request order. */
function openEntries<Call>(latest: Siblings<Call> | undefined): CallEntry<Call>[] {
  const open: CallEntry<Call>[] = [];
  for (let group = latest; group && open.length < LOOK_BACK; group = group.earlier) {
    while (group.earlier && !hasOpen(group.earlier)) group.earlier = group.earlier.earlier;
    if (!hasOpen(group)) continue;
    const next = group.entries.slice(group.firstOpen, group.firstOpen + LOOK_BACK - open.length);
    open.push(...next.filter(({ isOpen }) => isOpen));
  }
  return open;
}

/** The name counts most, then the arguments, then the caller's preference, then the order given. */
function bestFit<Call extends CallReference>(
  entries: readonly CallEntry<Call>[],
  { name, args }: CallReference,
  { prefer }: PairingHints<Call>,
): CallEntry<Call> | undefined {
  if (entries.length < 2) return entries[0];
  const fits = entries.map(
    ({ call }) =>
      4 * Number(call.name === name) +
      2 * Number(args !== undefined && jsonEqual(call.args, args)) +
      Number(prefer?.(call) ?? false),
  );
  return entries[fits.indexOf(Math.max(...fits))];
}
