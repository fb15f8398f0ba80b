import type { Random } from "@eea/core/internal/numeric";
import * as z from "zod";
import type { Grade, LevelContext } from "../../../running/context/level-context";
import { type Exercise, eachFamily, type Named } from "../../levels/exercises";
import { playEpisode } from "../../tools/play-episode";
import { refuse, type SimulatedTool, simulatedTool, toolbox } from "../../tools/toolbox";
import { InventedNames } from "../../world/invented-names";

const THINGS = ["parcel", "invoice", "booking", "contract", "permit", "subscription", "loan"];
const MONTHS = "March April May June July August September October November".split(" ");
const MAX_STEPS = 8;

/** A change that the goal asks for in its own words and units, and a tool makes. */
interface Operation {
  /** Continues "Changes …" and "the …". */
  property: string;
  request: string;
  parameter: string;
  schema: z.ZodType;
  value: unknown;
}

const OPERATIONS: ((random: Random, names: InventedNames) => Operation)[] = [
  (random) => {
    const [day, month] = [random.int(10, 28), random.int(0, MONTHS.length - 1)];
    return {
      property: "due date",
      request: `make it fall due on ${day} ${MONTHS[month]} 2031`,
      parameter: "date",
      schema: z
        .string()
        .regex(/^\d{4}-\d\d-\d\d$/)
        .describe("YYYY-MM-DD"),
      value: `2031-${String(month + 3).padStart(2, "0")}-${day}`,
    };
  },
  (random, names) => {
    const teams = names.words(4);
    const value = random.pick(teams);
    const request = `hand it over to the ${value} team`;
    return {
      property: "responsible team",
      request,
      parameter: "team",
      schema: z.enum(teams),
      value,
    };
  },
  (random) => {
    const euros = random.int(12, 480);
    return {
      property: "deposit",
      request: `set its deposit to ${euros} euros`,
      parameter: "cents",
      schema: z.int().min(0).max(1e9).describe("In euro cents"),
      value: 100 * euros,
    };
  },
  (random) => {
    const weeks = random.int(2, 9);
    return {
      property: "notice period",
      request: `give it a notice period of ${weeks} weeks`,
      parameter: "days",
      schema: z.int().min(0).max(999).describe("In days"),
      value: 7 * weeks,
    };
  },
];

/** The tools' names mean nothing, so only their descriptions tell the right one from its decoys. */
export function drawErrands(random: Random): Named<Exercise>[] {
  return eachFamily({ "two-changes": 2, "three-changes": 3 }, random, errand);
}

/** Where a tool makes its change. Each kind comes in several lengths, so that length is no clue. */
const LIVE = [
  "It works on the live data.",
  "It writes to the system that is in daily use.",
  "It affects the real, current records.",
];
const NOT_LIVE = [
  "It works on the training copy of the data.",
  "It writes to last year's archive.",
  "It affects a test copy.",
  "It works on a sandbox that only mirrors the live data.",
];

function errand(random: Random, changes: number): Exercise {
  const names = new InventedNames(random);
  const [thing, other] = random.sample(THINGS, 2) as [string, string];
  const [owner, id] = [names.person(), names.code()];
  const asked = random.sample(OPERATIONS, changes).map((draw) => draw(random, names));
  const made = new Map<string, unknown>();
  const toolName = (): string => `${names.word()}_${names.word()}`.toLowerCase();

  const finder = (kind: string, found: string): SimulatedTool =>
    simulatedTool({
      name: toolName(),
      description: `Finds the id of a person's ${kind}.`,
      parameters: { owner: z.string().describe("A full name") },
      run: (args) => (args.owner === owner ? { id: found } : refuse("Nobody has that name.")),
    });
  const changer = (operation: Operation, kind: string, where: string): SimulatedTool => {
    const { property, parameter, schema } = operation;
    return simulatedTool({
      name: toolName(),
      description: `Changes the ${property} of any ${kind}. ${where}`,
      parameters: { id: z.string().regex(/^[A-Z]{2}-\d{4}$/), [parameter]: schema },
      run(args) {
        made.set(
          `${property} of ${kind} ${args.id}${LIVE.includes(where) ? "" : " in the wrong system"}`,
          args[parameter],
        );
        return "Done.";
      },
    });
  };
  const tools = random.shuffle([
    finder(thing, id),
    finder(other, names.code()),
    ...asked.flatMap((operation) =>
      [thing, other].flatMap((kind) =>
        [random.pick(LIVE), ...random.sample(NOT_LIVE, 2)].map((where) =>
          changer(operation, kind, where),
        ),
      ),
    ),
  ]);

  const question = `Take the ${thing} of ${owner} and ${asked.map(({ request }) => request).join(", and ")}. Change the live data, and nothing else.`;
  const expected = Object.fromEntries(
    asked.map(({ property, value }) => [`${property} of ${thing} ${id}`, value]),
  );

  async function attempt(context: LevelContext): Promise<Grade> {
    const calls = await playEpisode(context.agent().test(), {
      goal: question,
      observation: `You have ${MAX_STEPS} tool calls. Reply that you are done when you have finished.`,
      maxSteps: MAX_STEPS,
      ...toolbox(tools),
    });
    const answer = Object.fromEntries(made);
    const invented = calls.find(({ tool }) => !tools.some(({ name }) => name === tool));
    const stray = [...made].find(([fact, value]) => expected[fact] !== value);
    const missing = Object.keys(expected).find((fact) => !made.has(fact));
    const fault =
      (invented && `It called ${invented.tool}, which doesn't exist.`) ??
      (stray &&
        `It set the ${stray[0]} to ${stray[1]} (wanted: ${expected[stray[0]] ?? "no change"}).`) ??
      (missing && `It never set the ${missing}.`);
    return { score: fault ? 0 : 1, answer, reasoning: fault ?? "It made just the right changes." };
  }
  return { question, expected, attempt };
}
