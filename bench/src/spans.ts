/**
 * Times the built CLI on OTLP files of two sizes, and shows that it doesn't keep prompts in memory.
 * Run `pnpm build` first.
 */
import { closeSync, mkdtempSync, openSync, rmSync, statSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { measureInTurns } from "./speed/measure";

const CLI = join(import.meta.dirname, "../../apps/cli/dist/cli.js");
const ROUNDS = 3;
const TURNS = 5000;
const TARGET_GROWTH = 12;
const PROMPT_BYTES = 40_000;
const HEAP_MB = 96;

interface Shape {
  /** A turn is three spans: a model request, the HTTP call inside it, and a tool call. */
  turns: number;
  traces: number;
  promptBytes?: number;
}

function turnSpans(turn: number, { traces, promptBytes = 40 }: Shape): object[] {
  const id = (offset: number): string => (3 * turn + offset + 1).toString(16).padStart(16, "0");
  const span = (offset: number, attributes: Record<string, string>, parent?: string): object => ({
    traceId: ((turn % traces) + 1).toString(16).padStart(32, "0"),
    spanId: id(offset),
    parentSpanId: parent,
    name: "span",
    startTimeUnixNano: `${1.7e12 + 30 * turn + 10 * offset}000000`,
    endTimeUnixNano: `${1.7e12 + 30 * turn + 10 * offset + 9}000000`,
    attributes: Object.entries(attributes).map(([key, stringValue]) => ({
      key,
      value: { stringValue },
    })),
  });
  const message = (role: string, part: object): string => JSON.stringify([{ role, parts: [part] }]);
  const name = `tool${turn % 7}`;
  return [
    // Each prompt is a different user message, so any of them could be its trace's input.
    span(0, {
      "gen_ai.operation.name": "chat",
      "gen_ai.usage.input_tokens": "100",
      "gen_ai.input.messages": message("user", {
        type: "text",
        content: `${turn}`.padEnd(promptBytes, " text"),
      }),
      "gen_ai.output.messages": message("assistant", {
        type: "tool_call",
        name,
        arguments: { turn },
      }),
    }),
    span(1, { "http.request.method": "POST" }, id(0)),
    span(2, { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name }),
  ];
}

/** A request a line. Traces interleave and time runs backward, so none is complete before the end. */
function writeSpans(path: string, shape: Shape): string {
  const file = openSync(path, "w");
  for (let turn = shape.turns - 1; turn >= 0; turn--) {
    const request = { resourceSpans: [{ scopeSpans: [{ spans: turnSpans(turn, shape) }] }] };
    writeSync(file, `${JSON.stringify(request)}\n`);
  }
  closeSync(file);
  return path;
}

function checkReport(stdout: string, { turns, traces }: Shape): void {
  const { runs, usage, tool_counts } = JSON.parse(stdout);
  const calls = Object.values<number>(tool_counts).reduce((sum, count) => sum + count);
  if (runs !== traces || calls !== turns || usage.input_tokens !== 100 * turns) {
    throw new Error(`Wrong report: ${runs} runs, ${calls} calls, ${usage.input_tokens} tokens`);
  }
}

const folder = mkdtempSync(join(tmpdir(), "eea-spans-"));
const command = (name: string, shape: Shape): string[] => [
  CLI,
  writeSpans(join(folder, name), shape),
  "--jobs",
  "1",
];
try {
  for (const [layout, countTraces] of [
    ["traces of 30 spans", (turns: number) => turns / 10],
    ["one long trace", () => 1],
  ] as const) {
    const toShape = (turns: number): Shape => ({ turns, traces: countTraces(turns) });
    const { idle, small, large } = measureInTurns(
      {
        idle: command("idle", toShape(10)),
        small: command("small", toShape(TURNS)),
        large: command("large", toShape(10 * TURNS)),
      },
      ROUNDS,
    );
    checkReport(large.stdout, toShape(10 * TURNS));
    // Start-up would flatter the ratio, so it is taken off both sides.
    const growth = (large.cpu - idle.cpu) / (small.cpu - idle.cpu);
    console.log(
      `${layout}: ${3 * TURNS} spans in ${small.cpu.toFixed(2)} s of CPU, ${30 * TURNS} in ${large.cpu.toFixed(2)} s and ${large.mb.toFixed(0)} MB.`,
      `Less start-up, ${growth.toFixed(1)} times as long (target: at most ${TARGET_GROWTH})`,
    );
    if (growth > TARGET_GROWTH) process.exitCode = 1;
  }

  const brief = { turns: 2 * TURNS, traces: 250 };
  const wordy = { ...brief, promptBytes: PROMPT_BYTES };
  // Node ends a process whose heap outgrows the limit, and then measuring throws.
  const limit = `--max-old-space-size=${HEAP_MB}`;
  const { short, long } = measureInTurns(
    { short: [limit, ...command("short", brief)], long: [limit, ...command("long", wordy)] },
    1,
  );
  checkReport(long.stdout, wordy);
  console.log(
    `${(statSync(join(folder, "long")).size / 1e6).toFixed(0)} MB of spans with long prompts: ${long.mb.toFixed(0)} MB at the peak,`,
    `and ${short.mb.toFixed(0)} MB with short ones (target: read within a heap of ${HEAP_MB} MB)`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
