import type { Random } from "@eea/core/internal/numeric";
import type { Grade, LevelContext } from "../../../running/context/level-context";
import { type Exercise, eachFamily, type Named, setExercises } from "../exercises";
import type { Level } from "../level";
import { byActivity } from "./constraints";
import { describeProblem, type Message, type Negotiator, seatParty, TURNS } from "./negotiator";
import { drawProblem, type SchedulingProblem, SETTINGS } from "./scheduling-problem";

/** Three copies of the agent, each in its own process, agree on a schedule by sending messages. */
export const coordination: Level = {
  id: "L9",
  name: "Multi-Agent Coordination",
  run: async (context) => ({
    units: await setExercises(context, drawNegotiations(context.random)),
  }),
};

export function drawNegotiations(random: Random): Named<Exercise>[] {
  return eachFamily(SETTINGS, random, drawProblem).map((problem) => ({
    ...problem,
    question: describeProblem(problem),
    expected: { any_of: problem.valid.map((schedule) => byActivity(problem.activities, schedule)) },
    attempt: (context) => negotiate(context, problem),
  }));
}

async function negotiate(context: LevelContext, problem: SchedulingProblem): Promise<Grade> {
  const mail: Message[] = [];
  const table = problem.parties.map((party) =>
    seatParty(problem, party, context.agent(party.name).test(), mail),
  );
  for (let turn = 1; turn <= TURNS; turn++) {
    for (const negotiator of table) {
      // Once one has left, nothing that the others do can succeed.
      if (!negotiator.submitted && !table.some(({ left }) => left)) await negotiator.takeTurn(turn);
    }
  }
  const answer = Object.fromEntries(
    table.map(({ name, submitted }) => [
      name,
      submitted ? byActivity(problem.activities, submitted) : null,
    ]),
  );
  const fault = findFault(table);
  return fault === undefined
    ? { score: 1, answer, reasoning: "All three submitted the same valid schedule." }
    : { score: 0, answer, reasoning: fault };
}

function findFault(table: readonly Negotiator[]): string | undefined {
  const leaver = table.find(({ left }) => left);
  if (leaver) return `${leaver.name} stopped without submitting a schedule.`;
  const late = table.filter(({ submitted }) => !submitted).map(({ name }) => name);
  if (late.length > 0) return `No schedule came from ${late.join(", ")} in ${TURNS} turns.`;
  if (new Set(table.map(({ submitted }) => String(submitted))).size > 1) {
    return "The parties submitted different schedules.";
  }
  for (const { name, constraints, submitted = [] } of table) {
    const broken = constraints.find(({ holds }) => !holds(submitted));
    if (broken) return `The schedule breaks a constraint of ${name}: ${broken.text}`;
  }
  return undefined;
}
