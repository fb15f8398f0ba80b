import * as z from "zod";
import type { Session } from "../../../running/context/level-context";
import { failure, simulatedTool, type Toolbox, toolbox } from "../../tools/toolbox";
import type { Schedule } from "./constraints";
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
export class Negotiator {
  readonly party: Party;
  submitted: Schedule | undefined;
  /** Whether it said it was done without having submitted. */
  left = false;
  readonly #session: Session;
  readonly #goal: string;
  readonly #toolbox: Toolbox;
  /** Every message of the episode, shared by the parties. */
  readonly #mail: Message[];
  #mailRead = 0;
  #lastResult: unknown = null;

  constructor(problem: SchedulingProblem, party: Party, session: Session, mail: Message[]) {
    this.party = party;
    this.#session = session;
    this.#mail = mail;
    this.#goal = describeGoal(problem, party);
    this.#toolbox = this.#makeTools(problem);
  }

  get #messagesLeft(): number {
    return MESSAGES - this.#mail.filter(({ from }) => from === this.party.name).length;
  }

  async takeTurn(turn: number): Promise<void> {
    const unread = this.#mail.slice(this.#mailRead).filter(({ to }) => to === this.party.name);
    this.#mailRead = this.#mail.length;
    const observation = {
      turn: `${turn} of ${TURNS}`,
      result_of_your_last_call: this.#lastResult,
      new_messages: unread.map(({ from, text }) => ({ from, text })),
      messages_you_can_still_send: this.#messagesLeft,
    };
    const { tools, call } = this.#toolbox;
    const reply = await this.#session.act({ goal: this.#goal, observation, tools });
    if ("done" in reply) {
      this.left = true;
      return;
    }
    const { observation: result, error } = call(reply);
    this.#session.record({ kind: "tool", name: reply.tool, args: reply.args, result, error });
    this.#lastResult = result;
  }

  #makeTools({ activities, slots }: SchedulingProblem): Toolbox {
    const slot = z.int().min(1).max(slots);
    return toolbox([
      simulatedTool({
        name: "send_message",
        description: "Sends a message to one party, who reads it on their next turn.",
        parameters: { to: z.enum(this.party.writesTo), text: z.string().max(MESSAGE_LENGTH) },
        run: ({ to, text }) => {
          if (this.#messagesLeft === 0) return failure("You have no messages left.");
          this.#mail.push({ from: this.party.name, to, text });
          return { observation: "Sent." };
        },
      }),
      simulatedTool({
        name: "wait",
        description: "Passes this turn, to give the others time to write.",
        parameters: {},
        run: () => ({ observation: "You waited." }),
      }),
      simulatedTool({
        name: "submit_schedule",
        description: "Submits the slot of each. This is final, and you get no more turns after it.",
        parameters: Object.fromEntries(activities.map((activity) => [activity, slot])),
        run: (args) => {
          const schedule = activities.map((activity) => args[activity] as number);
          if (new Set(schedule).size < activities.length) {
            return failure("Two are in the same slot. Nothing was submitted.");
          }
          this.submitted = schedule;
          return { observation: "Submitted." };
        },
      }),
    ]);
  }
}

/** What all the parties are told. */
export function describeProblem({ noun, activities, slots, parties }: SchedulingProblem): string {
  return [
    `${parties.map(({ name }) => name).join(", ")} must agree on a schedule for ${activities.length} ${noun}: ${activities.join(", ")}.`,
    `Each takes one of the slots 1 to ${slots}, which follow each other in time, and no two share a slot.`,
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
