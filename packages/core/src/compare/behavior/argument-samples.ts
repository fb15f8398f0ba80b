import type { Random } from "../../numeric/random";
import type { Sides } from "../comparison";
import type { TaskPair, TrialDesign } from "../design";
import { bothSides } from "../sides";
import { type Arguments, digestArguments, unpackArguments } from "../trials/arguments";
import type { Trial } from "../trials/trial";

/** The trials of one task that call one tool, with what each sent, the baseline's first. */
export interface ToolSample {
  taskId: string;
  tool: string;
  baselineTrials: number;
  trials: number;
  /** By argument, each trial's values. A trial that left the argument out has `""`. */
  sent: Map<string, string[]>;
}

/** These bound the time on large input, where a random sample shows any change that matters. */
const MOST_TRIALS_A_SIDE = 50;
const MOST_VALUES = 50_000;

/**
 * What the trials of each task sent to each tool. Only the trials that call a tool are in its
 * sample, so that calling it less often is no change in its arguments.
 */
export function sampleArguments(design: TrialDesign, random: Random): ToolSample[] {
  if (!design.paired) return [];
  const samples: ToolSample[] = [];
  let values = 0;
  for (const task of random.shuffle(design.tasks)) {
    for (const sample of sampleTask(task, random)) {
      samples.push(sample);
      values += sample.trials * sample.sent.size;
    }
    if (values >= MOST_VALUES) break;
  }
  return samples;
}

function sampleTask(task: TaskPair<readonly Trial[]>, random: Random): ToolSample[] {
  // One trial a side can't show what varies anyway.
  if (task.baseline.length + task.candidate.length < 3) return [];
  const hasDigests = [...task.baseline, ...task.candidate].some((trial) => trial.hasDigests);
  const runs: Sides<Arguments[]> = bothSides(task, (trials) => {
    const packed = trials.flatMap((trial) => trial.arguments ?? []);
    const isLarge = packed.length > MOST_TRIALS_A_SIDE;
    const sent = (isLarge ? random.sample(packed, MOST_TRIALS_A_SIDE) : packed).map(
      unpackArguments,
    );
    return hasDigests ? sent.map((own) => digestArguments(task.taskId, own)) : sent;
  });
  const tools = new Set(runs.baseline.flatMap((run) => [...run.keys()]));
  return [...tools].flatMap((tool) => {
    const { baseline, candidate } = bothSides(runs, (own) =>
      own.flatMap((run) => run.get(tool) ?? []),
    );
    const all = [...baseline, ...candidate];
    if (candidate.length === 0 || all.length < 3) return [];
    const names = new Set(all.flatMap((run) => [...run.keys()]));
    const sent = new Map(
      Array.from(names, (name) => [name, all.map((run) => run.get(name) ?? "")]),
    );
    return { taskId: task.taskId, tool, baselineTrials: baseline.length, trials: all.length, sent };
  });
}
