import { type AgentEvent, AgentRun, type UserTurn } from "@eea/core";
import { describeValue, invalidOption, wrongValue } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { totalUsage } from "@eea/core/internal/record";
import { type Gap, gapFields } from "@eea/core/internal/summary";
import type { CallReference } from "./call-pairing";
import { checkOptions, type LabelsPerRun, type RecorderOptions, type RunLabels } from "./options";
import { Recording } from "./recording";
import { snapshot } from "./snapshot";
import { roundTime } from "./step";

/**
 * What an adapter has recorded: one {@link Recording} for each invocation of an agent, and the
 * user's options. It turns them into runs.
 *
 * @example
 * const recordings = new RecordingSet(options, "MyAdapter");
 * const recording = recordings.begin();
 * recording.addResponse({ reply: "Hello" });
 * const [run] = recordings.toRuns();
 */
export class RecordingSet {
  readonly #options: RecorderOptions;
  readonly #recordings: Recording[] = [];

  /** @param adapter The name that an error about the options begins with. */
  constructor(options: RecorderOptions = {}, adapter = "RecordingSet") {
    checkOptions(options, adapter);
    this.#options = { ...options };
  }

  /** Begins the recording of an invocation. */
  begin(): Recording {
    const recording = new Recording(this.#options.redact);
    this.#recordings.push(recording);
    return recording;
  }

  /** The latest recording that {@link Recording.awaits} this call, which an invocation carries on. */
  awaiting(call: CallReference): Recording | undefined {
    return this.#recordings.findLast((recording) => recording.awaits(call));
  }

  /** One run of all the recordings, as turns of a conversation: the first input, the last output. */
  toRun(labels?: RunLabels): AgentRun {
    return buildRun(this.#recordings, this.#options, labels);
  }

  /** One run for each recording, in the order they began. */
  toRuns(labels: LabelsPerRun = {}): AgentRun[] {
    return this.#recordings.map((recording, index) => {
      const build = (own?: RunLabels): AgentRun => buildRun([recording], this.#options, own);
      return build(typeof labels === "function" ? labels(build(), index) : labels);
    });
  }
}

function buildRun(
  recordings: readonly Recording[],
  options: RecorderOptions,
  labels: RunLabels = {},
): AgentRun {
  if (!isObject(labels as unknown)) {
    throw wrongValue("expected labels such as { success }", labels);
  }
  if ("redact" in labels) {
    throw invalidOption("redact: give it to the constructor, before recording");
  }
  const { redact, cost, ...given }: RecorderOptions = { ...defined(options), ...defined(labels) };
  const [first, last] = [recordings[0], recordings.at(-1)];
  const events: AgentEvent[] = [];
  const userTurns: UserTurn[] = [];
  const gaps: Gap[] = [];
  for (const recording of recordings) recording.appendTo({ events, userTurns, gaps });
  const turns = given.userTurns ?? (userTurns.length > 0 ? userTurns : undefined);
  const times = recordings.flatMap(({ latencyMs }) => latencyMs ?? []);
  const run = AgentRun.from({
    runId: first?.runId,
    agent: first?.agent,
    latencyMs: times.length > 0 ? roundTime(times.reduce((sum, time) => sum + time)) : undefined,
    usage: totalUsage(events),
    ...given,
    cost: typeof cost === "function" ? undefined : cost,
    input: redact ? undefined : copyGivenOrObserved(given.input, first?.input),
    output: redact ? undefined : copyGivenOrObserved(given.output, last?.output),
    userTurns: redact ? undefined : structuredClone(turns),
    events: [],
    metadata: snapshot({
      ...Object.assign({}, ...recordings.map(({ metadata }) => metadata)),
      ...gapFields(gaps),
      ...options.metadata,
      ...labels.metadata,
    }),
  });
  run.events = events;
  if (typeof cost === "function" && run.usage) run.cost = checkPrice(cost(run.usage, run));
  return run;
}

function copyGivenOrObserved(given: unknown, observed: unknown): unknown {
  return given === undefined ? structuredClone(observed) : snapshot(given);
}

function defined(labels: object): object {
  return Object.fromEntries(Object.entries(labels).filter(([, value]) => value !== undefined));
}

/** `NaN` from a misspelled `usage.input_tokens` would otherwise read as "no cost". */
function checkPrice(price: number): number {
  if (Number.isFinite(price)) return price;
  throw invalidOption(
    `cost: the function gave ${describeValue(price)}. It takes { inputTokens, outputTokens } and must give a finite number.`,
  );
}
