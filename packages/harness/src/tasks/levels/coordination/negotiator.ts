import * as z from "zod";
import type { Session } from "../../../running/context/level-context";
import { type Step, takeStep } from "../../tools/play-episode";
import { refuse, simulatedTool, toolbox } from "../../tools/toolbox";
import { type Schedule, SLOTS } from "./constraints";
import type { Party, SchedulingProblem } from "./scheduling-problem";

export const TURNS = 10;
const MESSAGES = 3;
const MESSAGE_LENGTH = 240;

export interface Message {
  from: string;
  to: string;
  text: string;
}

/** One party: a process that sees only its own constraints and messages. */
export interface Negotiator extends Party {
  submitted?: Schedule;
  /** Whether it said it was done without having submitted. */
  left?: boolean;
  takeTurn(turn: number): Promise<void>;
}

/** @param mail Every message of the episode, shared by the parties. */
export function seatParty(
  problem: SchedulingProblem,
  party: Party,
  session: Session,
  mail: Message[],
): Negotiator {
  const { activities } = problem;
  const goal = describeGoal(problem, party);
  const countLeft = (): number => MESSAGES - mail.filter(({ from }) => from === party.name).length;
  const slot = z.int().min(1).max(SLOTS);
  const tools = toolbox([
    simulatedTool({
      name: "send_message",
      description: "Sends a message to one party, who reads it on their next turn.",
      parameters: { to: z.enum(party.writesTo), text: z.string().max(MESSAGE_LENGTH) },
      run: ({ to, text }) => {
        if (countLeft() === 0) refuse("You have no messages left.");
        mail.push({ from: party.name, to, text });
        return "Sent.";
      },
    }),
    simulatedTool({
      name: "wait",
      description: "Passes this turn, to give the others time to write.",
      parameters: {},
      run: () => "You waited.",
    }),
    simulatedTool({
      name: "submit_schedule",
      description: "Submits the slot of each. This is final, and you get no more turns after it.",
      parameters: Object.fromEntries(activities.map((activity) => [activity, slot])),
      run: (args) => {
        const schedule = activities.map((activity) => args[activity] as number);
        if (new Set(schedule).size < activities.length) {
          refuse("Two are in the same slot. Nothing was submitted.");
        }
        negotiator.submitted = schedule;
        return "Submitted.";
      },
    }),
  ]);

  let mailRead = 0;
  let last: Step | undefined;
  async function takeTurn(turn: number): Promise<void> {
    const unread = mail.slice(mailRead).filter(({ to }) => to === party.name);
    mailRead = mail.length;
    const observation = {
      turn: `${turn} of ${TURNS}`,
      result_of_your_last_call: last?.observation ?? null,
      new_messages: unread.map(({ from, text }) => ({ from, text })),
      messages_you_can_still_send: countLeft(),
    };
    last = await takeStep(session, { goal, observation, ...tools });
    negotiator.left = last === undefined;
  }
  const negotiator: Negotiator = { ...party, takeTurn };
  return negotiator;
}

/** What all the parties are told. */
export function describeProblem({ noun, activities, parties }: SchedulingProblem): string {
  return [
    `${parties.map(({ name }) => name).join(", ")} must agree on a schedule for ${activities.length} ${noun}: ${activities.join(", ")}.`,
    `Each takes one of the slots 1 to ${SLOTS}, which follow each other in time, and no two share a slot.`,
    "Each party has constraints that only it knows. You succeed only if all three submit the same schedule, and it meets everyone's constraints. More than one schedule does.",
    ...parties.map(({ name, writesTo }) => `${name} can write to ${writesTo.join(" and ")}.`),
    `You take turns in the order above, with one call a turn and ${TURNS} turns each. Replying that you are done before you have submitted fails everyone. Each party can send ${MESSAGES} messages of at most ${MESSAGE_LENGTH} characters.`,
  ].join("\n");
}

function describeGoal(problem: SchedulingProblem, party: Party): string {
  return [
    `You are ${party.name}.`,
    describeProblem(problem),
    "Your constraints:",
    ...party.constraints.map(({ text }) => `- ${text}`),
  ].join("\n");
}
