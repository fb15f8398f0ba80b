/**
 * Finds the step at which a run was lost. Let v(k) be the chance of passing when the run's first k replies
 * are kept. It is supposed to fall from one level to a lower one: at one step, over several, or not at all.
 * `docs/validation.md` says what the search achieves.
 */
import { entropyTerm } from "@eea/core/internal/numeric";

const SURE = 0.9;

const BEFORE = [0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95];
const AFTER = [0.002, 0.03, 0.1];
const SLIDE_WIDTHS = [4, 7];
/** What is believed before any rerun: that the task never passes, and that the chance slides. */
const [NEVER_PASSES, SLIDES] = [0.05, 0.1];

interface Hypothesis {
  /** The first and the last step at which the chance falls. Both are 0 if it is low from the start. */
  first: number;
  last: number;
  before: number;
  after: number;
}

export type Finding =
  | { kind: "step"; step: number; confidence: number }
  /** The chance falls somewhere in these steps, or slides over them. */
  | { kind: "range"; first: number; last: number; confidence: number }
  | { kind: "never_passes"; confidence: number };

export class StepSearch {
  readonly #steps: number;
  readonly #hypotheses: Hypothesis[];
  #beliefs: number[];
  #hasPassed = false;

  constructor(steps: number) {
    const levels = BEFORE.flatMap((before) =>
      AFTER.filter((after) => before >= 2 * after).map((after) => ({ before, after })),
    );
    const falling = (width: number): Hypothesis[] =>
      Array.from({ length: Math.max(0, steps - width + 1) }, (_, at) =>
        levels.map(({ before, after }) => ({ first: at + 1, last: at + width, before, after })),
      ).flat();
    const families: [Hypothesis[], number][] = [
      [falling(1), 1 - NEVER_PASSES - SLIDES],
      [SLIDE_WIDTHS.flatMap(falling), SLIDES],
      [
        AFTER.slice(0, 2).map((after) => ({ first: 0, last: 0, before: after, after })),
        NEVER_PASSES,
      ],
    ];
    this.#steps = steps;
    this.#hypotheses = families.flatMap(([members]) => members);
    this.#beliefs = normalize(
      families.flatMap(([members, share]) => members.map(() => share / members.length)),
    );
  }

  /** Takes the outcome of a rerun that kept so many replies. */
  add(kept: number, passed: boolean): void {
    this.#beliefs = this.#update(this.#beliefs, kept, passed);
    this.#hasPassed ||= passed;
  }

  /** How many replies each of the next reruns should keep. Each choice supposes the likelier outcome of those before it. */
  choose(count: number): number[] {
    let beliefs = this.#beliefs;
    return Array.from({ length: count }, () => {
      const answers = this.#sumByAnswer(beliefs);
      const options = Array.from({ length: this.#steps }, (_, kept) => ({
        kept,
        ...this.#weigh(beliefs, answers, kept),
      }));
      const best = options.reduce((a, b) => (b.information > a.information ? b : a));
      beliefs = this.#update(beliefs, best.kept, best.chance > 0.5);
      return best.kept;
    });
  }

  get isSure(): boolean {
    const answers = this.#sumByAnswer(this.#beliefs);
    return answers.some((belief, answer) => belief >= SURE && (this.#hasPassed || answer === 0));
  }

  /** A step is named only on evidence, which takes a rerun that passed. */
  conclude(): Finding {
    const answers = this.#sumByAnswer(this.#beliefs);
    const [never = 0] = answers;
    if (!this.#hasPassed || never > 0.5) return { kind: "never_passes", confidence: never };
    const step = answers.findIndex((belief) => belief >= SURE);
    if (step > 0 && step <= this.#steps)
      return { kind: "step", step, confidence: answers[step] as number };
    const believe = (first: number, last: number): number =>
      this.#hypotheses.reduce(
        (sum, it, at) =>
          sum + (it.first >= first && it.last <= last ? (this.#beliefs[at] as number) : 0),
        0,
      );
    let [first, last] = [1, this.#steps];
    while (last - first > 1) {
      const [later, earlier] = [believe(first + 1, last), believe(first, last - 1)];
      if (Math.max(later, earlier) < SURE * (1 - never)) break;
      if (later > earlier) first++;
      else last--;
    }
    return { kind: "range", first, last, confidence: believe(first, last) };
  }

  #update(beliefs: readonly number[], kept: number, passed: boolean): number[] {
    return normalize(
      this.#hypotheses.map(
        (it, at) =>
          (beliefs[at] as number) * (passed ? findChance(it, kept) : 1 - findChance(it, kept)),
      ),
    );
  }

  /** The mutual information of a rerun's outcome and the answer. */
  #weigh(
    beliefs: readonly number[],
    answers: readonly number[],
    kept: number,
  ): { information: number; chance: number } {
    const passing = this.#sumByAnswer(beliefs, kept);
    const chance = passing.reduce((sum, part) => sum + part);
    const left = answers.reduce(
      (sum, belief, answer) =>
        sum + (belief > 0 ? belief * outcomeEntropy((passing[answer] as number) / belief) : 0),
      0,
    );
    return { information: outcomeEntropy(chance) - left, chance };
  }

  /**
   * The belief in each answer: first that the task never passes, then each step, and last a slide.
   *
   * @param kept With this, the belief that the answer holds and such a rerun passes.
   */
  #sumByAnswer(beliefs: readonly number[], kept?: number): number[] {
    const sums = new Array<number>(this.#steps + 2).fill(0);
    let at = 0;
    for (const it of this.#hypotheses) {
      const weight = kept === undefined ? 1 : findChance(it, kept);
      (sums[it.first === it.last ? it.first : this.#steps + 1] as number) +=
        (beliefs[at++] as number) * weight;
    }
    return sums;
  }
}

/** In bits, of an outcome that is a pass with this chance. */
export function outcomeEntropy(chance: number): number {
  return chance > 0 && chance < 1 ? entropyTerm(chance) + entropyTerm(1 - chance) : 0;
}

function findChance({ first, last, before, after }: Hypothesis, kept: number): number {
  const fallen = Math.min(1, Math.max(0, (kept - first + 1) / (last - first + 1)));
  return before + (after - before) * fallen;
}

function normalize(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
