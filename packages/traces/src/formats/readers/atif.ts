import type { Usage } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import {
  invalidField,
  readAmount,
  readItems,
  readLabel,
  readList,
  readObject,
  totalUsage,
} from "@eea/core/internal/record";
import { callsInUnknownFields } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { readObjects, requireList, requireObject } from "../../bytes/json/fields";
import { type CallResult, messageFrom, SUBAGENT_ELSEWHERE } from "../messages/message";
import { MessageLog } from "../messages/message-log";
import { readCall } from "../messages/read-call";
import { readContent } from "../messages/read-content";
import { toResult, toUnmarkedResult } from "../messages/read-result";
import { durationMs, isoTime, readTime } from "../messages/read-time";
import type { RecordFormat } from "../trace-format";

/** The fields of a step that are read. `extra` may hold the agent's own form of the same calls. */
const STEP_FIELDS: ReadonlySet<string> = new Set(["message", "tool_calls", "observation", "extra"]);

/** Harbor's Agent Trajectory Interchange Format, version 1. One trajectory is one run. */
export const atif: RecordFormat = {
  name: "atif",
  unit: "record",
  detect: (value) => String(value.schema_version).startsWith("ATIF-"),
  read({ value }) {
    const trajectory = requireObject(value);
    if (/^ATIF-v(?!1\b)\d/.test(String(trajectory.schema_version))) {
      const version = describeValue(trajectory.schema_version);
      throw new InputError(
        "unsupported_version",
        `this is ${version}, and this release reads ATIF-v1`,
      );
    }
    const steps = new Steps();
    const { usage, cost } = steps.addAll(trajectory, false);
    if (trajectory.continued_trajectory_ref)
      steps.log.gaps.push({ kind: "possible_call", name: "a continuation in another file" });
    const run = steps.log.toRun();
    return {
      ...run,
      runId: trajectory.trajectory_id ?? trajectory.session_id,
      agent: valueAt(trajectory, "agent.name"),
      usage,
      cost,
      latencyMs: durationMs(steps.start, steps.end) || undefined,
      metadata: trajectory.extra,
      continued_trajectory_ref: trajectory.continued_trajectory_ref,
    };
  },
};

/** What a trajectory spent, with its sub-agents. */
interface Spending {
  usage?: Usage;
  cost?: number;
}

class Steps {
  readonly log = new MessageLog();
  start: number | undefined;
  end: number | undefined;

  /** An embedded sub-agent follows the step that refers to it, or else comes last. */
  addAll(trajectory: JsonObject, isSubagent: boolean): Spending {
    const embedded = readObjects(trajectory.subagent_trajectories, "subagent_trajectories");
    const waiting = new Set(embedded);
    const own: Spending[] = [];
    const delegated: Spending[] = [];
    let hasCopies = false;
    readObjects(requireList(trajectory.steps, "steps"), "steps", (step) => {
      const results = readObjects(valueAt(step, "observation.results"), "observation.results");
      own.push(this.#add(step, results, trajectory, isSubagent));
      hasCopies ||= Boolean(step.is_copied_context);
      for (const reference of results.flatMap((it) => it.subagent_trajectory_ref ?? [])) {
        const id = valueAt(reference, "trajectory_id");
        const subagent = embedded.find(({ trajectory_id }) => trajectory_id === id);
        if (subagent && waiting.delete(subagent)) delegated.push(this.addAll(subagent, true));
        if (!subagent && !step.is_copied_context) this.log.gaps.push(SUBAGENT_ELSEWHERE);
      }
    });
    for (const subagent of waiting) delegated.push(this.addAll(subagent, true));
    // The totals of a continuation include the files before it.
    return withTotals(own, delegated, hasCopies ? {} : readTotals(trajectory));
  }

  #add(
    step: JsonObject,
    results: JsonObject[],
    { agent }: JsonObject,
    isSubagent: boolean,
  ): Spending {
    const { source } = step;
    if (source !== "agent" && source !== "user" && source !== "system") {
      throw invalidField("source", "system, user or agent", source);
    }
    const content = readContent(step.message);
    if (source !== "agent") {
      this.log.add({ ...content, role: source, isNested: isSubagent });
    }
    // After a summary, earlier steps are copied in as context. They happened only once.
    if (step.is_copied_context) return {};
    const time = readTime(step.timestamp, "timestamp");
    this.start ??= time;
    this.end = time ?? this.end;
    if (source !== "agent") return {};

    const cost = readAmount(valueAt(step, "metrics.cost_usd"), "metrics.cost_usd");
    const usage = readTokenUsage(step.metrics);
    const listed = readItems(readList(step.tool_calls, "tool_calls") ?? [], "tool_calls", readCall);
    const calls = listed.length > 0 ? listed : content.calls;
    this.log.add({
      role: "assistant",
      text: content.text,
      calls,
      results: [],
      gaps: [...(content.gaps ?? []), ...callsInUnknownFields(step, STEP_FIELDS, calls)],
      isNested: isSubagent,
      // Code, not a model, chose this step's calls.
      hasOnlyCalls: step.llm_call_count === 0,
      model: readLabel(step.model_name ?? valueAt(agent, "model_name"), "model_name"),
      usage,
      agent: isSubagent ? readLabel(valueAt(agent, "name"), "agent.name") : undefined,
      timestamp: isoTime(time),
    });
    // A result may only point to a sub-agent that the agent's own code started.
    const given = results.filter((it) => (it.content ?? it.source_call_id) != null);
    this.log.add(messageFrom("tool", { results: given.map(readResult) }));
    return { usage, cost };
  }
}

function readTotals({ final_metrics }: JsonObject): Spending {
  const totals = readObject(final_metrics, "final_metrics") ?? {};
  return {
    usage: readTokenUsage({
      input_tokens: totals.total_prompt_tokens,
      output_tokens: totals.total_completion_tokens,
      cached_tokens: totals.total_cached_tokens,
    }),
    cost: readAmount(totals.total_cost_usd, "final_metrics.total_cost_usd"),
  };
}

/** Some agents count their sub-agents in their totals, and some don't. The sums show which. */
function withTotals(own: Spending[], delegated: Spending[], totals: Spending): Spending {
  const countedParts = (figure: (part: Spending) => number | undefined): Spending[] => {
    const total = figure(totals);
    if (total === undefined) return [...own, ...delegated];
    const sum = [...own, ...delegated].reduce((sum, part) => sum + (figure(part) ?? 0), 0);
    // A total of costs is often rounded.
    return total >= 0.999 * sum ? [totals] : [totals, ...delegated];
  };
  const costs = countedParts(({ cost }) => cost).flatMap(({ cost }) => cost ?? []);
  return {
    usage: totalUsage(countedParts(({ usage }) => usage && usage.inputTokens + usage.outputTokens)),
    cost: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : undefined,
  };
}

/** ATIF has no field for a failure, but some agents note one in `extra`. */
function readResult({ source_call_id, content, extra }: JsonObject): CallResult {
  const flag = valueAt(extra, "tool_result_is_error") ?? valueAt(extra, "is_error");
  const outcome = flag == null ? toUnmarkedResult(content) : toResult(content, flag === true);
  return { id: readLabel(source_call_id, "source_call_id"), ...outcome };
}
