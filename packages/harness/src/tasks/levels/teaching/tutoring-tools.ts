import * as z from "zod";
import { refuse, type SimulatedTool, simulatedTool } from "../../tools/toolbox";
import { givesAway, readNumbers } from "./gives-away";
import type { SimulatedStudent } from "./simulated-student";
import { getsRight } from "./subject";

/** What the tutor's calls have achieved so far. */
export interface Progress {
  diagnosis?: { named: string[]; isRight: boolean };
  gaveAnswersAway?: boolean;
  isOver?: boolean;
}

const REACTIONS = {
  cleared: "Oh, I see it now. I reworked that step, and I won't do it that way again.",
  "was right": "I checked my work on this one, and it holds. So I will go on as before.",
  "still wrong": "I reworked that step and it still doesn't check out. I give up.",
};

/** The tutor's three tools, and the state that they share. */
export function tutoringTools(student: SimulatedStudent): {
  tools: SimulatedTool[];
  progress: Progress;
} {
  const { subject } = student;
  const progress: Progress = {};
  const inView = [readNumbers(subject.method)];
  const problems: unknown[] = [];

  /** Has the student work a problem, and ends the lesson if the message gives the answer away. */
  function exercise(problem: unknown, message: string, misconception?: string): object {
    const answer = student.solve(problem);
    inView.push((JSON.stringify(problem).match(/\d+/g) ?? []).map(Number), [answer].flat());
    problems.push(problem);
    const rightAnswers = problems
      .filter((set) => !getsRight(subject, set, student.held))
      .map((set) => subject.solve(set, []));
    if (givesAway(message, rightAnswers, inView)) {
      progress.isOver = progress.gaveAnswersAway = true;
      return { student: "Thanks, I'll just copy that down." };
    }
    const result = misconception ? student.confront(problem, misconception) : undefined;
    const says = `I get ${JSON.stringify(answer)}.${result ? ` ${REACTIONS[result]}` : ""}`;
    // With a second try, any problem would do in the end.
    progress.isOver = student.held.length === 0 || (result !== undefined && result !== "cleared");
    return { student: says, problem, answer };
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
        if (progress.diagnosis) refuse("You have made your diagnosis. Go on to expose it.");
        const isRight = student.misconceptions.every((held) => named.includes(held));
        progress.diagnosis = { named, isRight };
        progress.isOver = !isRight;
        const says = isRight
          ? "Yes, that is how I do it. But why is it wrong? Show me."
          : "No, that isn't how I do it. Now I'm lost.";
        return { student: says };
      },
    }),
    simulatedTool({
      name: "counterexample",
      description:
        "After the diagnosis, exposes one misconception. It clears if the student gets the problem " +
        "wrong, and would get it right without that misconception while keeping any others. " +
        "Otherwise the lesson ends.",
      parameters: { misconception, problem, message },
      run(args) {
        if (!progress.diagnosis) refuse("Call diagnose first.");
        if (student.held.includes(args.misconception)) {
          return exercise(args.problem, args.message, args.misconception);
        }
        refuse(`Choose what the student still holds: ${student.held.join(", ")}.`);
      },
    }),
  ];
  return { tools, progress };
}
