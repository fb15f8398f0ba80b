import type { AgentRun } from "@eea/core";
import { invalidOption, wrongValue } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import {
  type LabelsPerRun,
  type RecorderOptions,
  RecordingSet,
  type RunLabels,
} from "@eea/recorder";
import { recordedResults, withRecording } from "./hooks";
import type { RecorderState } from "./invocation";

/**
 * Records the runs of the OpenAI Agents SDK, whether its tracing is on or off. One recorder can
 * serve many runs at once.
 *
 * @example
 * const recorder = new OpenAIAgentsRecorder({ taskId: "refund-7" });
 * await recorder.record(() => run(agent, "Refund order A1"));
 * const agentRun = recorder.toRun({ success: true });
 */
export class OpenAIAgentsRecorder {
  readonly #recorded: RecorderState;

  constructor(options: RecorderOptions = {}) {
    const recordings = new RecordingSet(options, "OpenAIAgentsRecorder");
    this.#recorded = { recordings, paused: new Map() };
  }

  /** Calls `work`, and records every agent that it runs, however deep in your code. */
  async record<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    if (typeof work !== "function") {
      throw wrongValue("record: expected a function such as () => run(agent, input)", work);
    }
    const result = await withRecording(this.#recorded, work);
    if (isObject(result) && "rawResponses" in result && !recordedResults.has(result)) {
      throw invalidOption(
        "record: the run was not recorded. Start it inside the function, with the copy of @openai/agents that @eea/openai-agents loads: both imported, or both required.",
      );
    }
    return result;
  }

  /** One run of everything recorded, as the turns of one conversation. */
  toRun(labels?: RunLabels): AgentRun {
    return this.#recorded.recordings.toRun(labels);
  }

  /** One run for each run of the SDK, in the order they began. A resumed pause is still one run. */
  toRuns(labels?: LabelsPerRun): AgentRun[] {
    return this.#recorded.recordings.toRuns(labels);
  }
}
