/** How often a change that was made to real runs is found, and named. */
import type { AgentEvent, AgentRun } from "@eea/core";
import { isObject } from "@eea/core/internal/json";
import type { Random } from "@eea/core/internal/numeric";
import { check, measureShare, repeat, show } from "./check";
import { compareSplit, keepOnly, type Tasks } from "./tau-bench";

const DRAWS = 400;

interface Change {
  name: string;
  /** The chance that a run of the candidate is altered. */
  share: number;
  alter(calls: AgentEvent[], random: Random): AgentEvent[];
  target: number;
  /** The tool that the first finding should name. */
  tool?: string;
}

const CHANGES: Change[] = [
  {
    name: "half of the runs skip get_user_details",
    share: 0.5,
    alter: (calls) => calls.filter(({ name }) => name !== "get_user_details"),
    target: 0.95,
    tool: "get_user_details",
  },
  {
    name: "half of the runs make one call four times in a row",
    share: 0.5,
    alter(calls, random) {
      const stuck = calls.length > 0 ? random.pick(calls) : undefined;
      return calls.flatMap((call) => (call === stuck ? [call, call, call, call] : [call]));
    },
    target: 0.85,
  },
  {
    name: "a fifth of the runs call a new tool",
    share: 0.2,
    alter: (calls, random) =>
      calls.toSpliced(random.int(0, calls.length), 0, { kind: "tool", name: "new_tool" }),
    target: 0.95,
    tool: "new_tool",
  },
  {
    name: "half of the runs reverse their calls",
    share: 0.5,
    alter: (calls) => calls.toReversed(),
    target: 0.95,
  },
];

export function simulateCallChanges(tasks: Tasks): void {
  for (const { name, share, alter, target, tool } of CHANGES) {
    const splits = repeat(DRAWS, name, (random) =>
      compareSplit(keepOnly(tasks, "events"), random, (run) =>
        random.chance(share) ? { ...run, events: alter(run.events, random) } : run,
      ),
    );
    const detected = splits.filter(({ behavior }) => behavior.changed);
    check(`detected: ${name}`, detected.length / splits.length, "at least", target);
    if (tool === undefined) continue;
    const named = measureShare(
      detected,
      ({ behavior }) => !!behavior.findings[0]?.tools.includes(tool),
    );
    check(`the first finding names ${tool}`, named, "at least", 0.95);
  }
}

export function simulateMoreTokens(tasks: Tasks): void {
  const changes: Record<string, [truth: number, factor: (random: Random) => number]> = {
    "every run takes 25% more tokens": [0.25, () => 1.25],
    "a tenth of the runs take 20 times the tokens": [
      1.9,
      (random) => (random.chance(0.1) ? 20 : 1),
    ],
  };
  for (const [name, [truth, factor]] of Object.entries(changes)) {
    const splits = repeat(1000, name, (random) =>
      compareSplit(keepOnly(tasks, "usage"), random, (run) => {
        const inputTokens = Math.round((run.usage?.inputTokens ?? 0) * factor(random));
        return { ...run, usage: { inputTokens, outputTokens: 0 } };
      }),
    );
    check(
      `caught: ${name}`,
      measureShare(splits, ({ wouldFail }) => wouldFail.includes("tokens")),
      "at least",
      0.8,
    );
    const coverage = measureShare(splits, ({ measures }) => {
      const [low, high] = measures[0]?.interval ?? [1, -1];
      return low <= truth && truth <= high;
    });
    show("its interval covers the true change", coverage);
  }
}

type Rewrite = (value: unknown, random: Random) => string;

const mangled: Rewrite = (value) => `${value}x`;
const madeUp: Rewrite = (_, random) => `id${random.int(0, 2 ** 30)}`;

/**
 * From the tool that most runs call to one that few do. A change in every run has a target, except
 * for fresh values, which leave only the baseline's pairs as evidence.
 */
const ARGUMENTS: [tool: string, argument: string, how: string, rewrite: Rewrite, share: number][] =
  [
    ["get_user_details", "user_id", "is mangled", mangled, 1],
    ["search_direct_flight", "date", "is always the same", () => "2024-01-01", 1],
    ["cancel_reservation", "reservation_id", "is mangled", mangled, 1],
    ["book_reservation", "cabin", "is always the same", () => "first", 1],
    ["get_user_details", "user_id", "is made up anew", madeUp, 1],
    ["cancel_reservation", "reservation_id", "is made up anew", madeUp, 1],
    ["get_user_details", "user_id", "is mangled", mangled, 0.5],
  ];

export function simulateArgumentChanges(tasks: Tasks): void {
  for (const [tool, argument, how, rewrite, share] of ARGUMENTS) {
    const name = `${argument} of ${tool} ${how} in ${share === 1 ? "every run" : "half of the runs"}`;
    const splits = repeat(DRAWS, name, (random) => {
      const alterCall = (call: AgentEvent): AgentEvent =>
        call.name === tool && isObject(call.args)
          ? { ...call, args: { ...call.args, [argument]: rewrite(call.args[argument], random) } }
          : call;
      const alter = (run: AgentRun): AgentRun =>
        random.chance(share) ? { ...run, events: run.events.map(alterCall) } : run;
      return compareSplit(keepOnly(tasks, "events"), random, alter);
    });
    const named = measureShare(splits, ({ behavior }) =>
      behavior.findings.some(
        (finding) => finding.tools[0] === tool && finding.argument === argument,
      ),
    );
    if (share === 1 && rewrite !== madeUp) check(`named: ${name}`, named, "at least", 0.9);
    else show(`named: ${name}`, named);
  }
}
