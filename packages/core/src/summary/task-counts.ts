import { type Entropy, entropyTerm } from "../entropy/shannon-entropy";
import { ExactSum } from "../numeric/exact-sum";
import { passK } from "../reliability/pass-k";
import { successInterval } from "../reliability/success-interval";
import type { AgentRun } from "../run/types";
import { type Digest, mapKey } from "../text/digest";
import { OutcomeCounts } from "./outcome-counts";
import type { EntropyReport } from "./report";
import type { SummaryState } from "./state";
import { NO_TASK, TrajectoryCounts } from "./trajectory-counts";

type TaskFigures = Pick<
  EntropyReport,
  "tasks" | "successInterval" | "passHatK" | "passAtK" | "flakyTasks" | "withinTask"
>;

/** The outcomes and trajectories of each task. */
export class TaskCounts {
  /** The runs that have no task id. */
  readonly loose = new OutcomeCounts();
  readonly #indices = new Map<string, number>();
  readonly #outcomes: OutcomeCounts[] = [];
  readonly #trajectories = new TrajectoryCounts();

  add(run: AgentRun, fingerprint: Digest): void {
    const task = run.taskId === undefined ? NO_TASK : this.#register(run.taskId);
    this.#outcomesAt(task).add(run);
    this.#trajectories.add(fingerprint, task);
  }

  /** The outcomes of all runs together. */
  pooledOutcomes(): OutcomeCounts {
    const pooled = new OutcomeCounts();
    for (const outcomes of [this.loose, ...this.#outcomes]) pooled.merge(outcomes.state());
    return pooled;
  }

  pooledTrajectoryEntropy(): Entropy {
    return this.#trajectories.pooledEntropy();
  }

  figures(): TaskFigures {
    const labelled = this.#outcomes.map((task) => task.trials).filter(({ runs }) => runs > 0);
    return {
      tasks: this.#outcomes.length,
      successInterval: successInterval(labelled, this.loose.trials),
      ...passK(labelled),
      flakyTasks: labelled.filter(({ successes, runs }) => successes > 0 && successes < runs)
        .length,
      withinTask: this.#withinTask(),
    };
  }

  state(): SummaryState["tasks"] {
    return {
      ids: [...this.#indices.keys()],
      outcomes: this.#outcomes.map((task) => task.state()),
      loose: this.loose.state(),
      trajectories: this.#trajectories.state(),
    };
  }

  merge({ ids, outcomes, loose, trajectories }: SummaryState["tasks"]): void {
    const indices = ids.map((id) => this.#register(id));
    const translate = (task: number): number =>
      task === NO_TASK ? task : (indices[task] as number);
    for (const [task, state] of outcomes.entries()) this.#outcomesAt(translate(task)).merge(state);
    this.loose.merge(loose);
    this.#trajectories.merge(trajectories, translate);
  }

  #withinTask(): TaskFigures["withinTask"] {
    const repeated = this.#outcomes.filter(({ runs }) => runs > 1);
    if (repeated.length === 0) return null;
    // A task with one run adds nothing to this sum, so it needs no leaving out.
    const trajectoryBits = new ExactSum();
    this.#trajectories.forEach((task, count) => {
      if (task !== NO_TASK) trajectoryBits.add(entropyTerm(count / this.#outcomesAt(task).runs));
    });
    const outcomeBits = ExactSum.of(repeated.map((task) => task.entropy().bits));
    return {
      trajectoryEntropy: trajectoryBits.value / repeated.length,
      outcomeEntropy: outcomeBits.value / repeated.length,
    };
  }

  #register(id: string): number {
    const key = mapKey(id);
    let index = this.#indices.get(key);
    if (index === undefined) {
      index = this.#outcomes.push(new OutcomeCounts()) - 1;
      this.#indices.set(key, index);
    }
    return index;
  }

  #outcomesAt(task: number): OutcomeCounts {
    return task === NO_TASK ? this.loose : (this.#outcomes[task] as OutcomeCounts);
  }
}
