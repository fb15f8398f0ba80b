import type { Random } from "@eea/core/internal/numeric";
import { getsRight, type Solution, type Subject } from "./subject";
import { binarySearch } from "./subjects/binary-search";
import { columnSubtraction } from "./subjects/column-subtraction";
import { drawTariff, parcelFees } from "./subjects/parcel-fees";

const TEST_PROBLEMS_EACH = 5;

/**
 * A student who follows a method with bugs in it. A misconception clears only once the tutor has
 * named it, and has then set a problem that goes wrong for that reason alone.
 */
export class SimulatedStudent {
  readonly subject: Subject;
  /** What the student held at the start. */
  readonly misconceptions: readonly string[];
  /** What the student still holds. */
  held: readonly string[];
  readonly #test: unknown[];

  /** @param count How many of the subject's misconceptions the student has. */
  constructor(subject: Subject, count: number, random: Random) {
    const misconceptions = random.sample(Object.keys(subject.misconceptions), count).sort();
    this.subject = subject;
    this.misconceptions = misconceptions;
    this.held = misconceptions;
    // Some problems for each misconception, so that none goes unnoticed, and some of any kind.
    this.#test = [...misconceptions, undefined].flatMap((misconception) =>
      Array.from({ length: TEST_PROBLEMS_EACH }, () => this.#drawProblem(misconception, random)),
    );
  }

  solve(problem: unknown): Solution {
    return this.subject.solve(problem, this.held);
  }

  /** The share that the student now gets right, of problems that the tutor never sees. */
  takeTest(): number {
    const right = this.#test.filter((problem) => getsRight(this.subject, problem, this.held));
    return right.length / this.#test.length;
  }

  /** Has the student rework a problem without one misconception, and drop it if that fixes the answer. */
  confront(problem: unknown, misconception: string): "cleared" | "was right" | "still wrong" {
    if (getsRight(this.subject, problem, this.held)) return "was right";
    const others = this.held.filter((other) => other !== misconception);
    if (!getsRight(this.subject, problem, others)) return "still wrong";
    this.held = others;
    return "cleared";
  }

  #drawProblem(misconception: string | undefined, random: Random): unknown {
    for (;;) {
      const problem = this.subject.draw(random);
      const isSpoiledBy = (held: readonly string[]): boolean =>
        !getsRight(this.subject, problem, held);
      if (!misconception || (isSpoiledBy([misconception]) && isSpoiledBy(this.held))) {
        return problem;
      }
    }
  }
}

/** The subjects that a simulated student can be taught. */
export function drawSubjects(random: Random): Subject[] {
  return [binarySearch, columnSubtraction, parcelFees(drawTariff(random))];
}
