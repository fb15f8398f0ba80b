import { isObject } from "@eea/core/internal/json";
import type { AgentScope, Recording, RecordingSet, Step } from "@eea/recorder";
import { isCommand, readInput, stringAt, userTextIn } from "./messages";

/** What every start callback gives. */
export interface Start {
  runId: string;
  parentRunId: string | undefined;
  metadata: Record<string, unknown> | undefined;
}

/** A LangChain run (a chain, a model request or a tool) that has begun and not ended. */
interface TreeNode {
  recording: Recording;
  /** Where its own step goes. */
  scope: AgentScope;
  isRoot: boolean;
  agent: string | undefined;
  step?: Step;
  /** Whether the calls that a model requests here are only its structured answer. */
  isStructured: boolean;
  /** Whether this is a root that was given a new message from the user. */
  opensTurn?: boolean;
}

/** Follows LangChain's tree of runs, and keeps one recording for each root. */
export class RunTree {
  readonly #recordings: RecordingSet;
  readonly #open = new Map<string, TreeNode>();
  readonly #byThread = new Map<unknown, Recording>();

  constructor(recordings: RecordingSet) {
    this.#recordings = recordings;
  }

  /** The latest recording of a LangGraph thread. */
  findThread({ metadata }: Start): Recording | undefined {
    return this.#byThread.get(metadata?.thread_id);
  }

  fail(runId: string, error: unknown): void {
    this.end(runId, ({ recording, scope, step, isRoot }) => {
      // LangGraph throws to pause for approval and to hand off. Neither is a failure.
      if (isObject(error) && error.is_bubble_up === true) {
        if (step) scope.pauseCall(step);
        return;
      }
      step?.fail(error);
      if (isRoot) recording.endWith(error ?? "failed");
    });
  }

  /** @param continued For a root, finds the earlier run that it carries on, if any. */
  start(
    start: Start,
    input: unknown,
    continued: () => Recording | undefined,
    begin: (run: TreeNode) => void,
  ): void {
    // A handler given both to a model and to `invoke` gets every callback twice.
    if (this.#open.has(start.runId)) return;
    const parent = this.#open.get(start.parentRunId ?? "");
    const agent = stringAt(start.metadata, "lc_agent_name");
    const recording = parent?.recording ?? this.#rootRecording(start, input, continued);
    const scope = parent?.step?.kind === "tool" ? parent.scope.inside(parent.step) : parent?.scope;
    const run: TreeNode = {
      recording,
      scope: scope ?? recording,
      agent,
      isRoot: !parent,
      isStructured: parent?.isStructured ?? false,
    };
    this.#open.set(start.runId, run);
    recording.agent ??= agent;
    recording.observe(() => begin(run));
  }

  #rootRecording(
    { runId, metadata }: Start,
    input: unknown,
    continued: () => Recording | undefined,
  ): Recording {
    try {
      const earlier = continued();
      earlier?.resume();
      if (earlier) return earlier;
    } catch {
      // An input that can't be read carries on nothing. The fault is noted when it is read below.
    }
    const recording = this.#recordings.begin();
    recording.runId = runId;
    recording.observe(() => {
      if (isCommand(input)) return;
      recording.input = readInput(input);
      recording.addUserTurn(userTextIn(input));
    });
    if (metadata?.thread_id != null) {
      recording.metadata.thread_id = metadata.thread_id;
      this.#byThread.set(metadata.thread_id, recording);
    }
    return recording;
  }

  end(runId: string, finish: (run: TreeNode) => void): void {
    const run = this.#open.get(runId);
    if (run === undefined) return;
    this.#open.delete(runId);
    run.recording.observe(() => finish(run));
  }
}
