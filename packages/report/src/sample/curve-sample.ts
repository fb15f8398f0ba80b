import { type AgentRun, entropyCurve } from "@eea/core";
import { Random } from "@eea/core/internal/numeric";
import { isAction } from "@eea/core/internal/record";
import type { Series } from "../document/chart";

const MOST_CURVES = 1000;
const MOST_STEPS = 200;
/** Later steps, which fewer of the runs reach, would show a few long runs as if they were typical. */
const LEAST_SHARE = 0.1;

/** The entropy curves of a random sample of runs, kept by reservoir sampling. */
export class CurveSample {
  readonly #curves: number[][] = [];
  readonly #random = new Random("curves");
  runs = 0;

  get sampled(): number {
    return this.#curves.length;
  }

  add(run: AgentRun): void {
    const slot = this.runs < MOST_CURVES ? this.runs : this.#random.int(0, this.runs);
    this.runs++;
    if (slot >= MOST_CURVES) return;
    const actions = run.events.filter(isAction).slice(0, MOST_STEPS);
    this.#curves[slot] = entropyCurve(actions.map(({ name }) => name));
  }

  /** The quartiles at each step, over the runs that are at least that long. */
  points(): Series["points"] {
    const points: Series["points"] = [];
    for (let step = 1; ; step++) {
      const values = this.#curves.flatMap((curve) => curve[step - 1] ?? []).sort((a, b) => a - b);
      if (values.length === 0 || values.length < LEAST_SHARE * this.sampled) return points;
      const quantile = (share: number): number => {
        const rank = share * (values.length - 1);
        const [below = 0, above = below] = values.slice(Math.floor(rank));
        return below + (rank % 1) * (above - below);
      };
      points.push({ x: step, y: quantile(0.5), low: quantile(0.25), high: quantile(0.75) });
    }
  }
}
