import type { AgentRun } from "../../run/types";
import { hashText } from "../../text/hash";
import { listCalls } from "../calls";
import { packArguments } from "./arguments";
import type { Trial } from "./trial";

const MOST_CHARACTERS = 8e6;
const MOST_TRIALS_OF_A_TASK = 200;

/**
 * Gives trials their arguments, within a bound on memory: the test reads only a sample anyway. When
 * the bound is reached, half of the tasks lose theirs. A hash of its id decides a task's turn, so the
 * two sides keep the same tasks.
 */
export class ArgumentSampler {
  readonly #tasks = new Map<string, Trial[]>();
  #characters = 0;
  /** Tasks are kept whose hash, from 0 to 1, is below this. */
  #share = 1;

  offer(trial: Trial, run: AgentRun): void {
    const { taskId } = trial;
    if (taskId === undefined || !this.#keeps(taskId)) return;
    const trials = this.#tasks.get(taskId) ?? [];
    if (trials.length === MOST_TRIALS_OF_A_TASK) return;
    const packed = packArguments(listCalls(run));
    if (packed === undefined) return;
    // A task's trials often send the same arguments, and then share one copy.
    trial.arguments = trials.find((other) => other.arguments === packed)?.arguments ?? packed;
    trials.push(trial);
    this.#tasks.set(taskId, trials);
    this.#characters += trial.arguments.length;
    if (this.#characters > MOST_CHARACTERS && this.#tasks.size > 1) this.#halve();
  }

  #keeps(taskId: string): boolean {
    return hashText(taskId) / 2 ** 32 < this.#share;
  }

  #halve(): void {
    this.#share /= 2;
    for (const [taskId, trials] of this.#tasks) {
      if (this.#keeps(taskId)) continue;
      this.#tasks.delete(taskId);
      for (const trial of trials) {
        this.#characters -= trial.arguments?.length ?? 0;
        trial.arguments = undefined;
      }
    }
  }
}
