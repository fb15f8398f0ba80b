import type { AgentRun, RunFinding, Transcript } from "@eea/core";
import { findStartTime } from "@eea/core/internal/summary";
import { asText, plural, truncate } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { plainText } from "../../document/plain-text";
import { wrap } from "../../formats/columns";
import { paragraph } from "../blocks";
import { nextOnInput } from "../next-step";
import type { View } from "../view";
import { eventFacts, hideReplayedTimes, runFacts, storedGrades } from "./run-facts";
import { listTurns, type RunTurn, SPEAKERS } from "./turns";
import { FINDING_WORDS } from "./wording";

/** What is said is shown nearly whole. Data and the system prompt would bury it, so they are cut. */
const LONGEST = { speech: 20_000, args: 1000, result: 400, system: 300 } as const;

export const transcriptView: View<Transcript> = {
  blocks: ({ run, findings }, context) => [
    { type: "title", text: `Run ${truncate(run.runId ?? "without an id", 200)}` },
    paragraph(summarize(run)),
    ...findings.map((finding) => paragraph(describe(finding), "caution")),
    ...storedGrades(run).map(({ metric, status, reason }) =>
      paragraph(
        truncate(`${metric}: ${status}. ${reason}`, LONGEST.args),
        status === "passed" ? "good" : "bad",
      ),
    ),
    ...listTurns(hideReplayedTimes(run)).flatMap((turn) =>
      turnBlocks(turn, findings, context.width),
    ),
    nextOnInput("browse this run and the others, with nothing cut short", context, "view"),
  ],
};

function summarize(run: AgentRun): string {
  const { taskId, trial, agent, success, outcome } = run;
  const start = findStartTime(run);
  const facts = [
    success === undefined ? "No label" : success ? "Passed" : "Failed",
    outcome !== undefined && `outcome ${outcome}`,
    taskId !== undefined && `task ${taskId}`,
    trial !== undefined && `trial ${trial}`,
    agent !== undefined && `agent ${agent}`,
    start !== undefined && new Date(start).toISOString(),
    ...runFacts(run),
  ];
  return facts
    .filter((fact) => fact !== false)
    .map((fact) => truncate(fact, 100))
    .join(" · ");
}

function describe({ kind, event, detail }: RunFinding): string {
  return `${FINDING_WORDS[kind].name}${event === null ? "" : `, at event ${event}`}${detail && `: ${detail}`}`;
}

function turnBlocks(turn: RunTurn, findings: readonly RunFinding[], width: number): Block[] {
  if (turn.role !== "event") {
    const longest = turn.role === "system" ? LONGEST.system : LONGEST.speech;
    return codeSection(SPEAKERS[turn.role], hangingLines("", turn.text, longest, width));
  }
  const { event, index } = turn;
  const marks = findings
    .filter((finding) => finding.event === index)
    .map(({ kind }) => `⚠ ${FINDING_WORDS[kind].name}`);
  const lines = [
    ...hangingLines("thought ", event.thinking, LONGEST.args, width),
    ...hangingLines("", event.reply, LONGEST.speech, width),
    ...hangingLines("args    ", event.args, LONGEST.args, width),
    ...hangingLines("result  ", event.result, LONGEST.result, width),
    ...hangingLines("error   ", event.error, LONGEST.args, width),
  ];
  const inside = turn.depth > 0 ? [`inside [${event.parentEvent}]`] : [];
  const facts = [...inside, ...eventFacts(event), ...marks];
  if (event.kind === "llm" && lines.length + facts.length === 0) return [];
  const name =
    event.kind === "llm"
      ? "Agent"
      : `${event.error === undefined ? "→" : "✗"} ${truncate(event.name, 100)}`;
  return codeSection([`[${index}] ${name}`, ...facts].join(" · "), lines);
}

function codeSection(heading: string, lines: string[]): Block[] {
  const head: Block = { type: "heading", text: heading };
  return lines.length === 0 ? [head] : [head, { type: "code", lines }];
}

/** A value under a hanging label, with its own line breaks and indentation kept. */
function hangingLines(label: string, value: unknown, longest: number, width: number): string[] {
  if (value === undefined) return [];
  const text = asText(value).trim() || '""';
  const cut = text.length > longest ? ` (${plural(text.length, "character")} in all)` : "";
  return (truncate(text, longest) + cut)
    .split(/\r?\n/)
    .flatMap((line) => {
      const indent = /^ {0,16}/.exec(line.replaceAll("\t", "  "))?.[0] ?? "";
      const wrapped = wrap(plainText(line.trim()), width - label.length - indent.length);
      return wrapped.length === 0 ? [""] : wrapped.map((part) => indent + part);
    })
    .map((line, at) => (at === 0 ? label : " ".repeat(label.length)) + line);
}
