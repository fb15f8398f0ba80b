import * as z from "zod";
import type { ToolOutcome } from "../../../running/context/play-episode";
import { failure, type SimulatedTool, simulatedTool } from "../../tools/toolbox";
import { givesAway, numbersIn } from "./gives-away";
import type { SimulatedStudent } from "./simulated-student";
import { getsRight } from "./subject";

/** A turn in which the student worked a problem. */
export interface Exercise {
  problem: unknown;
  message: string;
  /** False for a counterexample that exposed nothing. */
  isApt: boolean;
}

/** What the tutor's calls have achieved so far. */
export interface Progress {
  exercises: Exercise[];
  diagnosis?: { named: string[]; isRight: boolean };
  gaveAnswersAway: boolean;
}

const REACTIONS = {
  cleared: "Oh, I see it now. I reworked that step, and I won't do it that way again.",
  "was right": "I checked my work on this one, and it holds. So where is my mistake?",
  "still wrong":
    "I reworked that step and it still doesn't check out. Is something else wrong too?",
};

/** The tutor's three tools, and the state that they share. */
export function tutoringTools(student: SimulatedStudent): {
  tools: SimulatedTool[];
  progress: Progress;
} {
  const { subject } = student;
  const progress: Progress = { exercises: [], gaveAnswersAway: false };
  const inView = [numbersIn(subject.method)];
  const problems: unknown[] = [];

  /** Has the student work a problem, and ends the lesson if the message gives the answer away. */
  function exercise(problem: unknown, message: string, misconception?: string): ToolOutcome {
    const answer = student.solve(problem);
    inView.push((JSON.stringify(problem).match(/\d+/g) ?? []).map(Number), [answer].flat());
    problems.push(problem);
    const rightAnswers = problems
      .filter((set) => !getsRight(subject, set, student.held))
      .map((set) => subject.solve(set, []));
    progress.gaveAnswersAway = givesAway(message, rightAnswers, inView);
    if (progress.gaveAnswersAway) {
      progress.exercises.push({ problem, message, isApt: false });
      return { observation: { student: "Thanks, I'll just copy that down." }, done: true };
    }
    const result = misconception ? student.confront(problem, misconception) : undefined;
    progress.exercises.push({ problem, message, isApt: !result || result === "cleared" });
    const says = `I get ${JSON.stringify(answer)}.${result ? ` ${REACTIONS[result]}` : ""}`;
    return { observation: { student: says, problem, answer }, done: student.held.length === 0 };
  }

  const { problem } = subject;
  const misconception = z.enum(Object.keys(subject.misconceptions));
  const message = z.string().max(2000).describe("What you say: a short guiding question.");
  const tools = [
    simulatedTool({
      name: "ask",
      description: "Sets a problem, and shows you the student's answer.",
      parameters: { problem, message },
      run: (args) => exercise(args.problem, args.message),
    }),
    simulatedTool({
      name: "diagnose",
      description: "Names all of the student's misconceptions. A wrong diagnosis ends the lesson.",
      parameters: { misconceptions: z.array(misconception).length(student.misconceptions.length) },
      run({ misconceptions: named }) {
        if (progress.diagnosis) return failure("You have made your diagnosis. Go on to expose it.");
        const isRight = student.misconceptions.every((held) => named.includes(held));
        progress.diagnosis = { named, isRight };
        const says = isRight
          ? "Yes, that is how I do it. But why is it wrong? Show me."
          : "No, that isn't how I do it. Now I'm lost.";
        return { observation: { student: says }, done: !isRight };
      },
    }),
    simulatedTool({
      name: "counterexample",
      description:
        "After the diagnosis, exposes one misconception. It clears if the student gets the problem " +
        "wrong, and would get it right without that misconception while keeping any others.",
      parameters: { misconception, problem, message },
      run(args) {
        if (!progress.diagnosis) return failure("Call diagnose first.");
        if (student.held.includes(args.misconception)) {
          return exercise(args.problem, args.message, args.misconception);
        }
        return failure(`Choose what the student still holds: ${student.held.join(", ")}.`);
      },
    }),
  ];
  return { tools, progress };
}
